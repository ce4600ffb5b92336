"""A random forest: many trees, each on its own bootstrap and its own draws of features, and their vote."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .aggregation import ballots
from .bootstrap import bootstrap, out_of_bag
from .engine import checks
from .engine.arrays import Floats, Ints
from .engine.splits import Rules
from .engine.tree_data import Features, Target, TreeData, encode
from .impurity import Criterion
from .tree import FeatureDraw, Tree, grow


@dataclass(frozen=True)
class Draws:
    """One tree's draws, fixed by hand. Positions count from 0. Whatever is left out is drawn at random."""

    rows: tuple[int, ...] = ()
    features: tuple[tuple[int, ...], ...] = ()  # for each node that looks for a split, as the tree grows

    def within(self, n_rows: int, n_features: int) -> bool:
        """Whether a table of this size has every row and feature that is named."""
        features_fit = all(drawn and set(drawn) <= set(range(n_features)) for drawn in self.features)
        return features_fit and set(self.rows) <= set(range(n_rows))


@dataclass(frozen=True, eq=False)
class Marks:
    """A test on rows that the trees did not learn from."""

    rows: Ints  # those on which at least one tree voted
    losses: Floats  # for each: 1 if wrong and 0 if right, or the squared error

    @property
    def error(self) -> float | None:
        """The share wrong, or the MSE. Undefined without rows."""
        return float(self.losses.mean()) if len(self.rows) else None

    @property
    def right(self) -> int:
        return int((self.losses == 0).sum())


class Poll:
    """The votes so far on some rows, or the sum of the trees' numbers, beside the rows' true answers."""

    def __init__(self, answers: Floats, regression: bool) -> None:
        self.answers, self.regression = answers, regression
        self.totals = np.zeros_like(answers)
        self.voters = np.zeros(answers.shape[1])

    def add(self, tree: Tree, columns: Floats, rows: Ints | slice = slice(None)) -> None:
        self.totals[:, rows] += tree_votes(tree, columns[:, rows])
        self.voters[rows] += 1

    def result(self) -> Marks:
        rows = np.flatnonzero(self.voters)
        means = self.totals[:, rows] / self.voters[rows]
        return Marks(rows, losses(means, self.answers[:, rows], self.regression))


@dataclass(frozen=True, eq=False)
class Forest:
    data: TreeData
    trees: tuple[Tree, ...]

    @property
    def classes(self) -> list[Any]:
        return self.data.classes

    def predict(self, features: Features) -> NDArray[Any]:
        """The class with most votes, the first if several; or the mean of the trees' numbers."""
        columns = self.data.read(features)
        return self.data.decide(self._mean(lambda tree: tree_votes(tree, columns)))

    def predict_proba(self, features: Features) -> Floats:
        """(rows, classes): the soft vote, in the order of `classes`."""
        columns = self.data.read(features)
        return self._mean(lambda tree: tree.outputs(columns)).T

    @cached_property
    def oob(self) -> Marks:
        """Each training row, judged by only those trees that never saw it."""
        return out_of_bag_test(self.trees)

    @property
    def oob_error(self) -> float | None:
        return self.oob.error

    def _mean(self, answer: Callable[[Tree], Floats]) -> Floats:
        return np.asarray(sum(map(answer, self.trees)) / len(self.trees))


def tree_votes(tree: Tree, columns: Floats) -> Floats:
    """(k, rows): the tree's one vote on each encoded row, or its number."""
    return tree.outputs(columns, ballots if tree.classes else None)


def losses(outputs: Floats, answers: Floats, regression: bool) -> Floats:
    """For each row, 1 if the leading class is wrong and 0 if it is right; or the squared error."""
    if regression:
        return np.asarray((outputs[0] - answers[0]) ** 2)
    return np.asarray(1 - answers[outputs.argmax(axis=0), np.arange(answers.shape[1])])


def out_of_bag_test(trees: Sequence[Tree]) -> Marks:
    """The out-of-bag result of some trees of one forest, or of a single one."""
    data = trees[0].data
    poll = Poll(data.answers, regression=not data.classes)
    for tree in trees:
        poll.add(tree, data.columns, out_of_bag(tree.rows, len(data)))
    return poll.result()


def usual_max_features(n_features: int, regression: bool) -> int:
    """√d for classes and d/3 for a numeric target, rounded down."""
    return max(1, n_features // 3 if regression else math.isqrt(n_features))


def grow_forest(
    features: Features,
    target: Target,
    n_trees: int = 100,
    seed: int = 0,
    *,
    criterion: Criterion = "gini",
    max_depth: int | None = None,
    multiway: bool = False,
    min_leaf: int = 1,
    max_features: int | None = None,
    per_tree: bool = False,
    draws: Sequence[Draws] = (),
) -> Forest:
    """`max_features` are drawn at every node, or once `per_tree`. `criterion="mse"` is for regression."""
    rules = Rules(criterion, max_depth, multiway, min_leaf)
    data = encode(features, target, regression=criterion == "mse")
    return Forest(data, tuple(grow_trees(data, rules, n_trees, seed, max_features, per_tree, draws)))


def grow_trees(
    data: TreeData,
    rules: Rules,
    n_trees: int,
    seed: int,
    max_features: int | None = None,
    per_tree: bool = False,
    draws: Sequence[Draws] = (),
) -> Iterator[Tree]:
    """One tree at a time. Each has its own random stream, so adding trees keeps the earlier ones."""
    n, d = len(data), len(data.names)
    if max_features is None:
        max_features = usual_max_features(d, regression=not data.classes)
    checks.whole(n_trees, "n_trees", least=1)
    checks.whole(max_features, "max_features", least=1)
    checks.whole(seed, "seed", least=0)
    if not all(fixed.within(n, d) for fixed in draws):
        raise ValueError("The draws name a row or a feature that the table does not have.")

    for index in range(n_trees):
        rng = np.random.default_rng([seed, index])
        fixed = draws[index] if index < len(draws) else Draws()
        rows = bootstrap(n, rng)
        if fixed.rows:
            rows = np.sort(fixed.rows)
        yield grow(data, rows, rules, _feature_draw(d, max_features, per_tree, fixed, rng))


def _feature_draw(d: int, size: int, per_tree: bool, fixed: Draws, rng: np.random.Generator) -> FeatureDraw:
    """Shuffle the d features and take the first `size`. A tree that draws once has none to fall back on."""
    by_hand = iter(fixed.features)

    def draw() -> tuple[list[int], list[int]]:
        shuffled = list(range(d))
        rng.shuffle(shuffled)
        if drawn := next(by_hand, None):
            return list(dict.fromkeys(drawn)), [feature for feature in shuffled if feature not in drawn]
        return shuffled[:size], shuffled[size:]

    if per_tree:
        once, _ = draw()
        return lambda: (once, [])
    return draw
