"""An exercise as the player takes it: a few variants, each with the answers that it knows."""

from typing import Any

from core.practice.questions import Choice, Mark, Number, Question
from ui.draw import markup, prose, readout
from ui.practice import marking
from ui.practice.wording import Wording
from ui.steps import exercises


def variants(language: str, topic: str, number: int) -> list[dict[str, Any]]:
    return [_variant(Wording.numbered(language, topic, each)) for each in exercises.variants(number)]


def _variant(wording: Wording) -> dict[str, Any]:
    tolerance = readout.tagged("div", wording.t.html("tolerance", tolerance=wording.tolerance), "remark")
    return {
        "statement": markup.join(wording.statement, tolerance),
        "working": wording.working,
        "questions": [question(wording, each) for each in wording.exercise.questions],
    }


def question(wording: Wording, asked: Question) -> dict[str, Any]:
    """The player takes the first of `answers` that fits: a range of numbers, or else a `value`."""

    def said(mark: Mark) -> dict[str, Any]:
        feedback = marking.feedback(wording.t.language, asked, mark)
        return {"right": mark.verdict == "right", "said": prose.paragraphs(feedback)}

    known: list[tuple[Any, Mark]] = [(answer, Mark("right")) for answer in asked.accepted]
    known += [(answer, Mark("wrong", name)) for name, answer in asked.named]
    kind: dict[str, Any]
    if isinstance(asked, Number):
        answers = [{"value": None} | said(mark) for answer, mark in known if answer is None]
        answers += [{"low": low, "high": high} | said(mark) for low, high, mark in asked.ranges()]
        kind = {"undefined": marking.words("undefined_words"), "units": marking.words("unit_words")}
    elif isinstance(asked, Choice):
        answers = [{"value": answer} | said(mark) for answer, mark in known]
        kind = {"options": [[option, wording.answer(asked, option)] for option in asked.options]}
    else:
        answers = [{"value": " ".join(map(str, sorted(answer)))} | said(mark) for answer, mark in known]
        kind = {"rows": asked.n}
    return kind | {
        "name": asked.name,
        "ask": wording.ask(asked),
        "key": wording.right(asked),
        "answers": answers,
        "wrong": said(Mark("wrong")),
        "unreadable": said(Mark("unreadable")),
    }
