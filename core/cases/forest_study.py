"""Experiments that show why a forest works. Each tree is measured and let go, so memory stays small."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from ..bootstrap import out_of_bag
from ..dataset import Dataset
from ..engine.arrays import Floats
from ..engine.splits import Rules
from ..engine.tree_data import TreeData, encode
from ..forest import Poll, grow_trees, losses, tree_votes, usual_max_features
from ..importance import Importance, importance
from ..tree import Tree, grow_tree

GRID = 80  # cells along each side of a map
AGREEMENT_TREES = 25
REGRESSION_LEAF = 5  # the fewest rows in a leaf of a regression tree, as is usual in a forest


@dataclass(frozen=True, eq=False)
class Study:
    """Trees with no limit of depth, on a table with no missing values. Error is the share wrong, or MSE."""

    table: Dataset
    n_trees: int = 100
    seed: int = 0
    progress: Callable[[float], object] = lambda share: None  # called after each tree, with the share done

    @property
    def regression(self) -> bool:
        return not self.table.classes

    @property
    def rules(self) -> Rules:
        return Rules("mse", min_leaf=REGRESSION_LEAF) if self.regression else Rules("gini")

    def encode(self, table: Dataset) -> TreeData:
        return encode(table.features, table.target, self.regression)

    def trees(self, data: TreeData, max_features: int | None = None) -> Iterator[Tree]:
        for done, tree in enumerate(grow_trees(data, self.rules, self.n_trees, self.seed, max_features), 1):
            yield tree
            self.progress(done / self.n_trees)

    def part(self, index: int, parts: int) -> Study:
        """The same study as one of several in a row, reporting the progress of them all."""
        return replace(self, progress=lambda share: self.progress((index + share) / parts))


@dataclass(frozen=True, eq=False)
class ErrorCurves:
    """Entry i is for the first i + 1 trees."""

    out_of_bag: list[float | None]
    out_of_bag_rows: list[int]
    held_out: list[float]
    single_tree: float  # on the held-out rows: one tree that had every training row and every feature
    n_train: int
    n_test: int


def error_curves(study: Study) -> ErrorCurves:
    train, test = study.table.hold_out()
    data = study.encode(train)
    columns, answers = data.read(test.features), data.read_answers(test.target)
    inside, outside = Poll(data.answers, study.regression), Poll(answers, study.regression)
    oob_errors, oob_rows, held_out = [], [], []
    for tree in study.trees(data):
        inside.add(tree, data.columns, out_of_bag(tree.rows, len(data)))
        outside.add(tree, columns)
        marks = inside.result()
        oob_errors.append(marks.error)
        oob_rows.append(len(marks.rows))
        held_out.append(float(outside.result().losses.mean()))
    single = grow_tree(train.features, train.target, **vars(study.rules))
    single_error = float(losses(single.outputs(columns), answers, study.regression).mean())
    return ErrorCurves(oob_errors, oob_rows, held_out, single_error, len(train), len(test))


@dataclass(frozen=True, eq=False)
class Regions:
    """What the first tree and the whole forest answer over a plane: a class's position, or a number."""

    xs: Floats
    ys: Floats
    tree: Floats  # (ys, xs)
    forest: Floats
    regression: bool

    def change(self, other: Regions) -> tuple[float, float]:
        """For the tree and for the forest: the share of the map that differs, or the mean difference."""
        tree, forest = abs(self.tree - other.tree), abs(self.forest - other.forest)
        if self.regression:
            return float(tree.mean()), float(forest.mean())
        return float((tree > 0).mean()), float((forest > 0).mean())


def regions(study: Study) -> Regions:
    """For a table of exactly two numeric features."""
    data = study.encode(study.table)
    margins = 0.05 * np.ptp(data.columns, axis=1)
    margins[margins == 0] = 0.5
    xs, ys = np.linspace(data.columns.min(axis=1) - margins, data.columns.max(axis=1) + margins, GRID).T
    grid = np.reshape(np.meshgrid(xs, ys), (2, -1))

    votes = (tree_votes(tree, grid) for tree in study.trees(data))
    first = next(votes)
    everyone = sum(votes, first) / study.n_trees
    tree, forest = (v[0] if study.regression else v.argmax(axis=0).astype(float) for v in (first, everyone))
    return Regions(xs, ys, tree.reshape(GRID, GRID), forest.reshape(GRID, GRID), study.regression)


@dataclass(frozen=True)
class Agreement:
    """One small forest, measured on held-out rows."""

    max_features: int
    agreement: float  # how often two trees give the same class; or how their errors correlate
    tree_error: float  # the mean of the trees' own errors
    forest_error: float


def agreement(study: Study) -> list[Agreement]:
    """A small forest for each of several numbers of features per node, from one to all."""
    train, test = study.table.hold_out()
    data = study.encode(train)
    columns, answers = data.read(test.features), data.read_answers(test.target)
    d = len(data.names)
    sizes = sorted(
        {*np.geomspace(1, d, 5).round().astype(int).tolist(), usual_max_features(d, study.regression)}
    )

    results = []
    for index, size in enumerate(sizes):
        trees = replace(study.part(index, len(sizes)), n_trees=AGREEMENT_TREES).trees(data, size)
        votes = np.array([tree_votes(tree, columns) for tree in trees])  # (trees, k, rows)
        own = np.mean([losses(vote, answers, study.regression) for vote in votes])
        together = losses(votes.mean(axis=0), answers, study.regression).mean()
        alike = pairwise_agreement(votes - answers if study.regression else votes)
        results.append(Agreement(size, alike, float(own), float(together)))
    return results


def pairwise_agreement(votes: Floats) -> float:
    """The mean cosine between the votes of two different trees.

    For 0/1 ballots that is the share of rows on which they agree; for errors, their correlation about 0.
    """
    flat = votes.reshape(len(votes), -1)
    lengths = np.linalg.norm(flat, axis=1)
    faultless = np.outer(lengths == 0, lengths == 0)  # two trees with no error at all agree fully
    unit = flat / np.where(lengths == 0, 1, lengths)[:, np.newaxis]
    return float((unit @ unit.T + faultless)[np.triu_indices(len(votes), 1)].mean())


def importance_beside_noise(study: Study) -> Importance:
    """Both importances, with a last column of pure noise that an honest measure scores near 0."""
    features = study.table.features
    noise = pd.DataFrame(np.random.default_rng(study.seed).random(len(features)), features.index)
    # Positions as column names: no name in the table can clash with the noise's.
    numbered = pd.concat([features, noise], axis=1, ignore_index=True)
    measured = importance(study.trees(study.encode(replace(study.table, features=numbered))), study.seed)
    return replace(measured, names=[*features.columns, ""])
