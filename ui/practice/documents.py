"""Worksheets and their answer key, each as one HTML file that needs nothing else."""

from collections.abc import Callable, Sequence

from core.practice.questions import Choice, Question
from core.practice.sheets import Variant, set_code
from ui.app.text import Text
from ui.practice.pieces import styles
from ui.practice.wording import Wording


def worksheets(t: Text, variants: list[Variant]) -> str:
    """The students' part. It holds the statements and the questions, and no answer."""

    def blank(wording: Wording, question: Question) -> str:
        if not isinstance(question, Choice):
            return '<span class="blank"></span>'
        names = (wording.answer(question, option) for option in question.options)
        return "".join(f'<span class="option">{name}</span>' for name in names)

    def body(wording: Wording) -> str:
        asked = [f"{wording.ask(q)} {blank(wording, q)}" for q in wording.exercise.questions]
        return wording.statement + _lettered(asked)

    fields = "".join(f"<span>{t.html(f'sheet.{key}')}</span>" for key in ("student", "group"))
    return _document(t, "sheet", variants, f'<div class="fields">{fields}</div>', body)


def answer_key(t: Text, variants: list[Variant], worked: bool = False) -> str:
    """The lecturer's part: each answer, the mistakes to look out for and, if wanted, the working."""

    def entry(wording: Wording, question: Question) -> str:
        mistakes = ""
        for name in dict(question.mistakes):
            shown = {wording.answer(question, answer): None for n, answer in question.mistakes if n == name}
            said = t.html(f"mistake.{name}").splitlines()[0]
            mistakes += f'<div class="mistake"><span>{"; ".join(shown)}</span> {said}</div>'
        return f'{wording.ask(question)} <b class="answer">{wording.right(question)}</b>{mistakes}'

    def body(wording: Wording) -> str:
        answers = _lettered([entry(wording, question) for question in wording.exercise.questions])
        return wording.statement + answers + wording.working if worked else answers

    return _document(t, "key", variants, "", body)


def _lettered(items: Sequence[str]) -> str:
    return f'<ol type="a">{"".join(f"<li>{item}</li>" for item in items)}</ol>'


def _document(t: Text, kind: str, variants: list[Variant], top: str, body: Callable[[Wording], str]) -> str:
    title, code, pages = t.html(f"{kind}.title"), set_code(variants), []
    for n, variant in enumerate(variants, 1):
        label = t.html("sheet.variant", n=n)
        page = f"<header><h1>{title} · {label}</h1>{t.html('sheet.set', code=code)}</header>{top}"
        page += f'<p class="remark">{t.html(f"{kind}.rules")}</p>'
        for position, (topic, exercise) in enumerate(variant.items(), 1):
            wording = Wording(t, topic, exercise)
            # Every exercise names its variant, so that a loose second page can be placed.
            aside = f"<small>{label} · ±{t.number(wording.tolerance)}</small>"
            heading = f"<h2>{position}. {t.html(f'{topic}.name')} {aside}</h2>"
            page += f'<section class="exercise">{heading}{body(wording)}</section>\n'
        pages.append(f"<article>{page}</article>\n")
    return (
        f'<!doctype html>\n<html lang="{t.language}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{title} {code}</title><style>{styles('exercise.css', 'paper.css')}</style></head>\n"
        f'<body class="{kind}">{"".join(pages)}</body></html>\n'
    )
