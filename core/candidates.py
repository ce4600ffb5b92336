"""The questions that a node could ask, and the gain of each.

A number is cut halfway between two neighbouring values, and a category is asked about by name. There is no
trick to finding the best question: try them all.

>>> import numpy as np
>>> from core.engine.tree_data import encode
>>> petals = {"length": [1.0, 1.3, 0.9, 1.7, 1.8, 1.2]}
>>> data = encode(petals, [0, 0, 0, 1, 1, 1], regression=False)
>>> for split in try_splits(data, rows=np.arange(6), features=[0], rules=Rules("gini")):
...     print(split.feature, "<=", split.threshold, "gains", round(split.gain, 3))
length <= 0.95 gains 0.1
length <= 1.1 gains 0.25
length <= 1.25 gains 0.056
length <= 1.5 gains 0.25
length <= 1.75 gains 0.1
"""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING

from .engine.arrays import Ints
from .engine.splits import TOLERANCE, Rules, Split, every_split, midpoint
from .engine.tree_data import TreeData
from .impurity import Group, SplitArithmetic

if TYPE_CHECKING:
    from .tree import Node, Tree

# Exact fractions are slow. Past either limit, the engine's running sums do this chapter's work.
SMALL_ROWS = 30
SMALL_CELLS = 600  # rows × features, over all the trees of a job


def measure(data: TreeData, rows: Ints, rules: Rules) -> Group:
    """These rows' class counts or targets, and their exact impurity."""
    if data.classes:
        return Group.of_counts(data.counts(rows), rules.criterion)
    return Group.of_values(data.targets(rows))


def questions(data: TreeData, rows: Ints, feature: int, multiway: bool) -> list[Split]:
    """Every way in which one feature can part these rows."""
    values = sorted(set(data.columns[feature][rows].tolist()))
    if len(values) == 1:
        return []
    if feature not in data.categories:
        return [Split.by_threshold(data, feature, midpoint(low, high)) for low, high in pairwise(values)]
    if multiway:
        return [Split.by_category(data, feature, values)]
    if len(values) == 2:
        values.pop()  # "B or not?" would be "A or not?" again
    return [Split.by_category(data, feature, [value]) for value in values]


def try_splits(data: TreeData, rows: Ints, features: list[int], rules: Rules) -> list[Split]:
    """Each question that leaves enough rows in every branch, with its gain: by column, then by value."""
    parent, tried = measure(data, rows, rules), []
    for feature in sorted(features):
        for split in questions(data, rows, feature, rules.multiway):
            children = tuple(measure(data, branch, rules) for branch in split.divide(data.columns, rows))
            if all(child.size >= rules.min_leaf for child in children):
                split.gain = float(SplitArithmetic(parent, children).gain)
                tried.append(split)
    return tried


def tied_for_best(splits: list[Split], parent: Group) -> list[Split]:
    """Those with the highest gain, in their order. Gains that differ only by rounding tie."""
    enough = max(split.gain for split in splits) - TOLERANCE * parent.impurity
    return [split for split in splits if split.gain >= enough]


def is_small(sizes: list[int], n_features: int) -> bool:
    """Whether groups of these many rows are worked by the plain code."""
    return max(sizes) <= SMALL_ROWS and sum(sizes) * n_features <= SMALL_CELLS


@dataclass(frozen=True, eq=False)
class Candidate:
    """A split that a node of a grown tree tried."""

    split: Split
    best: bool  # it ties for the highest gain
    chosen: bool  # and is the first that does
    tree: Tree = field(repr=False)
    rows: Ints = field(repr=False)
    parent: Group = field(repr=False)

    @property
    def rank(self) -> float:
        """Sorts the best first, and keeps those that tie for it in their order."""
        return float("-inf") if self.best else -self.split.gain

    @cached_property
    def working(self) -> SplitArithmetic:
        """The parent's and the children's impurity, and the gain, as exact fractions."""
        branches = self.split.divide(self.tree.data.columns, self.rows)
        return SplitArithmetic(self.parent, tuple(group(self.tree, rows) for rows in branches))


def group(tree: Tree, rows: Ints) -> Group:
    """Some of a tree's training rows, measured by its rules."""
    return measure(tree.data, rows, tree.rules)


def candidates(tree: Tree, node: Node | None = None) -> list[Candidate]:
    """The splits tried at a node (the root by default). A tree keeps only its winners, so they are redone."""
    node = node or tree.root
    if not node.split:
        return []
    rows, features = tree.rows_at(node), [*node.drawn, *node.further]
    search = try_splits if is_small([len(rows)], len(features)) else every_split
    splits, parent = search(tree.data, rows, features, tree.rules), group(tree, rows)
    best = {id(split) for split in tied_for_best(splits, parent)}
    return [
        Candidate(split, id(split) in best or split == node.split, split == node.split, tree, rows, parent)
        for split in splits
    ]


def strongest(found: list[Candidate], limit: int) -> list[Candidate]:
    """At most `limit` candidates, ties for the best first among those kept, still in their order."""
    kept = set(sorted(found, key=lambda candidate: candidate.rank)[:limit])
    return [candidate for candidate in found if candidate in kept]
