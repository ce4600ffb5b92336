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


def _by_hand(rows: Hours) -> tuple[float, float]:
    """The same w and b from whole sums. This decides which numbers are drawn, because it is quick, and
    gives the same last bit on every machine, which a matrix library does not.
    """
    n, xs, ys = len(rows), sum(x for x, _ in rows), sum(y for _, y in rows)
    rise, run = n * sum(x * y for x, y in rows) - xs * ys, n * sum(x * x for x, _ in rows) - xs * xs
    return rise / run, (ys * run - rise * xs) / (n * run)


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
        return all(is_short(value, 3) for value in _by_hand(self.rows))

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


# Outlier's test ends in an exact tie for these hours, numbers of fails and far points. Version 1 of the draws
# settles each of them the other way than `_by_hand` does.
_TIES = {
    ((1, 2, 5, 7, 8, 9), 2, 20),
    ((1, 2, 5, 8, 9, 10), 2, 30),
    ((1, 2, 6, 7, 8, 11), 2, 30),
    ((1, 3, 4, 6, 7, 12), 2, 30),
    ((1, 3, 5, 7, 8, 10, 12), 2, 30),
    ((1, 4, 5, 6, 8, 11, 12), 4, 25),
    ((1, 5, 7, 8, 9), 2, 50),
    ((2, 3, 4, 5, 7, 11, 12), 2, 20),
    ((2, 3, 4, 5, 7, 11, 12), 5, 20),
    ((2, 3, 4, 5, 11), 2, 35),
    ((2, 3, 4, 7, 8, 11, 12), 4, 25),
    ((2, 3, 7, 9, 10), 2, 55),
    ((2, 5, 6, 7, 9), 2, 45),
    ((3, 4, 5, 7, 8, 10, 12), 3, 55),
    ((5, 6, 7, 8, 9, 10, 11), 2, 30),
}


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
        (old_w, old_b), (w, b) = _by_hand(self.rows), _by_hand((*self.rows, (self.far, 1)))
        cut, printed_cut = (0.5 - b) / w, (0.5 - as_printed(b)) / as_printed(w)
        fit = (
            all((round(old_w * x + old_b, 9) >= 0.5) == y for x, y in self.rows)
            and cut > 0
            and abs(printed_cut - cut) < TOLERANCE / 5
            and all(abs(x - cut) > 0.101 for x, _ in self.rows)
        )
        hours, labels = zip(*self.rows, strict=True)
        return fit != ((hours, labels.count(0), self.far) in _TIES)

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
