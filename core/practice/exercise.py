"""What every exercise has."""

import json
from abc import ABC, abstractmethod
from dataclasses import dataclass, fields
from hashlib import sha256
from typing import Self

from .dice import Dice
from .questions import Question


@dataclass(frozen=True)
class Exercise(ABC):
    """Its fields are the numbers that the student is given. The rest is worked out from them."""

    @classmethod
    @abstractmethod
    def draw(cls, dice: Dice) -> Self:
        """Any numbers of the right kind. They may turn out not to be `usable`."""

    @property
    @abstractmethod
    def questions(self) -> tuple[Question, ...]: ...

    @property
    def suitable(self) -> bool:
        """Whether these numbers are fit for paper, and make the exercise's point."""
        return True

    @property
    def usable(self) -> bool:
        return self.suitable and all(question.clear for question in self.questions)

    @property
    def fingerprint(self) -> bytes:
        """A hash of the given numbers, and of nothing else."""
        return sha256(json.dumps([getattr(self, field.name) for field in fields(self)]).encode()).digest()


def is_short(value: float, decimals: int) -> bool:
    """Whether so many decimals write this number exactly."""
    return abs(value - round(value, decimals)) < 1e-9


def as_printed(value: float) -> float:
    """Four decimals at most. Rounding twice keeps noise in the last bit from tipping a final 5."""
    return round(round(value, 9), 4)
