"""Which practice exercises the course shows, so that practice can offer others."""

from collections.abc import Container
from functools import cache

from core.practice.exercise import Exercise
from core.practice.topics import exercise
from ui.steps import outline

VARIANTS = 4  # of each step's exercise
APART = 1000  # between their numbers
LAST_NUMBER = 999_999


def variants(number: int) -> list[int]:
    """The numbers of a step's exercise, which names the first."""
    return [number + APART * i for i in range(VARIANTS)]


@cache
def lesson_of() -> dict[str, str]:
    """For each topic, in the course's order, the lesson that sets it."""
    return {place.step.exercise[0]: place.lesson for place in outline.everything() if place.step.exercise}


@cache
def shown(topic: str) -> frozenset[Exercise]:
    named = [place.step.exercise for place in outline.everything() if place.step.exercise]
    return frozenset(exercise(topic, n) for name, first in named if name == topic for n in variants(first))


def following(topic: str, number: int, avoid: Container[Exercise] = ()) -> int:
    """The next number whose exercise the course does not show. Two numbers may stand for one exercise."""
    while True:
        number = number % LAST_NUMBER + 1
        drawn = exercise(topic, number)
        if drawn not in shown(topic) and drawn not in avoid:
            return number


@cache
def first(topic: str) -> int:
    return following(topic, 0)
