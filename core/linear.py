"""The straight line w·x + b, and its least-squares fit.

A line can be fitted to labels of 0 and 1, and read as "yes" from 0.5 up. But it knows no bounds: here it
gives ten hours of study a "probability" of 2.17. The next chapter bends it.

>>> hours, passed = [[1], [2], [3], [4], [5], [6]], [0, 0, 0, 1, 1, 1]
>>> line = fit_least_squares(hours, passed)
>>> line
Line(0.2571 x1 - 0.4)
>>> round(line.cut(0.5), 2)
3.5
>>> line.scores([[1], [10]]).round(2)
array([-0.14,  2.17])
"""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from .engine import checks
from .engine.arrays import Floats
from .engine.printing import equation
from .engine.scaling import mean_and_spread, without_noise


@dataclass(frozen=True, eq=False)
class Line:
    """A weight for each feature, and a bias."""

    weights: Floats
    bias: float
    names: checks.Names = field(default=None, kw_only=True)  # of the features, if they came in a DataFrame

    def scores(self, X: ArrayLike) -> Floats:
        """w·x + b for each row of X, shape (n, d). A DataFrame's columns are found by name."""
        return checks.new_rows(X, len(self.weights), self.names) @ self.weights + self.bias

    def cut(self, level: float) -> float | None:
        """With one feature, the x at which wx + b = level. A flat line has none."""
        return float((level - self.bias) / self.weights[0]) if self.weights[0] else None

    def __repr__(self) -> str:
        return f"Line({equation(self.weights, self.bias, self.names)})"


def standardise(X: Floats) -> tuple[Floats, Floats, Floats]:
    """(X - mean) / spread, the mean and the spread of each column. A constant column becomes zeros."""
    mean, spread = mean_and_spread(X)
    return (X - mean) / spread, mean, spread


def fit_least_squares(X: ArrayLike, y: ArrayLike) -> Line:
    """The line with the least Σ (w·x + b - y)². It passes through the mean of the rows."""
    X, y, names = checks.examples(X, y)
    Z, mean, spread = standardise(X)
    slopes = np.linalg.lstsq(Z, y - y.mean())[0]  # never inverts ZᵀZ, so repeated columns do no harm
    weights = without_noise(slopes, y.std()) / spread
    return Line(weights, float(y.mean() - mean @ weights), names=names)
