"""The growth of some trees as a list of small steps, and their verdict on a new row."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ..aggregation import Vote, hard_vote, mean, out_of_bag_weights, soft_vote
from ..engine.arrays import Floats
from ..engine.tree_data import Features
from ..forest import Marks, losses, out_of_bag_test
from ..tree import Node, Tree

Stage = Literal["bootstrap", "node", "candidates", "winner", "leaf", "grown", "path", "vote"]


@dataclass(frozen=True)
class Step:
    stage: Stage
    tree: int  # counted from 0
    node: Node | None = None


def steps(trees: Sequence[Tree], bootstrapped: bool) -> list[Step]:
    """For each tree its rows, each node in the order of growth, and the result. Then the new row."""
    found = []
    for index, tree in enumerate(trees):
        if bootstrapped:
            found.append(Step("bootstrap", index))
        for node in tree.nodes():
            stages: tuple[Stage, ...] = ("node", "candidates", "winner") if node.split else ("leaf",)
            found += [Step(stage, index, node) for stage in stages]
        found.append(Step("grown", index))
    found += [Step("path", index) for index in range(len(trees))]
    return [*found, Step("vote", len(trees) - 1)] if bootstrapped else found


def why_leaf(tree: Tree, node: Node) -> Literal["pure", "depth", "small", "inseparable"]:
    if node.impurity == 0:
        return "pure"
    if node.depth == tree.rules.max_depth:
        return "depth"
    return "inseparable" if node.drawn else "small"


def settled(tree: Tree, step: Step) -> set[Node]:
    """The nodes whose question or answer is known at this step."""
    nodes = tree.nodes()
    if step.node is None:
        return set(nodes)
    return set(nodes[: nodes.index(step.node) + (step.stage in ("winner", "leaf"))])


def training_marks(tree: Tree) -> Marks:
    """The tree's result on the very rows that it learned from."""
    outputs = tree.outputs(tree.data.columns[:, tree.rows])
    return Marks(tree.rows, losses(outputs, tree.data.answers[:, tree.rows], regression=not tree.classes))


@dataclass(frozen=True, eq=False)
class Verdict:
    """A new row's way through each tree, and each way to combine the answers."""

    paths: list[list[Node]]
    unseen: list[str]  # features whose value in the new row is a category that the table does not have
    marks: list[Marks]  # each tree's own out-of-bag result
    weights: Floats | None

    @property
    def values(self) -> list[tuple[float, ...]]:
        """Each tree's class shares, or its number alone."""
        return [path[-1].value for path in self.paths]

    @property
    def hard(self) -> Vote:
        return hard_vote(self.values)

    @property
    def soft(self) -> Vote:
        return soft_vote(self.values)

    @property
    def weighted(self) -> Vote | None:
        return None if self.weights is None else hard_vote(self.values, self.weights)

    @property
    def mean(self) -> float:
        return mean([value[0] for value in self.values])

    @property
    def weighted_mean(self) -> float | None:
        return None if self.weights is None else mean([value[0] for value in self.values], self.weights)


def verdict(trees: Sequence[Tree], row: Features) -> Verdict:
    data = trees[0].data
    codes = data.read(row)[:, 0]
    marks = [out_of_bag_test([tree]) for tree in trees]
    return Verdict(
        [tree.path(row) for tree in trees],
        [data.names[feature] for feature in data.categories if codes[feature] < 0],
        marks,
        out_of_bag_weights([mark.error for mark in marks], regression=not data.classes),
    )
