"""Labelled points in the square from 0 to 10: ready-made sets, and points along a painted stroke."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from ..engine.arrays import Floats

Points = tuple[tuple[float, ...], ...]  # (x1, x2, label)

SIDE = 10.0
# Sets sit a little below the middle: further from the origin, the lesson's rate of 0.15 overshoots.
CENTRE = 4.5
PRESETS = ("lesson", "overlap", "imbalance", "xor", "circles", "spiral")
LESSON: Points = (
    *((x1, x2, 0) for x1, x2 in [(2.0, 2.0), (2.0, 4.0), (3.0, 3.0), (4.0, 2.0), (3.0, 5.0), (4.0, 6.0)]),
    *((x1, x2, 1) for x1, x2 in [(7.0, 6.0), (8.0, 7.0), (6.0, 8.0), (8.0, 5.0), (7.0, 8.0), (9.0, 6.0)]),
)


def labelled(X: Floats, label: int) -> Points:
    """These positions as points of one class, kept inside the square and rounded for reading."""
    return tuple((x1, x2, label) for x1, x2 in X.clip(0, SIDE).round(2).tolist())


@cache
def preset(name: str) -> Points:
    """One of `PRESETS`, the same every time."""
    rng = np.random.default_rng(1)

    def blob(n: int, dx: float, dy: float, spread: float) -> Floats:
        return rng.normal([CENTRE + dx, CENTRE + dy], spread, size=(n, 2))

    def polar(radius: ArrayLike, angle: Floats) -> Floats:
        turn = np.column_stack([np.cos(angle), np.sin(angle)])
        return blob(len(angle), 0, 0, 0.12) + np.reshape(radius, (-1, 1)) * turn

    around, along = np.linspace(0, 2 * np.pi, 30, endpoint=False), np.sqrt(np.linspace(0.03, 1, 50))
    match name:
        case "overlap":
            classes = blob(30, -1.1, -0.6, 1.2), blob(30, 1.1, 0.6, 1.2)
        case "imbalance":
            classes = blob(76, -0.6, -0.2, 1.3), blob(4, 2, 0.6, 0.7)
        case "xor":
            a, b, c, d = (blob(12, dx, dy, 0.6) for dx in (-2, 2) for dy in (-2, 2))
            classes = np.vstack([a, d]), np.vstack([b, c])
        case "circles":
            classes = polar(3.5, around), polar(1.4, around)
        case "spiral":
            classes = polar(4.2 * along, 8 * along), polar(4.2 * along, 8 * along + np.pi)
        case _:
            return LESSON
    return labelled(classes[0], 0) + labelled(classes[1], 1)


def along_stroke(path: ArrayLike, spacing: float) -> Floats:
    """Evenly spaced positions along a path of shape (n, 2), however fast the hand moved."""
    path = np.asarray(path, dtype=float)
    travelled = np.append(0, np.cumsum(np.hypot(*np.diff(path, axis=0).T)))
    stops = np.linspace(0, travelled[-1], int(travelled[-1] / spacing) + 1)
    return np.column_stack([np.interp(stops, travelled, path[:, 0]), np.interp(stops, travelled, path[:, 1])])
