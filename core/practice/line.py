"""Exercises on a straight line fitted to yes/no labels."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from ..activations import sigmoid
from ..linear import Line, fit_least_squares
from .dice import Dice
from .exercise import Exercise, as_printed, is_short
from .questions import TOLERANCE, Number, Question

Hours = tuple[tuple[int, int], ...]  # hours studied, and the label


def _hours(dice: Dice, n: int, most: int) -> Hours:
    """Those who studied least fail, and the others pass."""
    fails = dice.integer(2, n - 2)
    return tuple((x, int(i >= fails)) for i, x in enumerate(sorted(dice.sample(range(1, most + 1), n))))


def _fit(rows: Hours) -> Line:
    return fit_least_squares([[x] for x, _ in rows], [y for _, y in rows])


def _has_short_slope(rows: Hours) -> bool:
    """Whether three decimals write the slope. Most draws fail here, in whole numbers, before any fit."""
    n, xs, ys = len(rows), sum(x for x, _ in rows), sum(y for _, y in rows)
    rise, run = n * sum(x * y for x, y in rows) - xs * ys, n * sum(x * x for x, _ in rows) - xs * xs
    return 1000 * rise % run == 0


def _misclassified(line: Line, rows: Hours) -> list[int]:
    return [x for x, y in rows if (line.scores([x]).round(9) >= 0.5) != y]


def _cut(line: Line, level: float = 0.5) -> float:
    cut = line.cut(level)
    assert cut is not None, "passes lie to the right of fails, so the line rises"
    return cut


@dataclass(frozen=True)
class Cut(Exercise):
    """Where the line crosses 0.5, and its output at a row where that is no probability."""

    rows: Hours
    x: int

    @classmethod
    def draw(cls, dice: Dice) -> Self:
        rows = _hours(dice, dice.integer(4, 6), 20)
        return cls(rows, dice.pick([rows[0], rows[-1]])[0])

    @cached_property
    def line(self) -> Line:
        return _fit(self.rows)

    @property
    def cut(self) -> float:
        return _cut(self.line)

    @property
    def output(self) -> float:
        return float(self.line.scores([self.x]))

    @property
    def suitable(self) -> bool:
        return _has_short_slope(self.rows) and is_short(self.line.bias, 3)

    @property
    def questions(self) -> tuple[Question, ...]:
        sign_slip = _cut(Line(self.line.weights, -self.line.bias))
        outputs = [
            ("output_is_probability", min(max(self.output, 0), 1)),
            ("sigmoid_on_line", float(sigmoid(self.output))),
        ]
        return (
            Number("cut", self.cut, [("cut_at_zero", _cut(self.line, 0)), ("bias_sign", sign_slip)]),
            Number("output", self.output, outputs),
        )


@dataclass(frozen=True)
class Outlier(Exercise):
    """The same line after one more pass, rightly labelled and far away."""

    rows: Hours
    far: int

    @classmethod
    def draw(cls, dice: Dice) -> Self:
        return cls(_hours(dice, dice.integer(5, 7), 12), 5 * dice.integer(4, 12))

    @cached_property
    def before(self) -> Line:
        return _fit(self.rows)

    @cached_property
    def after(self) -> Line:
        return _fit((*self.rows, (self.far, 1)))

    @property
    def cuts(self) -> tuple[float, float]:
        return _cut(self.before), _cut(self.after)

    @property
    def wrong(self) -> list[int]:
        """The hours of the students whom the new line gets wrong."""
        return _misclassified(self.after, self.rows)

    @property
    def suitable(self) -> bool:
        """The first line gets everybody right. Four decimals of the second give its cut, clear of any row."""
        printed, cut = Line(self.after.weights.round(4), round(self.after.bias, 4)), _cut(self.after)
        return (
            not _misclassified(self.before, self.rows)
            and cut > 0
            and abs(_cut(printed) - cut) < TOLERANCE / 5
            and all(abs(x - cut) > 0.101 for x, _ in self.rows)
        )

    @property
    def questions(self) -> tuple[Question, ...]:
        old, new = self.cuts
        mistakes = [("only_mislabelled", old), ("cut_at_zero", _cut(self.after, 0))]
        # The student has only the printed line. Far from the cut, its rounding outgrows the tolerance.
        w, b = np.array([as_printed(float(self.after.weights[0]))]), as_printed(self.after.bias)
        from_print = [("cut_at_zero", _cut(Line(w, b), 0)), ("bias_sign", _cut(Line(w, -b)))]
        return (
            Number("cut", new, mistakes, also_wrong=from_print),
            Number("wrong", len(self.wrong), [("only_mislabelled", 0)] if self.wrong else []),
        )
