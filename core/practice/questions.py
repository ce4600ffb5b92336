"""Three kinds of question, and how each is marked. A mistake is a name and the answer that it leads to."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from ..engine.number_parsing import parse_number

TOLERANCE = 0.01
APART = 2.5  # tolerances. Past 2, nothing typed can be near two answers at once.


@dataclass(frozen=True)
class Mark:
    verdict: Literal["right", "wrong", "unreadable"]
    mistake: str | None = None


def _mark(right: bool, mistakes: Sequence[str]) -> Mark:
    return Mark("right") if right else Mark("wrong", mistakes[0] if mistakes else None)


def _near(a: float | None, b: float | None, distance: float) -> bool:
    """None is "undefined", which is near nothing but itself."""
    return a is b if a is None or b is None else abs(a - b) <= distance + 1e-9


@dataclass(frozen=True)
class Number:
    """The answer is typed, and is right within the tolerance."""

    name: str
    right: float | None
    mistakes: Sequence[tuple[str, float | None]] = ()
    tolerance: float = TOLERANCE

    @property
    def clear(self) -> bool:
        """Whether the right answer and the mistakes can all be told apart, and a lazy 0 is not right."""
        room = APART * self.tolerance
        if not _near(self.right, 0, 0) and _near(self.right, 0, room):
            return False
        pairs = combinations([("", self.right), *self.mistakes], 2)
        return not any(one != other and _near(a, b, room) for (one, a), (other, b) in pairs)

    def mark(self, typed: str, undefined: Collection[str] = ()) -> Mark:
        """`0/0` and any of the lower-case words in `undefined` say that the value is undefined."""
        words = " ".join(typed.lower().split())
        try:
            value = None if words in undefined or words.replace(" ", "") == "0/0" else parse_number(typed)
        except ValueError:
            return Mark("unreadable")
        matches = [name for name, answer in self.mistakes if _near(value, answer, self.tolerance)]
        return _mark(_near(value, self.right, self.tolerance), matches)


@dataclass(frozen=True)
class Choice:
    """One option is picked. Where several tie, each of them is right."""

    name: str
    options: Sequence[str]
    right: Sequence[str]
    mistakes: Sequence[tuple[str, str]] = ()

    @property
    def clear(self) -> bool:
        answers = [*self.right, *(option for _, option in self.mistakes)]
        return len(set(answers)) == len(answers) and len(self.right) < len(self.options)

    def mark(self, option: str) -> Mark:
        return _mark(option in self.right, [name for name, answer in self.mistakes if answer == option])


@dataclass(frozen=True)
class Rows:
    """Some of the row numbers 1 to n are typed, in any order."""

    name: str
    n: int
    right: frozenset[int]
    mistakes: Sequence[tuple[str, frozenset[int]]] = ()

    @property
    def clear(self) -> bool:
        answers = [self.right, *(rows for _, rows in self.mistakes)]
        return all(answers) and len(set(answers)) == len(answers)

    def mark(self, typed: str) -> Mark:
        """Anything but a digit separates two numbers, so `2, 5` and `rows 5 and 2` are the same answer."""
        numbers = set(re.findall(r"\d+", typed))
        if not numbers or not numbers <= {str(row) for row in range(1, self.n + 1)}:
            return Mark("unreadable")
        rows = set(map(int, numbers))
        return _mark(rows == self.right, [name for name, answer in self.mistakes if answer == rows])


Question = Number | Choice | Rows
