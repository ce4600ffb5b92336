"""Newton's method for a convex loss of the scores z = Aθ: go to the bottom of the local parabola, and repeat.

The chapters supply the loss and its derivatives. The steps, and the decisions to stop, are here.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from .arrays import Floats

MOST_STEPS = 200
MOST_HALVINGS = 60  # by then a step is below the rounding of θ
SETTLED = 1e-7  # converged once no score would move by more than this,
SETTLED_SHARE = 1e-9  # or by more than this share of the largest score
LOSS_ROUNDING = 1e-12  # the share by which a loss may seem to rise through rounding alone

Ending = Literal["converged", "no minimum", "out of steps"]


@dataclass(frozen=True, eq=False)
class Search:
    theta: Floats
    ending: Ending


def minimise(
    A: Floats,
    start: Floats,
    loss: Callable[[Floats], float],
    derivatives: Callable[[Floats], tuple[Floats, Floats]],
    *,
    ridge: Floats | float = 0.0,
    endless: Callable[[Floats, Floats], bool] = lambda z, move: False,
    flat: float | None = None,
) -> Search:
    """The θ with the least loss(Aθ) + Σ ridge θ² / 2.

    `derivatives(z)` is the loss's gradient, in the shape of θ, and its Hessian, for θ laid out in one row.
    `endless(z, move)` says from the scores and their last move that the loss will fall for ever.
    A direction whose curvature is under the share `flat` of the largest is left alone.
    """
    ridge = np.broadcast_to(ridge, start.shape)

    def height(theta: Floats, z: Floats) -> float:
        return loss(z) + float((ridge * theta**2).sum()) / 2

    # z moves along with θ. Multiplied out afresh, its rounding could outweigh the last steps' progress.
    theta, z = start, A @ start
    for _ in range(MOST_STEPS):
        gradient, hessian = derivatives(z)
        step = _newton_step(gradient + ridge * theta, hessian + np.diag(ridge.ravel()), flat)
        move = A @ step
        if _has_settled(z, move):
            return Search(theta + step, "converged")

        # Far from the minimum the parabola is a poor guide: halve the step until it leads downhill.
        ceiling = height(theta, z) * (1 + LOSS_ROUNDING)
        for _ in range(MOST_HALVINGS):
            if height(theta + step, z + move) <= ceiling:
                break
            step, move = step / 2, move / 2

        theta, z = theta + step, z + move
        if endless(z, move):
            return Search(theta, "no minimum")
    return Search(theta, "out of steps")


def _newton_step(gradient: Floats, hessian: Floats, flat: float | None) -> Floats:
    """Solve H · step = −gradient, by least squares because H may be singular."""
    step = np.linalg.lstsq(hessian, -gradient.ravel(), rcond=flat)[0]
    return np.asarray(step, dtype=float).reshape(gradient.shape)


def _has_settled(z: Floats, move: Floats) -> bool:
    return bool(np.abs(move).max() < max(SETTLED, SETTLED_SHARE * np.abs(z).max()))
