"""Exercises on the sigmoid, the two losses and their gradients."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from ..activations import logit, sigmoid, sigmoid_slope
from ..engine.arrays import Floats
from ..linear import Line
from ..losses import Comparison, compare, cross_entropy
from ..metrics import confusion
from .dice import Dice
from .exercise import Exercise
from .questions import TOLERANCE, Choice, Number, Question

WEIGHTS = (-2.0, -1.5, -1.2, -0.8, -0.5, -0.4, 0.4, 0.5, 0.8, 1.2, 1.5, 2.0)


@dataclass(frozen=True)
class OneRow(Exercise):
    """A logistic model with one feature, at one x."""

    w: float
    b: float
    x: int

    @staticmethod
    def draw_row(dice: Dice) -> tuple[float, float, int]:
        return dice.pick(WEIGHTS), dice.pick([-1, 1]) * dice.integer(1, 8) / 2, dice.integer(1, 5)

    @property
    def z(self) -> float:
        return round(float(Line(np.array([self.w]), self.b).scores([self.x])), 9)

    @property
    def p(self) -> float:
        return float(sigmoid(self.z))

    @property
    def without_bias(self) -> Self:
        """The exercise that a student solves who forgets b."""
        return replace(self, b=0)

    @property
    def suitable(self) -> bool:
        return abs(self.z) <= 3


@dataclass(frozen=True)
class Sigmoid(OneRow):
    """From x to the logit, to the probability, to the curve's slope."""

    @classmethod
    def draw(cls, dice: Dice) -> Self:
        return cls(*cls.draw_row(dice))

    @property
    def slope(self) -> float:
        """dp/dx"""
        return self.w * float(sigmoid_slope(self.z))

    @property
    def questions(self) -> tuple[Question, ...]:
        slipped = self.without_bias
        ps = [("logit_is_probability", self.z), ("exponent_sign", 1 - self.p)]
        slopes = [("no_bias", slipped.slope), ("logit_is_probability", self.w * self.z * (1 - self.z))]
        return (
            Number("z", self.z, [("no_bias", self.z - self.b)]),
            Number("p", self.p, ps, also_wrong=[("no_bias", slipped.p)]),
            Number("slope", self.slope, [("no_weight", self.slope / self.w)], also_wrong=slopes),
        )


@dataclass(frozen=True)
class LabelledRow(OneRow):
    y: int

    @classmethod
    def draw(cls, dice: Dice) -> Self:
        return cls(*cls.draw_row(dice), dice.integer(0, 1))

    @cached_property
    def losses(self) -> Comparison:
        return compare(self.z, self.y)


@dataclass(frozen=True)
class Loss(LabelledRow):
    """Cross-entropy and its gradient."""

    @property
    def questions(self) -> tuple[Question, ...]:
        loss, gradient = float(self.losses.cross_entropy), float(self.losses.cross_entropy_gradient)
        losses = [
            ("log_ten", loss / math.log(10)),
            ("other_label", float(cross_entropy(self.z, 1 - self.y))),
            ("negative_loss", -loss),
        ]
        gradients = [
            ("gradient_sign", -gradient),
            ("other_gradient", float(self.losses.squared_error_gradient)),
        ]
        slipped = self.without_bias
        carried = [("no_bias", slipped.p - self.y), ("exponent_sign", 1 - self.p - self.y)]
        return (
            Number("loss", loss, losses, also_wrong=[("no_bias", float(slipped.losses.cross_entropy))]),
            Number("gradient", gradient, gradients, also_wrong=carried),
        )


@dataclass(frozen=True)
class Saturation(LabelledRow):
    """A small gradient of the squared error. The prediction may be nearly right, or far off."""

    @property
    def close(self) -> bool:
        return (self.z > 0) == self.y

    @property
    def suitable(self) -> bool:
        """Both ranges give gradients of 0.01 to 0.06, so the size does not tell which case it is."""
        return 1.5 <= abs(self.z) <= 2.5 if self.close else 3.5 <= abs(self.z) <= 5

    @property
    def questions(self) -> tuple[Question, ...]:
        gradient, error = float(self.losses.squared_error_gradient), self.p - self.y
        gradients = [("no_slope", 2 * error), ("gradient_sign", -gradient), ("no_two", gradient / 2)]
        right, mistakes = ("close", []) if self.close else ("far", [("small_gradient", "close")])
        carried = [("no_bias", float(self.without_bias.losses.squared_error_gradient))]
        return (
            Number("gradient", gradient, gradients, tolerance=TOLERANCE / 10, also_wrong=carried),
            Choice("meaning", ("close", "far"), [right], mistakes),
        )


@dataclass(frozen=True)
class TwoModels(Exercise):
    """Two models that get the same rows right, with different confidence."""

    y: tuple[int, ...]
    a: tuple[float, ...]  # each model's probability of class 1
    b: tuple[float, ...]

    @classmethod
    def draw(cls, dice: Dice) -> Self:
        y = dice.sample([0, 0, 1, 1], 3)
        wrong = dice.integer(0, 3)  # the row that both get wrong, if there is such a row
        says_one = [label != (row == wrong) for row, label in enumerate(y)]
        a, b = (tuple((dice.integer(1, 4) + 5 * one) / 10 for one in says_one) for _ in "ab")
        return cls(y, a, b)

    @property
    def right(self) -> int:
        return confusion(self.y, self.a).right

    @cached_property
    def losses(self) -> Floats:
        """(models, rows)"""
        return cross_entropy(logit([self.a, self.b]), self.y)

    @property
    def means(self) -> list[float]:
        return [float(row.mean()) for row in self.losses]

    @property
    def questions(self) -> tuple[Question, ...]:
        def slips(loss: float) -> list[tuple[str, float]]:
            return [("log_ten", loss / math.log(10)), ("loss_summed", loss * len(self.y))]

        a, b = self.means
        return (
            Choice("lower", ("a", "b", "same"), ["a" if a < b else "b"], [("equal_accuracy", "same")]),
            Number("a", a, slips(a), also_wrong=[("negative_loss", -a)]),
            Number("b", b, [*slips(b), ("equal_accuracy", a)], also_wrong=[("negative_loss", -b)]),
        )
