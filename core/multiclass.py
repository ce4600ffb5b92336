"""Softmax regression: one line for each class, and softmax over their scores.

The class whose line is highest wins, so the boundaries between the classes are straight.

>>> marks, grades = [[1], [2], [5], [6], [9], [10]], [0, 0, 1, 1, 2, 2]
>>> fit = fit_softmax(marks, grades)
>>> fit
SoftmaxFit(3 classes, 1 feature)
>>> fit.predict([[0], [5.5], [11]])
array([0, 1, 2])
>>> fit.probabilities([[5.5]]).round(2)
array([[0.29, 0.42, 0.29]])
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .activations import softmax
from .engine import checks, newton
from .engine.arrays import Floats, Ints
from .engine.printing import counted
from .linear import standardise

FLAT = 1e-12  # adding one number to every bias changes nothing; curvature this slight marks that direction


@dataclass(frozen=True, eq=False)
class SoftmaxFit:
    """Weights of shape (features, classes) and a bias for each class, in the data's own units."""

    weights: Floats
    bias: Floats
    names: checks.Names = None  # of the features, if they came in a DataFrame

    def logits(self, X: ArrayLike) -> Floats:
        return checks.new_rows(X, len(self.weights), self.names) @ self.weights + self.bias

    def probabilities(self, X: ArrayLike) -> Floats:
        return softmax(self.logits(X))

    def predict(self, X: ArrayLike) -> Ints:
        return np.asarray(self.logits(X).argmax(axis=-1))

    def __repr__(self) -> str:
        features, classes = self.weights.shape
        return f"SoftmaxFit({counted(classes, 'class', 'classes')}, {counted(features, 'feature')})"


def fit_softmax(X: ArrayLike, labels: ArrayLike, penalty: float = 1.0) -> SoftmaxFit:
    """Minimise Σ -ln p(true class) + penalty × |W|² / 2 on standardised features, by Newton's method.

    Labels are 0, 1, 2 and so on. Without the penalty, a class that a line separates would have no optimum.
    """
    labels = checks.class_numbers(labels)
    X, _, names = checks.examples(X, labels)
    Z, mean, spread = standardise(X)
    A = np.column_stack([Z, np.ones(len(Z))])
    Y = np.eye(max(2, labels.max() + 1))[labels]
    ridge = np.full((A.shape[1], Y.shape[1]), checks.positive(penalty, "penalty"))
    ridge[-1] = 0  # biases go free

    def loss(z: Floats) -> float:
        """Each row's -ln p(true class) is ln Σ e^(z_k - z_true)."""
        return float(np.logaddexp.reduce(z - z[Y == 1][:, None], axis=1).sum())

    def derivatives(z: Floats) -> tuple[Floats, Floats]:
        """The gradient is Σ (p - y) a over the rows a of A, just as it is for two classes."""
        P = softmax(z)
        return A.T @ (P - Y), _hessian(A, P)

    W = newton.minimise(A, np.zeros(ridge.shape), loss, derivatives, ridge=ridge, flat=FLAT).theta
    weights = W[:-1] / spread[:, None]
    return SoftmaxFit(weights, W[-1] - mean @ weights, names)


def _hessian(A: Floats, P: Floats) -> Floats:
    """∂²L / ∂W_ik ∂W_jl = Σ a_i a_j p_k (δ_kl - p_l), with the pairs (i, k) laid out in one row."""
    classes = P.shape[1]
    AP = (A[:, :, None] * P[:, None, :]).reshape(len(A), -1)
    hessian = -AP.T @ AP
    for k in range(classes):
        hessian[k::classes, k::classes] += A.T @ AP[:, k::classes]
    return hessian
