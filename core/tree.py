"""A decision tree: ask the question that gains most, then do the same in each branch."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from operator import mul
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .engine.arrays import Floats, Ints
from .engine.splits import Rules, Split, Value, score_splits
from .engine.tree_data import Features, Target, TreeData, encode
from .impurity import Criterion, entropy

# Called at each node that looks for a split: the features to try, and those to fall back on, in order.
FeatureDraw = Callable[[], tuple[list[int], list[int]]]


@dataclass(slots=True, eq=False)
class Node:
    depth: int
    size: int
    value: Value
    impurity: float
    drawn: tuple[int, ...] = ()  # the features drawn here; none if the node did not look for a split
    further: tuple[int, ...] = ()  # drawn after those, because those could not split the rows
    split: Split | None = None
    children: tuple[Node, ...] = ()

    @property
    def feature(self) -> str | None:
        return self.split.feature if self.split else None

    @property
    def threshold(self) -> float | None:
        return self.split.threshold if self.split else None

    @property
    def gain(self) -> float:
        return self.split.gain if self.split else 0.0

    @property
    def majority(self) -> int:
        """The position of the most common class, the first if several."""
        return self.value.index(max(self.value))

    @property
    def counts(self) -> list[int]:
        """The number of rows in each class."""
        return [round(share * self.size) for share in self.value]


@dataclass(frozen=True, eq=False)
class Tree:
    data: TreeData
    rules: Rules
    rows: Ints  # the training rows, repeats included
    root: Node

    @property
    def classes(self) -> list[Any]:
        return self.data.classes

    def predict(self, features: Features) -> NDArray[Any]:
        """Each row's class (its leaf's most common), or number (its leaf's mean)."""
        return self.data.decide(self.outputs(self.data.read(features)))

    def predict_proba(self, features: Features) -> Floats:
        """(rows, classes): the class shares in each row's leaf, in the order of `classes`."""
        return self.outputs(self.data.read(features)).T

    def outputs(self, columns: Floats, convert: Callable[[Floats], Floats] | None = None) -> Floats:
        """(k, rows): the `value` of the node where each encoded row ends, after `convert` if given."""
        ends = np.empty(columns.shape[1], dtype=np.intp)
        values = [self.root.value]
        for node, rows in self.descend(columns, np.arange(len(ends))):
            # A row whose category has no branch at a multiway split ends there.
            if node.split is None or len(node.split.codes) > 1:
                ends[rows] = len(values)
                values.append(node.value)
        table = np.array(values).T
        return (convert(table) if convert else table).take(ends, axis=1)

    def descend(self, columns: Floats, rows: Ints) -> Iterator[tuple[Node, Ints]]:
        """Each node that some of the rows reach, with those rows: a parent first, then its branches."""
        waiting = [(self.root, rows)]
        while waiting:
            node, rows = waiting.pop()
            if len(rows):
                yield node, rows
                if node.split:
                    branches = node.split.divide(columns, rows)
                    waiting.extend(zip(node.children[::-1], branches[::-1], strict=True))

    def nodes(self) -> list[Node]:
        """Every node, in the order in which the tree grew."""
        found, waiting = [], [self.root]
        while waiting:
            found.append(waiting.pop())
            waiting += found[-1].children[::-1]
        return found

    def lineage(self, node: Node) -> list[Node]:
        """The nodes from the root down to this one."""
        parents = {child: parent for parent in self.nodes() for child in parent.children}
        line = [node]
        while line[-1] in parents:
            line.append(parents[line[-1]])
        return line[::-1]

    def rows_at(self, node: Node) -> Ints:
        """The training rows that reach this node."""
        rows = self.rows
        for parent, child in pairwise(self.lineage(node)):
            assert parent.split
            rows = parent.split.divide(self.data.columns, rows)[parent.children.index(child)]
        return rows

    def path(self, row: Features) -> list[Node]:
        """The nodes that the first row passes, from the root to the one that answers."""
        return [node for node, _ in self.descend(self.data.read(row), np.arange(1))]


def grow_tree(
    features: Features,
    target: Target,
    criterion: Criterion = "gini",
    max_depth: int | None = None,
    multiway: bool = False,
    min_leaf: int = 1,
) -> Tree:
    """One tree on all the rows and all the features. `criterion="mse"` makes it a regression tree."""
    rules = Rules(criterion, max_depth, multiway, min_leaf)
    data = encode(features, target, regression=criterion == "mse")
    return grow(data, np.arange(len(data)), rules, lambda: (list(range(len(data.names))), []))


def grow(data: TreeData, rows: Ints, rules: Rules, draw: FeatureDraw) -> Tree:
    """Grow depth first. The nodes that wait are a list, so no tree is too deep for Python's recursion."""
    tree = Tree(data, rules, rows, _node(data, rows, 0, rules))
    waiting = [(tree.root, rows)]
    while waiting:
        node, rows = waiting.pop()
        if node.impurity == 0 or node.depth == rules.max_depth or node.size < 2 * rules.min_leaf:
            continue

        drawn, spare = draw()
        node.drawn = tuple(drawn)
        node.split = _best_split(data, rows, node, drawn, rules)
        while node.split is None and spare:
            node.further += (spare.pop(0),)
            node.split = _best_split(data, rows, node, [node.further[-1]], rules)

        # A split that gains nothing is still made: in XOR, only the second question pays.
        if node.split:
            branches = node.split.divide(data.columns, rows)
            node.children = tuple([_node(data, branch, node.depth + 1, rules) for branch in branches])
            waiting.extend(zip(node.children[::-1], branches[::-1], strict=True))
    return tree


def _best_split(data: TreeData, rows: Ints, node: Node, features: list[int], rules: Rules) -> Split | None:
    scores = score_splits(data, rows, node.value, features, rules)
    tied = scores.best(node.impurity)
    return scores.split(tied[0]) if tied else None


def _node(data: TreeData, rows: Ints, depth: int, rules: Rules) -> Node:
    """A leaf for these rows, until a split is found for it."""
    size = len(rows)
    if rules.criterion == "mse":
        y = data.answers[0][rows]
        offsets = y - y[0]  # exactly 0 when the rows agree, however their mean rounds
        shift = float(np.add.reduce(offsets)) / size
        offsets -= shift
        return Node(depth, size, (y.item(0) + shift,), float(offsets.dot(offsets)) / size)
    counts = np.bincount(data.labels[rows], minlength=len(data.classes)).tolist()
    shares = tuple([count / size for count in counts])
    impurity = entropy(counts) if rules.criterion == "entropy" else 1 - sum(map(mul, shares, shares))
    return Node(depth, size, shares, impurity)
