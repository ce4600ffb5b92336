"""What a review can ask: the course's questions on ideas, and an exercise on each topic."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import NamedTuple

from core.practice import schedule
from core.practice.dice import Dice
from core.practice.questions import Choice, Question
from core.practice.schedule import Card
from core.practice.topics import exercise
from ui.practice import links, marking
from ui.practice.history import IDEA, TOPIC
from ui.practice.wording import Wording
from ui.steps import exercises, glossary, outline
from ui.steps.outline import Place


@cache
def ideas() -> dict[str, Place]:
    """By the name of each one's card."""
    return {IDEA + place.step.name: place for place in outline.everything() if place.step.ask}


@cache
def lesson_of() -> dict[str, str]:
    """For every card that there can be."""
    topics = {TOPIC + topic: lesson for topic, lesson in exercises.lesson_of().items()}
    return topics | {name: place.lesson for name, place in ideas().items()}


@dataclass(frozen=True)
class Idea:
    """A step's question, in Markdown."""

    choice: Choice
    ask: str
    options: Mapping[str, str]
    why: Mapping[str, str]


@cache
def _choice(card: str) -> Choice:
    step = ideas()[card].step
    assert step.ask
    return Choice("idea", step.ask.options, [step.ask.right(step.settings)])


@cache
def idea(card: str, language: str) -> Idea:
    place, choice = ideas()[card], _choice(card)
    t = place.text(language)
    numbers = place.step.numbers(place.step.settings, t)

    def said(word: str) -> str:
        return glossary.without_links(t(place.key(word), **numbers))

    options, why = (
        {option: said(f"{word}.{option}") for option in choice.options} for word in ("option", "why")
    )
    return Idea(choice, said("ask"), options, why)


class Asked(NamedTuple):
    """One question of a review."""

    card: str
    number: int  # of its exercise. For an idea it only tells one asking from another.

    @property
    def topic(self) -> str:
        """Empty for a question on an idea."""
        return self.card.removeprefix(TOPIC) if self.card.startswith(TOPIC) else ""

    def wording(self, language: str) -> Wording:
        return Wording.numbered(language, self.topic, self.number)

    @property
    def parts(self) -> Sequence[Question]:
        return self.wording("en").exercise.questions if self.topic else [_choice(self.card)]

    def heading(self, language: str) -> str:
        """Plain text."""
        return self.wording(language).name if self.topic else ideas()[self.card].heading(language)

    def clearing(self, given: Mapping[str, str]) -> Place | None:
        """The step that clears up the first mistake that has a name, or else teaches what was asked."""
        if not self.topic:
            return ideas()[self.card]
        mistakes = (marking.mark(part, given.get(part.name, "")).mistake for part in self.parts)
        return links.step(self.topic, next(filter(None, mistakes), ""))


def draw(
    lessons: Sequence[str],
    met: Collection[str],
    cards: Mapping[str, Card],
    before: Sequence[Asked],
    now: datetime,
    dice: Dice,
) -> list[Asked]:
    """A review of these lessons, with other numbers than the review `before`.

    New questions come first from what the student has `met`, and then lesson by lesson. A question off the
    course's main path is asked only of whoever has met it.
    """
    deeper = {name for name, place in ideas().items() if place.step.deeper}.difference(met, cards)
    names = [name for name, lesson in lesson_of().items() if lesson in lessons and name not in deeper]
    shuffled = dice.sample(names, len(names))
    in_order = sorted(shuffled, key=lambda name: (name not in met, lessons.index(lesson_of()[name])))
    kinds = [[name for name in in_order if name.startswith(kind)] for kind in (IDEA, TOPIC)]
    chosen = schedule.choose(kinds, cards, now)
    had = {exercise(asked.topic, asked.number) for asked in before if asked.topic}

    def numbered(card: str) -> Asked:
        asked = Asked(card, dice.integer(1, exercises.LAST_NUMBER))
        return Asked(card, exercises.following(asked.topic, asked.number, had)) if asked.topic else asked

    return [numbered(card) for card in dice.sample(chosen, len(chosen))]
