"""A straight line and a logistic curve on the same yes/no labels, with and without one far point."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..engine.arrays import Bools, Floats
from ..linear import Line, fit_least_squares
from ..logistic import LogisticFit, fit_logistic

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
