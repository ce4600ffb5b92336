"""The search for a node's best question: sort each feature once, and score every cut from running sums."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from typing import Any

import numpy as np

from ..impurity import CRITERIA, Criterion
from . import checks
from .arrays import Floats, Ints
from .tree_data import TreeData

TOLERANCE = 1e-11  # gains tie when they differ by less than this share of the node's impurity
NO_SPLIT = -np.inf

Value = tuple[float, ...]  # a node's answer: each class's share of its rows, or their mean target alone


@dataclass(frozen=True)
class Rules:
    """How a tree grows. A row that a bootstrap repeats counts each time, towards `min_leaf` too."""

    criterion: Criterion = "gini"
    max_depth: int | None = None
    multiway: bool = False
    min_leaf: int = 1

    def __post_init__(self) -> None:
        if self.criterion not in CRITERIA:
            raise ValueError(f"criterion must be one of {CRITERIA}, not {self.criterion!r}.")
        checks.whole(self.min_leaf, "min_leaf", least=1)
        if self.max_depth is not None:
            checks.whole(self.max_depth, "max_depth", least=0)


@dataclass(slots=True)
class Split:
    """`feature <= threshold`; or one category against the rest; or a branch for each of several."""

    column: int
    feature: str
    gain: float
    threshold: float | None = None
    categories: tuple[Any, ...] = ()
    codes: tuple[int, ...] = ()  # the same categories, as they are encoded
    other: Any = None  # all of "the rest", if the feature has just two categories

    def divide(self, columns: Floats, rows: Ints) -> list[Ints]:
        """The rows that take each branch, "yes" first. A category with no branch is in none of them."""
        values = columns[self.column][rows]
        if len(self.codes) > 1:
            return [rows[values == code] for code in self.codes]
        yes = values == self.codes[0] if self.threshold is None else values <= self.threshold
        return [rows[yes.nonzero()], rows[(~yes).nonzero()]]


@dataclass(slots=True)
class Scores:
    """Every split of one node, laid out in the order that breaks ties: by feature, then by value."""

    data: TreeData
    features: list[int]
    multiway: bool
    values: Floats  # (features, rows): each feature's values, sorted
    gains: Floats  # (features, rows): the gain of the split at that value, or NO_SPLIT

    def split(self, position: int) -> Split:
        """The split at a flat position in `gains`."""
        j, i = divmod(position, self.gains.shape[1])
        column, values, gain = self.features[j], self.values[j], self.gains.item(position)
        name = self.data.names[column]
        if column not in self.data.categories:
            return Split(column, name, gain, midpoint(values.item(i), values.item(i + 1)))
        codes = tuple(map(int, np.unique(values) if self.multiway else [values[i]]))
        known = self.data.categories[column]
        other = known[1 - codes[0]] if len(known) == 2 else None
        return Split(column, name, gain, None, tuple(known[code] for code in codes), codes, other)

    def best(self, impurity: float) -> list[int]:
        """The positions that tie for the highest gain. The first wins. None if there is no split at all."""
        gains = self.gains.ravel()
        highest = gains.item(gains.argmax())
        if highest == NO_SPLIT:
            return []
        tied: list[int] = (gains >= highest - TOLERANCE * impurity).nonzero()[0].tolist()
        return tied


def midpoint(low: float, high: float) -> float:
    """Halfway in decimal, so that the threshold that is printed is the one that is used.

    In binary, halfway from 1.7 to 1.9 falls just short of 1.8. Neighbouring floats have nothing
    between them, and then `low` itself separates the two.
    """
    middle = float((Decimal(repr(low)) + Decimal(repr(high))) / 2)
    return middle if low <= middle < high else low


def score_splits(data: TreeData, rows: Ints, value: Value, features: list[int], rules: Rules) -> Scores:
    """Score every split of `rows` on `features`."""
    n, features = len(rows), sorted(features)
    values, sorted_rows = data.sort(rows, features)

    # surplus[k, j, i]: how much more of class k (or of the target) than their share
    # the first i + 1 rows hold, when the rows are sorted by feature j.
    if len(value) == 2 and rules.criterion == "gini":
        # One class's surplus is the other's lack, so a single row, times √2, has the same sum of squares.
        by_class = np.array([[(1 - value[0]) * 2**0.5, (0 - value[0]) * 2**0.5]])
        deviations = by_class.take(data.labels[sorted_rows], axis=1)
    else:
        deviations = data.answers.take(sorted_rows, axis=1) - np.array(value)[:, np.newaxis, np.newaxis]
    surplus = np.add.accumulate(deviations, axis=2)

    left, right = _small_sides(n) if n <= 256 else _sides(n)
    gains = _two_way_gains(surplus, left, right, n, value, rules.criterion)
    in_a_row = values.ravel()
    gains.ravel()[:-1][in_a_row[:-1] == in_a_row[1:]] = NO_SPLIT  # no threshold parts equal values
    gains[:, n - rules.min_leaf :] = NO_SPLIT
    if rules.min_leaf > 1:
        gains[:, : rules.min_leaf - 1] = NO_SPLIT

    for feature in data.categories.keys() & features:
        j = features.index(feature)
        gains[j] = _category_gains(values[j], surplus[:, j : j + 1], value, rules)
    return Scores(data, features, rules.multiway, values, gains)


def _sides(n: int) -> tuple[Floats, Floats]:
    """How many of n rows go left and right, for a cut after each row."""
    left = np.arange(1.0, n + 1)
    return left, np.maximum(n - left, 1)  # 1 stands in for the empty side of the last cut, which is no split


_small_sides = cache(_sides)  # most nodes are small


def _category_gains(codes: Floats, surplus: Floats, value: Value, rules: Rules) -> Floats:
    """One categorical feature's row of gains. Sorted, each category is a run: its gain goes at the end."""
    n = len(codes)
    gains = np.full(n, NO_SPLIT)
    if codes[0] == codes[-1]:
        return gains
    ends = np.append((codes[:-1] != codes[1:]).nonzero(), n - 1)
    sizes, surplus = ends + 1.0, surplus[..., ends]
    sizes[1:] -= sizes[:-1]  # from running totals to each run's own
    surplus[..., 1:] -= surplus[..., :-1]
    if rules.multiway:
        if sizes.min() >= rules.min_leaf:
            gains[0] = _child_gains(surplus, sizes, n, value, rules.criterion).sum()
        return gains
    allowed = np.minimum(sizes, n - sizes) >= rules.min_leaf
    if len(ends) == 2:
        allowed[1] = False  # with two categories, "B against the rest" is "A against the rest" again
    gains[ends[allowed]] = _two_way_gains(surplus, sizes, n - sizes, n, value, rules.criterion)[0, allowed]
    return gains


def _two_way_gains(
    surplus: Floats, left: Floats, right: Floats, n: int, value: Value, criterion: Criterion
) -> Floats:
    """The gain of sending `left` rows one way and `right` rows the other, with the opposite surplus."""
    if criterion == "entropy":
        first = _child_gains(surplus, left, n, value, criterion)
        return first + _child_gains(-surplus, right, n, value, criterion)
    # The two children's terms, Σ s² / (n · left) + Σ s² / (n · right), added up in advance.
    squares = surplus * surplus
    total: Floats = squares[0] if len(squares) == 1 else np.add.reduce(squares)
    return total / (left * right)


def _child_gains(surplus: Floats, size: Floats, n: int, value: Value, criterion: Criterion) -> Floats:
    """One child's part of "parent impurity − weighted child impurity".

    That difference equals Σ (size / n) · distance(child's mean, parent's mean) over the children. The
    distance is Σ (p − q)² for Gini and MSE, and Σ p log₂(p / q) for entropy.
    """
    shift = surplus / size
    if criterion == "entropy":
        q = np.array(value)[:, np.newaxis, np.newaxis]
        p = q + shift
        terms = p * np.log2(np.divide(p, q, out=np.ones_like(p), where=(p > 0) & (q > 0)))
    else:
        terms = shift * shift
    distance: Floats = np.maximum(terms.sum(axis=0), 0)
    return size / n * distance
