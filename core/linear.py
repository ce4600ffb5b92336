"""The straight line w·x + b, and its least-squares fit."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .engine.arrays import Floats


@dataclass(frozen=True, eq=False)
class Line:
    """A weight for each feature, and a bias."""

    weights: Floats
    bias: float

    def scores(self, X: ArrayLike) -> Floats:
        """w·x + b for each row of X, shape (n, d)."""
        return np.asarray(X, dtype=float) @ self.weights + self.bias

    def cut(self, level: float) -> float | None:
        """With one feature, the x at which wx + b = level. A flat line has none."""
        return float((level - self.bias) / self.weights[0]) if self.weights[0] else None


def standardise(X: Floats) -> tuple[Floats, Floats, Floats]:
    """(X - mean) / spread, the mean and the spread of each column. A constant column becomes zeros."""
    constant = np.ptp(X, axis=0) == 0
    mean = np.where(constant, X[0], X.mean(axis=0))
    spread = np.where(constant, 1.0, X.std(axis=0))
    return (X - mean) / spread, mean, spread


def fit_least_squares(X: ArrayLike, y: ArrayLike) -> Line:
    """The line with the least Σ (w·x + b - y)².

    `lstsq` works by SVD and never inverts XᵀX, so repeated and constant columns do no harm.
    """
    Z, mean, spread = standardise(np.asarray(X, dtype=float))
    y = np.asarray(y, dtype=float)
    slopes = np.linalg.lstsq(Z, y - y.mean())[0]
    slopes[np.abs(slopes) < 1e-14 * y.std()] = 0  # rounding noise must not tilt a flat line
    weights = slopes / spread
    return Line(weights, float(y.mean() - mean @ weights))
