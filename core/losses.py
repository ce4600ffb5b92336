"""Two losses for a yes/no label y, each beside its gradient. p = σ(z), and logarithms are natural.

A loss says how bad an answer is, and its gradient says how hard to push back. When the model is sure and
wrong, cross-entropy pushes with all its strength, while squared error has all but given up.

>>> z, y = -6, 1  # p = 0.0025, for a row whose label is 1
>>> print(cross_entropy(z, y).round(3), cross_entropy_gradient(z, y).round(3))
6.002 -0.998
>>> print(squared_error(z, y).round(3), squared_error_gradient(z, y).round(3))
0.995 -0.005
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .activations import sigmoid, sigmoid_slope
from .engine.arrays import Floats


def cross_entropy(z: ArrayLike, y: ArrayLike) -> Floats:
    """L = -y ln p - (1 - y) ln(1 - p), computed from the logit so that it is finite for every z.

    With p = σ(z) it is max(z, 0) - zy + ln(1 + e^-|z|). The exponent is never positive, so nothing
    overflows, and `log1p(x)` is ln(1 + x) even for an x too small to change the 1.
    """
    z, y = np.asarray(z, dtype=float), np.asarray(y, dtype=float)
    return np.maximum(z, 0) - z * y + np.log1p(np.exp(-np.abs(z)))


def cross_entropy_gradient(z: ArrayLike, y: ArrayLike) -> Floats:
    """dL/dz = p - y"""
    return sigmoid(z) - np.asarray(y, dtype=float)


def squared_error(z: ArrayLike, y: ArrayLike) -> Floats:
    """L = (p - y)²"""
    return (sigmoid(z) - np.asarray(y, dtype=float)) ** 2


def squared_error_gradient(z: ArrayLike, y: ArrayLike) -> Floats:
    """dL/dz = 2 (p - y) p (1 - p)"""
    return 2 * (sigmoid(z) - np.asarray(y, dtype=float)) * sigmoid_slope(z)


def naive_cross_entropy(p: ArrayLike, y: ArrayLike) -> Floats:
    """The formula as printed. ln 0 is -inf, and 0 × -inf is NaN."""
    p, y = np.asarray(p, dtype=float), np.asarray(y, dtype=float)
    with np.errstate(divide="ignore", invalid="ignore"):
        return -y * np.log(p) - (1 - y) * np.log(1 - p)


def clipped_cross_entropy(p: ArrayLike, y: ArrayLike, eps: float = 1e-7) -> Floats:
    """The printed formula with p kept inside [eps, 1 - eps]: finite, but never above -ln eps."""
    return naive_cross_entropy(np.clip(np.asarray(p, dtype=float), eps, 1 - eps), y)


@dataclass(frozen=True, eq=False)
class Comparison:
    """Both losses and both gradients at the same logits."""

    z: Floats
    p: Floats
    cross_entropy: Floats
    squared_error: Floats
    cross_entropy_gradient: Floats
    squared_error_gradient: Floats
    ratio: Floats  # of the two gradients: 1 / (2 p (1 - p))


def compare(z: ArrayLike, y: int) -> Comparison:
    """Everything that the two losses say about these logits."""
    z = np.asarray(z, dtype=float)
    return Comparison(
        z,
        sigmoid(z),
        cross_entropy(z, y),
        squared_error(z, y),
        cross_entropy_gradient(z, y),
        squared_error_gradient(z, y),
        ratio=1 / (2 * sigmoid_slope(z)),
    )


@dataclass(frozen=True, eq=False)
class Runner:
    """One loss in the race."""

    p: Floats  # at the start and after every step
    arrived: int | None  # the first step at which p is within `FINISH` of the label


FINISH = 0.1


def race(start: float, y: int, learning_rate: float = 1.0, steps: int = 1500) -> tuple[Runner, Runner]:
    """Descend on the logit itself, z ← z - rate × dL/dz: first cross-entropy, then squared error."""
    runners = []
    for gradient in (cross_entropy_gradient, squared_error_gradient):
        z = [start]
        for _ in range(steps):
            z.append(z[-1] - learning_rate * float(gradient(z[-1], y)))
        p = sigmoid(z)
        close = np.flatnonzero(np.abs(p - y) <= FINISH)
        runners.append(Runner(p, int(close[0]) if len(close) else None))
    return runners[0], runners[1]
