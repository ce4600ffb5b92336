"""Exercises on logistic regression with two features."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Self

import numpy as np

from ..activations import logit
from ..engine.arrays import Floats
from ..logistic import Descent, fit_logistic, gradient, train_logistic
from ..metrics import confusion
from .dice import Dice
from .exercise import Exercise
from .questions import Choice, Number, Question


@dataclass(frozen=True)
class Plane(Exercise):
    points: tuple[tuple[int, int, int], ...]  # x₁, x₂, label

    @property
    def X(self) -> Floats:
        return np.array(self.points, dtype=float)[:, :2]

    @property
    def y(self) -> Floats:
        return np.array(self.points, dtype=float)[:, 2]


@dataclass(frozen=True)
class Step(Plane):
    """The first step of gradient descent. From zeros every p is 0.5, so it needs no calculator."""

    rate: float

    @classmethod
    def draw(cls, dice: Dice) -> Self:
        labels = dice.pick([(0, 0, 0, 1), (0, 1, 1, 1), (0, 0, 0, 1, 1), (0, 0, 1, 1, 1)])
        points = tuple((dice.integer(1, 8), dice.integer(1, 8), label) for label in labels)
        return cls(points, dice.pick([0.2, 0.3, 0.4, 0.5]))

    def _gradient(self, rows: slice) -> list[float]:
        dw, db = gradient(self.X[rows], self.y[rows], np.zeros(2), 0.0)
        return [*dw.tolist(), db]

    @property
    def gradient(self) -> list[float]:
        """For w₁, w₂ and b."""
        return self._gradient(slice(None))

    @property
    def terms(self) -> list[tuple[float, ...]]:
        """For w₁, w₂ and b, the gradient of each point alone. `gradient` holds their means."""
        return list(zip(*(self._gradient(slice(i, i + 1)) for i in range(len(self.points))), strict=True))

    @cached_property
    def descent(self) -> Descent:
        return train_logistic(self.X, self.y, self.rate, epochs=1)

    @property
    def suitable(self) -> bool:
        return len({point[:2] for point in self.points}) == len(self.points)

    @property
    def questions(self) -> tuple[Question, ...]:
        def ask(name: str, value: float) -> Number:
            mistakes = [
                ("summed", value * len(self.points)),
                ("added", -value),
                ("no_rate", value / self.rate),
            ]
            return Number(name, value, mistakes)

        w1, w2 = self.descent.weights.tolist()
        return ask("w1", w1), ask("w2", w2), ask("b", self.descent.bias)


@dataclass(frozen=True)
class Boundary(Plane):
    """The corners of a rectangle, labelled as in XOR or not: what can a straight boundary do?"""

    threshold: float

    @classmethod
    def draw(cls, dice: Dice) -> Self:
        sides = [(dice.integer(1, 3), dice.integer(7, 9)) for _ in range(2)]
        labels = dice.pick([(0, 1, 1, 0), (1, 0, 0, 1), (0, 0, 1, 1), (0, 1, 0, 1)])
        points = tuple((x1, x2, label) for (x1, x2), label in zip(product(*sides), labels, strict=True))
        return cls(points, dice.pick([0.1, 0.2, 0.25, 0.3, 0.4, 0.6, 0.7, 0.75, 0.8, 0.9]))

    @property
    def level(self) -> float:
        """w·x + b on the boundary."""
        return float(logit(self.threshold))

    @cached_property
    def separable(self) -> bool:
        probabilities = fit_logistic(self.X, self.y).probabilities(self.X)
        return confusion(self.y, probabilities, self.threshold).right == len(self.points)

    @property
    def questions(self) -> tuple[Question, ...]:
        levels = [
            ("logit_is_probability", self.threshold),
            ("log_ten", self.level / math.log(10)),
            ("threshold_ignored", 0),
        ]
        right, mistakes = ("yes", []) if self.separable else ("no", [("more_steps", "yes")])
        return (
            Choice("shape", ("curve", "straight"), ["straight"], [("sigmoid_bends", "curve")]),
            Number("level", self.level, levels),
            Choice("solved", ("yes", "no"), [right], mistakes),
        )
