"""Logistic regression, p = σ(w·x + b), trained in two ways: the lesson's descent, and Newton's method."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .activations import logit, sigmoid, sigmoid_slope
from .engine.arrays import Floats
from .linear import Line, standardise
from .losses import cross_entropy

CLOSEST = 0.99  # on separable data, the probability given to the row nearest the boundary


@dataclass(frozen=True, eq=False)
class Logistic(Line):
    """A line whose score is a logit."""

    def probabilities(self, X: ArrayLike) -> Floats:
        """The probability of class 1 for each row."""
        return sigmoid(self.scores(X))


@dataclass(frozen=True, eq=False)
class Descent(Logistic):
    """The end of gradient descent, and its history. Entry 0 is the start; entry k follows step k."""

    path: list[tuple[Floats, float]]
    losses: Floats

    def at(self, step: int) -> Logistic:
        """The model after this many steps."""
        return Logistic(*self.path[step])

    @property
    def overshoots(self) -> bool:
        """Whether the loss ended above its start, or still rose in the last tenth of the steps."""
        late = self.losses[-max(2, len(self.losses) // 10) :]
        return bool(self.losses[-1] > self.losses[0] + 1e-9 or (np.diff(late) > 1e-9).any())


def gradient(X: Floats, y: Floats, w: Floats, b: float) -> tuple[Floats, float]:
    """Of the mean cross-entropy: dL/dw = mean of (p - y) x, and dL/db = mean of (p - y)."""
    error = sigmoid(X @ w + b) - y
    return error @ X / len(y), float(error.sum()) / len(y)


def train_logistic(X: ArrayLike, y: ArrayLike, learning_rate: float = 0.15, epochs: int = 400) -> Descent:
    """Full-batch gradient descent from zeros, on the features as they are."""
    X, y = np.asarray(X, dtype=float), np.asarray(y, dtype=float)
    w, b = np.zeros(X.shape[1]), 0.0
    path = [(w, b)]
    for _ in range(epochs):
        dw, db = gradient(X, y, w, b)
        w, b = w - learning_rate * dw, b - learning_rate * db
        path.append((w, b))
    weights, biases = zip(*path, strict=True)
    logits = np.array(weights) @ X.T + np.array(biases)[:, None]  # a row for each step
    return Descent(w, b, path, cross_entropy(logits, y).mean(axis=1))


@dataclass(frozen=True, eq=False)
class LogisticFit(Logistic):
    """The best weights, if there are any."""

    loss: float
    converged: bool
    separated: bool  # a boundary has no row on its wrong side, so steeper is always better: no optimum


def fit_logistic(X: ArrayLike, y: ArrayLike) -> LogisticFit:
    """Minimise the mean cross-entropy, with no penalty. The weights are in the data's own units.

    The search runs on uncorrelated columns of unit size, which the SVD supplies: units, and repeated or
    constant columns, then make no difference.
    """
    X, y = np.asarray(X, dtype=float), np.asarray(y, dtype=float)
    Z, mean, spread = standardise(X)
    U, sizes, Vt = np.linalg.svd(np.column_stack([np.ones(len(y)), Z]), full_matrices=False)
    real = sizes > 1e-11 * sizes[0]
    theta, converged, separated = _newton(U[:, real], y)
    coefficients = Vt[real].T @ (theta / sizes[real])
    coefficients[np.abs(coefficients) < 1e-13] = 0  # rounding noise must not tilt a flat curve
    weights = coefficients[1:] / spread
    bias = float(coefficients[0] - mean @ weights)
    loss = float(cross_entropy(X @ weights + bias, y).mean())
    return LogisticFit(weights, bias, loss, converged, separated)


def _newton(A: Floats, y: Floats) -> tuple[Floats, bool, bool]:
    """Newton's method for z = Aθ. Returns θ, whether it converged, and whether the classes are separated."""
    side = 2 * y - 1  # a row is on its right side when side × z > 0
    theta, z = np.zeros(A.shape[1]), np.zeros(len(y))
    for _ in range(200):
        hessian = A.T @ (A * sigmoid_slope(z)[:, None])
        step = np.linalg.lstsq(hessian, A.T @ (side * sigmoid(-side * z)))[0]  # y - p, without cancellation
        move, loss = A @ step, cross_entropy(z, y).sum()
        if np.abs(move).max() < 1e-7 * max(1, np.abs(z).max() / 100):
            return theta + step, True, False
        while cross_entropy(z + move, y).sum() > loss * (1 + 1e-12):
            step, move = step / 2, move / 2
        theta, z = theta + step, z + move
        margin = (side * z).min()
        if margin > 15:  # every row is right, and the boundary has settled in the gap
            return theta * logit(CLOSEST) / margin, False, True
        gains = side * move
        if abs(gains.min()) < 1e-9 and gains.max() > 0.5:  # some rows gain for ever, and none loses
            return theta, False, True
    return theta, False, False
