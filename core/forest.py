"""A random forest: many trees, each on its own bootstrap and its own draws of features, and their vote.

One deep tree learns the accidents of its sample. Trees that see different rows, and may ask about different
features, have different accidents, and these cancel in the vote. The rows that a tree missed can test it.

>>> from core.dataset import bundled
>>> iris = bundled("iris")
>>> forest = grow_forest(iris.features, iris.target, n_trees=100, seed=0)
>>> forest
Forest(100 trees; 150 rows, 4 features, classes setosa, versicolor, virginica)
>>> flower = [[6.0, 2.9, 4.9, 1.7]]
>>> forest.predict(flower).tolist(), forest.predict_proba(flower).round(2).tolist()
(['versicolor'], [[0.0, 0.58, 0.42]])
>>> forest.oob.right, round(forest.oob_error, 3)
(141, 0.06)
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .aggregation import ballots
from .bootstrap import bootstrap, out_of_bag
from .engine import checks
from .engine.arrays import Floats, Ints
from .engine.lockstep import Progress, Sample, unwatched
from .engine.printing import counted
from .engine.routes import answers
from .engine.splits import Rules
from .engine.tree_data import Features, Target, TreeData, encode
from .impurity import Criterion
from .tree import Tree, grow_each


@dataclass(frozen=True)
class Draws:
    """One tree's draws, fixed by hand. Positions count from 0. Whatever is left out is drawn at random."""

    rows: tuple[int, ...] = ()
    features: tuple[tuple[int, ...], ...] = ()  # for each node that looks for a split, as the tree grows

    def within(self, n_rows: int, n_features: int) -> bool:
        """Whether a table of this size has every row and feature that is named."""
        features_fit = all(drawn and set(drawn) <= set(range(n_features)) for drawn in self.features)
        return features_fit and all(row in range(n_rows) for row in self.rows)


def usual_max_features(n_features: int, regression: bool) -> int:
    """√d for classes and d/3 for a numeric target, rounded down."""
    return max(1, n_features // 3 if regression else math.isqrt(n_features))


def draw_features(d: int, how_many: int, rng: np.random.Generator) -> tuple[list[int], list[int]]:
    """Shuffle the d features. A node tries the first few, and the rest only if those cannot split it."""
    shuffled = list(range(d))
    rng.shuffle(shuffled)
    return shuffled[:how_many], shuffled[how_many:]


def draw_for_tree(
    data: TreeData, max_features: int, per_tree: bool, fixed: Draws, rng: np.random.Generator
) -> Sample:
    """All that chance decides for one tree: its bootstrap, and the features that each node may ask about."""
    rows = bootstrap(len(data), rng)
    if fixed.rows:
        rows = np.sort(np.array(fixed.rows, dtype=np.intp))
    by_hand = iter(fixed.features)

    def draw() -> tuple[list[int], list[int]]:
        drawn, spare = draw_features(len(data.names), max_features, rng)
        if chosen := next(by_hand, None):
            return list(dict.fromkeys(chosen)), [other for other in drawn + spare if other not in chosen]
        return drawn, spare

    if per_tree:  # one draw serves every node, with nothing to fall back on
        once, _ = draw()
        return rows, lambda: (once, [])
    return rows, draw


@dataclass(frozen=True, eq=False)
class Forest:
    data: TreeData
    trees: tuple[Tree, ...]

    @property
    def classes(self) -> list[Any]:
        return self.data.classes

    def predict(self, features: Features) -> NDArray[Any]:
        """The class with most votes, the first if several; or the mean of the trees' numbers."""
        return self.data.decide(self.votes(self.data.read(features)))

    def predict_proba(self, features: Features) -> Floats:
        """(rows, classes): the soft vote, in the order of `classes`."""
        return self.data.by_class(self.shares(self.data.read(features)))

    def votes(self, columns: Floats, max_depth: int | None = None) -> Floats:
        """(k, rows): each class's share of the trees' votes on encoded rows; or their mean number."""
        return np.asarray(sum(self._ask(columns, max_depth, hard=True)) / len(self.trees))

    def shares(self, columns: Floats, max_depth: int | None = None) -> Floats:
        """(k, rows): the mean of the trees' probabilities, or of their numbers."""
        return np.asarray(sum(self._ask(columns, max_depth, hard=False)) / len(self.trees))

    def each_vote(self, columns: Floats, max_depth: int | None = None) -> Floats:
        """(trees, k, rows): 1 for the class that a tree names and 0 for the others; or its number."""
        return np.array(list(self._ask(columns, max_depth, hard=True)))

    @cached_property
    def oob(self) -> Marks:
        """Each training row, judged by only those trees that never saw it."""
        return out_of_bag_test(self.trees)

    @property
    def oob_error(self) -> float | None:
        return self.oob.error

    def _ask(self, columns: Floats, max_depth: int | None, hard: bool) -> Iterator[Floats]:
        routes = [tree.routes for tree in self.trees]
        return answers(self.data, routes, columns, ballots if hard and self.classes else None, max_depth)

    def __repr__(self) -> str:
        return f"Forest({counted(len(self.trees), 'tree')}; {self.data.summary})"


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
    progress: Progress = unwatched,
) -> Iterator[Tree]:
    """The trees as they are ready. `progress` hears the share that is done, every few milliseconds."""
    samples = _samples(data, n_trees, [seed], max_features, per_tree, draws)
    return grow_each(data, rules, samples, per_tree, lambda done: progress(done / n_trees))


def grow_forests(
    data: TreeData,
    rules: Rules,
    n_trees: int,
    seeds: Sequence[int],
    max_features: int | None = None,
    progress: Progress = unwatched,
) -> Iterator[Forest]:
    """The forest of each seed. Small ones grow much faster together than one after another."""
    samples = _samples(data, n_trees, seeds, max_features, per_tree=False, draws=())
    trees = grow_each(data, rules, samples, progress=lambda done: progress(done / (n_trees * len(seeds))))
    return (Forest(data, tuple(islice(trees, n_trees))) for _ in seeds)


def _samples(
    data: TreeData,
    n_trees: int,
    seeds: Sequence[int],
    max_features: int | None,
    per_tree: bool,
    draws: Sequence[Draws],
) -> Iterator[Sample]:
    """Each tree has a random stream of its own, so adding trees keeps the earlier ones."""
    if max_features is None:
        max_features = usual_max_features(len(data.names), regression=not data.classes)
    checks.whole(n_trees, "n_trees", least=1)
    checks.whole(max_features, "max_features", least=1)
    if not all(isinstance(fixed, Draws) for fixed in draws):
        raise ValueError("draws must be a list of Draws(rows, features), one for each tree.")
    if not all(fixed.within(len(data), len(data.names)) for fixed in draws):
        raise ValueError("The draws name a row or a feature that the table does not have.")

    for seed in seeds:
        checks.whole(seed, "seed", least=0)
        for index in range(n_trees):
            fixed = draws[index] if index < len(draws) else Draws()
            yield draw_for_tree(data, max_features, per_tree, fixed, np.random.default_rng([seed, index]))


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

    def __repr__(self) -> str:
        return f"Marks(error {self.error} on {counted(len(self.rows), 'row')})"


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
