"""A decision tree: ask the question that gains most, then do the same in each branch.

Growing stops where the rows agree, or at a limit of depth. A new row follows its answers down to a leaf, and
gets the class that is most common there. Beside each node are the rows of each class that reached it.

>>> from core.dataset import bundled
>>> iris = bundled("iris")
>>> tree = grow_tree(iris.features[["petal_length", "petal_width"]], iris.target, max_depth=2)
>>> tree
Tree(depth 2, 3 leaves; 150 rows, 2 features, classes setosa, versicolor, virginica)
  petal_length <= 2.45? [50, 50, 50]
    yes: setosa [50, 0, 0]
    no: petal_width <= 1.75? [0, 50, 50]
      yes: versicolor [0, 49, 5]
      no: virginica [0, 1, 45]
>>> tree.predict([[5.0, 1.5]]).tolist()
['versicolor']

`grow_node` is the whole method, and it grows the trees of small tables. For big jobs the engine finds the
same trees faster.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .candidates import is_small, measure, tied_for_best, try_splits
from .engine import printing
from .engine.arrays import Floats, Ints
from .engine.lockstep import FeatureDraw, Grown, Progress, Sample, batches, grow_in_step, unwatched
from .engine.routes import Routes, answers
from .engine.splits import Rules, Split, Value
from .engine.tree_data import Features, Target, TreeData, encode
from .impurity import Criterion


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

    def __repr__(self) -> str:
        asks = f"{printing.question(self.split)}?" if self.split else "leaf"
        return f"Node({asks}, depth {self.depth}, {printing.counted(self.size, 'row')})"


def best_split(data: TreeData, rows: Ints, features: list[int], rules: Rules) -> Split | None:
    """The split with the highest gain, the first if several. None if these features cannot part the rows."""
    splits = try_splits(data, rows, features, rules)
    return tied_for_best(splits, measure(data, rows, rules))[0] if splits else None


def grow_node(data: TreeData, rows: Ints, rules: Rules, draw: FeatureDraw, depth: int = 0) -> Node:
    """A node for these rows, with all that grows beneath it. `draw()` names the features that it may use."""
    group = measure(data, rows, rules)
    node = Node(depth, group.size, group.answer, float(group.impurity))
    if node.impurity == 0 or depth == rules.max_depth or node.size < 2 * rules.min_leaf:
        return node  # a leaf

    drawn, spare = draw()
    node.drawn = tuple(drawn)
    node.split = best_split(data, rows, drawn, rules)
    while node.split is None and spare:
        node.further += (spare.pop(0),)
        node.split = best_split(data, rows, [node.further[-1]], rules)

    # A split that gains nothing is still made: in XOR, only the second question pays.
    if node.split:
        branches = node.split.divide(data.columns, rows)
        node.children = tuple(grow_node(data, branch, rules, draw, depth + 1) for branch in branches)
    return node


@dataclass(frozen=True, eq=False)
class Tree:
    data: TreeData
    rules: Rules
    rows: Ints  # the training rows, repeats included
    grown: Node | Grown  # the root; or the engine's arrays, which become nodes when somebody looks

    @cached_property
    def root(self) -> Node:
        return self.grown if isinstance(self.grown, Node) else self.grown.unpack(self.data, Node)

    @cached_property
    def routes(self) -> Routes:
        """The same questions as arrays, for sending many rows down at once."""
        return Routes.under(self.grown) if isinstance(self.grown, Node) else self.grown.routes

    @property
    def classes(self) -> list[Any]:
        return self.data.classes

    def predict(self, features: Features) -> NDArray[Any]:
        """Each row's class (its leaf's most common), or number (its leaf's mean)."""
        return self.data.decide(self.outputs(self.data.read(features)))

    def predict_proba(self, features: Features) -> Floats:
        """(rows, classes): the class shares in each row's leaf, in the order of `classes`."""
        return self.data.by_class(self.outputs(self.data.read(features)))

    def outputs(
        self, columns: Floats, convert: Callable[[Floats], Floats] | None = None, max_depth: int | None = None
    ) -> Floats:
        """(k, rows): the `value` of the node where each encoded row ends, after `convert` if given.

        A row ends at a leaf, at `max_depth`, or at a multiway split that has no branch for its category.
        """
        return next(answers(self.data, [self.routes], columns, convert, max_depth))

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

    def __repr__(self) -> str:
        return printing.outline(self)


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
    return grow(data, np.arange(len(data)), rules, every_feature(data), any_order=True)


def every_feature(data: TreeData) -> FeatureDraw:
    """The draw of a tree that is no part of a forest."""
    features = list(range(len(data.names)))
    return lambda: (features, [])


def grow(data: TreeData, rows: Ints, rules: Rules, draw: FeatureDraw, any_order: bool = False) -> Tree:
    """One tree on some rows of an encoded table."""
    return next(grow_each(data, rules, [(rows, draw)], any_order))


def grow_each(
    data: TreeData,
    rules: Rules,
    samples: Iterable[Sample],
    any_order: bool = False,
    progress: Progress = unwatched,
) -> Iterator[Tree]:
    """A tree for each sample of rows and its draw: by `grow_node` if the job is small, or else by the engine.

    `any_order` promises that a tree's draw is the same at every node. `progress` hears how many are done.
    """
    for batch, report in batches(data, samples, progress):
        if is_small([len(rows) for rows, _ in batch], len(data.names)):
            trees = [Tree(data, rules, rows, grow_node(data, rows, rules, draw)) for rows, draw in batch]
        else:
            grown = grow_in_step(data, rules, batch, any_order, report)
            trees = [Tree(data, rules, rows, arrays) for (rows, _), arrays in zip(batch, grown, strict=True)]
        report(1.0)
        yield from trees
