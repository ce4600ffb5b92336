"""A room's question in one language. It is worded once, for all the phones."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from core.cases.tallies import Bar, readings
from core.practice.questions import Choice
from core.practice.questions import Question as Part
from ui.course.deck.model import Slide
from ui.draw import markup, prose, readout
from ui.practice.pieces import with_minus_signs
from ui.practice.wording import Wording
from ui.room.model.questions import Question, parts
from ui.steps import glossary, outline
from ui.steps.outline import Place
from ui.words.text import LANGUAGES, Text, literal


@dataclass(frozen=True)
class Worded:
    t: Text
    heading: str  # plain
    body: str = ""  # Markdown
    options: Mapping[str, str] = field(default_factory=dict)  # Markdown
    names: Mapping[str, str] = field(default_factory=dict)  # the same in plain text, unless they were typed
    why: Mapping[str, str] = field(default_factory=dict)  # Markdown, for each option
    exercise: Wording | None = None
    statement: str = ""  # the exercise's, in HTML
    asks: Mapping[str, str] = field(default_factory=dict)  # plain, for each of its parts
    hook: str = ""  # the heading in Markdown, if it may have markup
    claim: str = ""  # the same, once the answer is revealed

    def title(self, revealed: bool = False) -> str:
        """Markdown."""
        return (revealed and self.claim) or self.hook or literal(self.heading)

    def ask(self, part: Part) -> str:
        return self.asks.get(part.name, "")

    def answer(self, part: Part, answer: Any) -> str:
        """Markdown."""
        return self.options.get(answer) or literal(self._plain(part, answer))

    def bar(self, part: Part, bar: Bar) -> str:
        """Plain, though an option of the course may hold a formula."""
        if bar.kind == "other":
            return self.t.plain("other_answers")
        if bar.kind == "between":
            return with_minus_signs(self.t.plain("between", low=bar.answer[0], high=bar.answer[1]))
        return self._plain(part, bar.answer)

    def _plain(self, part: Part, answer: Any) -> str:
        if self.exercise:
            return self.exercise.answer(part, answer)
        if isinstance(part, Choice):
            return self.names.get(answer, str(answer))
        return with_minus_signs(self.t.number(readings(answer)[-1])) + "%" * isinstance(answer, str)


def unmarked(markdown: str) -> str:
    """Our own Markdown for a spreadsheet or a menu. The LaTeX that questions use becomes letters."""
    signs = {"{,}": ",", "\\%": "%", "_1": "₁", "_2": "₂", "^2": "²"}
    signs |= {"\\sigma": "σ", "\\lambda": "λ", "\\approx": "≈"}
    for mark, plain in {"**": "", "$": "", **signs}.items():
        markdown = markdown.replace(mark, plain)
    markdown = re.sub(r"e\^\{(.*?)\}", r"exp(\1)", markdown)
    return re.sub(r"\\(\W)", r"\1", markdown)


def place_of(name: str) -> Place | None:
    place = outline.find(name)
    return place if place and place.step.ask else None


def identity(question: Question) -> object:
    return question.kind, question.name, question.number, question.part


def identity_of(slide: Slide) -> object:
    """Of the slide's question, without the work of finding its answer. None if it has none."""
    if slide.place and slide.place.step.ask:
        return identity(Question("course", slide.name))
    return (question := of_slide(slide)) and identity(question)


def of_slide(slide: Slide) -> Question | None:
    """What this slide has for a room, if anything."""
    step = slide.place.step if slide.place else None
    if step and step.exercise:
        question = Question("exercise", step.exercise[0], number=step.exercise[1])
    elif step and step.ask:
        question = _of_the_course(step.name)
    elif slide.kind == "question":
        question = Question("prepared", slide.name, slide.choices, slide.right_choice, words=slide.words)
    else:
        return None
    return question._replace(
        heading=slide.heading.strip(), answer=slide.answer.strip(), seconds=slide.seconds
    )


@lru_cache(maxsize=256)
def _of_the_course(name: str) -> Question:
    place = place_of(name)
    assert place and place.step.ask
    return Question("course", name, tuple(place.step.ask.options), place.step.ask.right(place.step.settings))


def prepare(question: Question) -> None:
    """Before it is asked, so that no phone has to do it."""
    for language in LANGUAGES:
        worded(question, language)


@lru_cache(maxsize=256)
def worded(question: Question, language: str) -> Worded:
    said = _prepared(question, language) if question.kind == "prepared" else _ours(question, language)
    if question.heading:
        hook = prose.for_streamlit(question.heading, inline=True)
        said = replace(said, heading=prose.plain(question.heading), hook=hook)
    if question.answer and question.kind == "course":
        said = replace(said, claim=prose.for_streamlit(question.answer, inline=True))
    return said


def _prepared(question: Question, language: str) -> Worded:
    """Its texts may be anybody's."""
    options = {option: prose.for_streamlit(option, inline=True) for option in question.options}
    names = {option: prose.plain(option) for option in question.options}
    why = dict.fromkeys(question.options, prose.for_streamlit(question.answer))
    heading = Text("course/deck", language).plain("kind.question")
    return Worded(Text("room", language), heading, prose.for_streamlit(question.words), options, names, why)


def _ours(question: Question, language: str) -> Worded:
    t = Text("room", language)
    if question.kind == "exercise":
        exercise = Wording.numbered(language, question.name, question.number)
        remark = readout.remark(exercise.t.html("tolerance", tolerance=exercise.tolerance))
        statement = readout.tagged("div", markup.join(exercise.statement, remark), "exercise")
        asks = {part.name: exercise.ask(part) for part in parts(question)}
        return Worded(t, exercise.name, exercise=exercise, statement=statement, asks=asks)
    place = place_of(question.name) if question.kind == "course" else None
    if not place or not place.step.ask or tuple(place.step.ask.options) != question.options:
        names = {option: t.plain(option) for option in question.options if question.kind == "yes_no"}
        options = {option: literal(names.get(option, option)) for option in question.options}
        return Worded(t, question.name or t.plain("asked_aloud"), "", options, names)

    words = place.text(language)
    numbers = place.step.numbers(place.step.settings, words)

    def say(word: str) -> str:
        return glossary.without_links(words(place.key(word), **numbers))

    options, why = ({o: say(f"{word}.{o}") for o in question.options} for word in ("option", "why"))
    names = {option: unmarked(said) for option, said in options.items()}
    return Worded(t, place.heading(language), say("ask"), options, names, why, claim=say("claim"))


def in_full(question: Question, language: str) -> str:
    """Plain, for a spreadsheet."""
    said = prose.plain(question.words) or unmarked(worded(question, language).body)
    return said or title(question, language)


def title(question: Question, language: str) -> str:
    """Plain, for a list of results."""
    words = worded(question, language)
    if question.kind == "prepared" and not question.heading:
        return prose.plain(question.words) or words.heading
    if not words.exercise:
        return words.heading
    named = words.t.plain("exercise_title", name=words.heading, number=str(question.number))
    return f"{named}: {words.ask(parts(question)[0])}" if question.part else named
