"""The boundary between the points that a class has placed."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..engine.arrays import Floats
from ..logistic import fit_logistic
from . import plane
from .point_sets import SIDE

EXTENT = ((0.0, SIDE), (0.0, SIDE))


@dataclass(frozen=True, eq=False)
class Parting:
    ends: Floats  # of the boundary: two positions, or none
    regions: tuple[Floats, Floats]  # a polygon for each class
    right: int  # points on their own side


def part(points: Sequence[Sequence[float]]) -> Parting | None:
    """From rows of x1, x2 and a label. None until both classes have a point."""
    rows = np.reshape(points, (-1, 3))
    X, y = rows[:, :2], rows[:, 2].astype(np.intp)
    if len(set(y)) < 2:
        return None
    line = fit_logistic(X, y)
    ends, corners = plane.boundary(line, 0, EXTENT), plane.box(EXTENT)
    ones = line.scores(corners).round(12) >= 0
    regions = _in_order(np.vstack([corners[~ones], ends])), _in_order(np.vstack([corners[ones], ends]))
    return Parting(ends, regions, int(((line.scores(X).round(12) >= 0) == y).sum()))


def _in_order(corners: Floats) -> Floats:
    """Round a convex polygon."""
    if not len(corners):
        return corners
    across, up = (corners - corners.mean(axis=0)).T
    return corners[np.argsort(np.arctan2(up, across))]
