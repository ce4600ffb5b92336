"""Exercises on accuracy, precision, recall and F1."""

from dataclasses import dataclass, replace
from typing import Self

from ..metrics import Confusion, always_negative, confusion
from .dice import Dice
from .exercise import Exercise
from .questions import Number, Question


@dataclass(frozen=True)
class Metrics(Exercise):
    """From scores and a threshold to the four metrics. Now and then nobody is predicted positive."""

    y: tuple[int, ...]
    scores: tuple[float, ...]
    threshold: float

    @classmethod
    def draw(cls, dice: Dice) -> Self:
        n, positives = dice.integer(8, 10), dice.integer(3, 7)
        y = dice.sample([1] * positives + [0] * (n - positives), n)
        tenths = [dice.integer(2, 9) if label else dice.integer(1, 7) for label in y]
        cut = max(tenths) + 1 if dice.integer(1, 30) == 1 else dice.integer(3, 7)
        return cls(y, tuple(score / 10 for score in tenths), cut / 10)

    @property
    def counts(self) -> Confusion:
        return confusion(self.y, self.scores, self.threshold)

    @property
    def questions(self) -> tuple[Question, ...]:
        counts, strict = self.counts, confusion(self.y, self.scores, self.threshold + 1e-9)
        precision, recall = counts.precision, counts.recall
        mistakes: dict[str, list[tuple[str, float | None]]] = {
            "accuracy": [],
            "precision": [("zero_over_zero", 0) if precision is None else ("swapped", recall)],
            "recall": [("swapped", precision)],
            "f1": [] if precision is None or recall is None else [("plain_mean", (precision + recall) / 2)],
        }
        for name, found in mistakes.items():
            if getattr(strict, name) != getattr(counts, name):
                found.append(("strict_threshold", getattr(strict, name)))
        *others, f1 = (Number(name, getattr(counts, name), found) for name, found in mistakes.items())
        # With no true positive F1 is 0 by the counts, and undefined by 2PR / (P + R). Both are taught.
        if counts.tp == 0:
            f1 = replace(f1, also_right=[None])
        elif strict.tp == 0:
            f1 = replace(f1, also_wrong=[("strict_threshold", None)])
        return *others, f1


@dataclass(frozen=True)
class Prevalence(Exercise):
    """A good test for a rare illness."""

    people: int
    ill: int
    found: int  # per cent of the ill who test positive
    alarms: int  # per cent of the healthy who do

    @classmethod
    def draw(cls, dice: Dice) -> Self:
        people = dice.pick([200, 400, 500, 1000, 2000])
        ill = people * dice.integer(2, 15) // 100
        return cls(people, ill, 5 * dice.integer(12, 19), dice.pick([2, 4, 5, 8, 10, 15, 20, 25]))

    @property
    def healthy(self) -> int:
        return self.people - self.ill

    @property
    def counts(self) -> Confusion:
        tp, fp = self.ill * self.found // 100, self.healthy * self.alarms // 100
        return Confusion(tp, fp, self.ill - tp, self.healthy - fp)

    @property
    def baseline(self) -> Confusion:
        return always_negative([1] * self.ill + [0] * self.healthy)

    @property
    def suitable(self) -> bool:
        """Whole people only."""
        return self.ill * self.found % 100 == 0 and self.healthy * self.alarms % 100 == 0

    @property
    def questions(self) -> tuple[Question, ...]:
        precisions = [
            ("no_prevalence", self.found / (self.found + self.alarms)),
            ("no_prevalence", 1 - self.alarms / 100),
            ("swapped", self.counts.recall),
        ]
        return (
            Number("precision", self.counts.precision, precisions),
            Number("baseline", self.baseline.accuracy, [("recall_for_accuracy", self.baseline.recall)]),
        )
