"""Softmax regression: one line for each class, and softmax over their scores."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .activations import softmax
from .engine.arrays import Floats, Ints
from .linear import standardise


@dataclass(frozen=True, eq=False)
class SoftmaxFit:
    """Weights of shape (features, classes) and a bias for each class, in the data's own units."""

    weights: Floats
    bias: Floats

    def logits(self, X: ArrayLike) -> Floats:
        return np.asarray(X, dtype=float) @ self.weights + self.bias

    def probabilities(self, X: ArrayLike) -> Floats:
        return softmax(self.logits(X))

    def predict(self, X: ArrayLike) -> Ints:
        return np.asarray(self.logits(X).argmax(axis=-1))


def fit_softmax(X: ArrayLike, labels: ArrayLike, penalty: float = 1.0) -> SoftmaxFit:
    """Minimise Σ -ln p(true class) + penalty × |W|² / 2 on standardised features, by Newton's method.

    Labels are 0, 1, 2 and so on. Without the penalty, a class that a line separates would have no optimum.
    """
    Z, mean, spread = standardise(np.asarray(X, dtype=float))
    A = np.column_stack([Z, np.ones(len(Z))])
    Y = np.eye(np.max(np.asarray(labels)) + 1)[np.asarray(labels)]
    W = np.zeros((A.shape[1], Y.shape[1]))
    ridge = np.full(W.shape, penalty)
    ridge[-1] = 0  # biases go free

    def loss(W: Floats) -> float:
        z = A @ W
        return float(np.logaddexp.reduce(z, axis=1).sum() - (z * Y).sum() + (ridge * W**2).sum() / 2)

    for _ in range(100):
        P = softmax(A @ W)
        gradient = A.T @ (P - Y) + ridge * W
        step = np.linalg.lstsq(_hessian(A, P) + np.diag(ridge.ravel()), gradient.ravel(), rcond=1e-12)[0]
        if np.abs(step).max() < 1e-7:
            break
        while loss(W - step.reshape(W.shape)) > loss(W) + 1e-9:
            step /= 2
        W = W - step.reshape(W.shape)
    weights = W[:-1] / spread[:, None]
    return SoftmaxFit(weights, W[-1] - mean @ weights)


def _hessian(A: Floats, P: Floats) -> Floats:
    """∂²L / ∂W_ik ∂W_jl = Σ a_i a_j p_k (δ_kl - p_l), with the pairs (i, k) laid out in one row."""
    classes = P.shape[1]
    AP = (A[:, :, None] * P[:, None, :]).reshape(len(A), -1)
    hessian = -AP.T @ AP
    for k in range(classes):
        hessian[k::classes, k::classes] += A.T @ AP[:, k::classes]
    return hessian
