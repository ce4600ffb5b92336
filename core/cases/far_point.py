"""A straight line and a logistic curve on the same yes/no labels, with and without one far point."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..activations import sigmoid
from ..engine.arrays import Bools, Floats
from ..linear import Line, fit_least_squares
from ..logistic import LogisticFit, fit_logistic
from ..losses import cross_entropy

HOURS = ((1.0, 0), (2.0, 0), (3.0, 0), (6.0, 1), (7.0, 1), (8.0, 1), (9.0, 1))  # hours studied, passed


@dataclass(frozen=True, eq=False)
class Verdict:
    """What a model makes of the rows when it predicts 1 for an output ≥ 0.5."""

    outputs: Floats
    wrong: Bools
    cut: float | None  # the x at which the output is 0.5

    @property
    def right(self) -> int:
        return int(np.sum(~self.wrong))


@dataclass(frozen=True, eq=False)
class Contest:
    """Both models, fitted to the same rows."""

    x: Floats
    y: Floats
    line: Line
    curve: LogisticFit
    by_line: Verdict
    by_curve: Verdict

    def with_far_point(self, far: float) -> "Contest":
        """The same rows and one more, to their right, with the label that they lead one to expect there."""
        label = int(self.line.weights[0] >= 0)
        return contest(np.append(self.x, far), np.append(self.y, label))

    def agrees_with(self, x: float, label: float) -> bool:
        """Whether the nearest rows on each side of x all have this label, so that nobody could doubt it."""
        left, right = self.x[self.x <= x], self.x[self.x >= x]
        nearest = np.isin(self.x, [left.max(initial=-np.inf), right.min(initial=np.inf)])
        return bool((self.y[nearest] == label).all())

    @property
    def gap(self) -> tuple[float, float] | None:
        """Where one class ends and the other begins, if a cut can part them."""
        lower, upper = sorted((self.x[self.y == 0], self.x[self.y == 1]), key=np.mean)
        return (float(lower.max()), float(upper.min())) if lower.max() < upper.min() else None

    def trespassers(self) -> list[tuple[float, int]]:
        """Two more rows for the gap, each on the wrong side of the other. With them no cut is perfect."""
        if self.gap is None:
            return []
        low, high = self.gap
        upper = int(self.y[self.x.argmax()])
        third = (high - low) / 3
        digits = 1 - int(np.floor(np.log10(third)))
        return [(round(low + third, digits), upper), (round(high - third, digits), 1 - upper)]

    def spoilt_in(self, other: "Contest") -> list[int]:
        """The rows that this line gets right and the other contest's line gets wrong."""
        return [int(i) for i in np.flatnonzero(~self.by_line.wrong & other.by_line.wrong[: len(self.x)])]


def contest(x: ArrayLike, y: ArrayLike) -> Contest:
    """Fit both models to one feature."""
    x, y = np.asarray(x, dtype=float), np.asarray(y, dtype=float)
    X = x[:, None]
    line, curve = fit_least_squares(X, y), fit_logistic(X, y)

    def judge(outputs: Floats, cut: float | None) -> Verdict:
        return Verdict(outputs, (outputs.round(9) >= 0.5) != y, cut)  # rounded: a row on the cut is a 1

    by_line, by_curve = judge(line.scores(X), line.cut(0.5)), judge(curve.probabilities(X), curve.cut(0))
    return Contest(x, y, line, curve, by_line, by_curve)


@dataclass(frozen=True, eq=False)
class Attempt:
    """How a logistic curve that was set by hand fares on the seven students."""

    p: Floats
    losses: Floats
    right: int

    @property
    def loss(self) -> float:
        return float(self.losses.mean())


def attempt(w: float, b: float) -> Attempt:
    x, y = np.transpose(HOURS)
    z = w * x + b
    return Attempt(sigmoid(z), cross_entropy(z, y), int(np.sum((z >= 0) == y)))
