"""What a model answers all over the plane of two features, and how much such maps differ."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..engine.arrays import Bools, Floats
from ..engine.tree_data import TreeData

GRID = 100  # cells along each side
BANDS = 6  # in which a numeric target is drawn
Levels = NDArray[np.uint8]  # a class's position, or a band's


@dataclass(frozen=True, eq=False)
class Plane:
    xs: Floats  # the edges of the cells
    ys: Floats
    cuts: Floats | None  # between the bands of a numeric target

    @classmethod
    def of(cls, data: TreeData) -> Plane | None:
        """Around the rows, if they have just two numeric features."""
        if len(data.names) != 2 or data.categories:
            return None
        low, high = data.columns.min(axis=1), data.columns.max(axis=1)
        margin = np.where(high > low, 0.04 * (high - low), np.maximum(0.5, 0.04 * abs(high)))
        xs, ys = np.linspace(low - margin, high + margin, GRID + 1).T
        ends = data.answers.min(), data.answers.max()
        return cls(xs, ys, None if data.classes else np.unique(np.linspace(*ends, BANDS + 1)[1:-1]))

    @property
    def centres(self) -> Floats:
        """(2, cells), as rows to ask a model about."""
        middles = [(edges[:-1] + edges[1:]) / 2 for edges in (self.xs, self.ys)]
        return np.reshape(np.meshgrid(*middles), (2, -1))

    def levels(self, outputs: Floats) -> Levels:
        """For (k, rows) outputs, the leading class of each row, or the band of its number."""
        found = outputs.argmax(axis=0) if self.cuts is None else self.cuts.searchsorted(outputs[0])
        return found.astype(np.uint8)

    def outline(self, inside: Bools) -> tuple[Floats, Floats]:
        """The x and y of closed loops around these cells, with NaN after each. Fill them even-odd.

        The outline turns wherever an odd number of the four cells around a point are inside. Along each
        line of the grid, those corners pair off into sides.
        """
        cells = np.pad(inside.reshape(GRID, GRID), 1)
        rows, columns = (cells[1:, 1:] ^ cells[1:, :-1] ^ cells[:-1, 1:] ^ cells[:-1, :-1]).nonzero()
        across = np.arange(len(rows)) ^ 1
        by_column = np.lexsort((rows, columns))
        upright = dict(zip(by_column.tolist(), by_column[across].tolist(), strict=True))

        path: list[int] = []
        while upright:
            start = corner = next(iter(upright))
            while corner in upright:
                path += [corner, corner ^ 1]
                del upright[corner]
                corner = upright.pop(corner ^ 1)
            path += [start, -1]
        return np.append(self.xs[columns], np.nan)[path], np.append(self.ys[rows], np.nan)[path]


class Disagreement:
    """How far two of some models differ, on average: the share of rows, or the root mean square gap."""

    def __init__(self, regression: bool) -> None:
        self.regression, self.count = regression, 0
        self.mean: Floats = np.zeros(())
        self._squares = 0.0

    def add(self, votes: Floats) -> None:
        """One model's ballots or numbers, (k, rows). This is Welford's running variance."""
        self.count += 1
        gap = votes - self.mean
        self.mean = self.mean + gap / self.count
        self._squares += float((gap * gap).sum()) * (self.count - 1) / self.count / votes.shape[1]

    @property
    def value(self) -> float:
        """Two draws differ by twice the variance in mean square, and two different ballots by 2."""
        variance = self._squares / (self.count - 1)
        return float(np.sqrt(2 * variance)) if self.regression else variance
