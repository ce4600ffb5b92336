"""Every split that a node considered. A tree keeps only its winners, so these are worked out on demand."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .engine.arrays import Ints
from .engine.splits import NO_SPLIT, Split, score_splits
from .impurity import Group, SplitArithmetic
from .tree import Node, Tree


@dataclass(frozen=True, eq=False)
class Candidate:
    split: Split
    best: bool  # it ties for the highest gain
    chosen: bool  # and is the first that does
    tree: Tree
    rows: Ints
    parent: Group

    @property
    def rank(self) -> float:
        """Sorts the best first, and keeps those that tie for it in their order."""
        return -np.inf if self.best else -self.split.gain

    @cached_property
    def working(self) -> SplitArithmetic:
        """The parent's and the children's impurity, and the gain, as exact fractions."""
        branches = self.split.divide(self.tree.data.columns, self.rows)
        return SplitArithmetic(self.parent, tuple(group(self.tree, rows) for rows in branches))


def group(tree: Tree, rows: Ints) -> Group:
    """These training rows' class counts or targets, and their exact impurity."""
    answers = tree.data.answers[:, rows]
    if tree.classes:
        return Group.of_counts(answers.sum(axis=1).astype(int).tolist(), tree.rules.criterion)
    return Group.of_values(answers[0].tolist())


def candidates(tree: Tree, node: Node | None = None) -> list[Candidate]:
    """The splits tried at a node (the root by default), in the order that breaks ties."""
    node = node or tree.root
    if not node.drawn:
        return []
    rows = tree.rows_at(node)
    scores = score_splits(tree.data, rows, node.value, [*node.drawn, *node.further], tree.rules)
    tied = scores.best(node.impurity)
    best, parent = set(tied), group(tree, rows)
    return [
        Candidate(scores.split(position), position in best, position == tied[0], tree, rows, parent)
        for position in np.flatnonzero(scores.gains != NO_SPLIT).tolist()
    ]


def strongest(found: list[Candidate], limit: int) -> list[Candidate]:
    """At most `limit` candidates, ties for the best first among those kept, still in their order."""
    kept = set(sorted(found, key=lambda candidate: candidate.rank)[:limit])
    return [candidate for candidate in found if candidate in kept]
