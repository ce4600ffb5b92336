"""Two answers to "which features does the forest rely on?".

One adds up the gains of each feature's splits. The other shuffles a feature, and sees how much worse the
trees then do on rows that they never saw. Both find that an iris is known by its petals.

>>> from core.dataset import bundled
>>> from core.forest import grow_forest
>>> iris = bundled("iris")
>>> found = importance(grow_forest(iris.features, iris.target, n_trees=50).trees)
>>> for name, gained, lost in zip(found.names, found.impurity, found.permutation):
...     print(f"{name:12} {gained:.2f} {lost:.2f}")
sepal_length 0.09 0.03
sepal_width  0.03 0.01
petal_length 0.48 0.34
petal_width  0.40 0.26
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from .bootstrap import out_of_bag
from .engine.arrays import Floats
from .forest import losses
from .tree import Tree


@dataclass(frozen=True, eq=False)
class Importance:
    names: list[str]
    impurity: Floats  # shares that sum to 1, or all 0 if nothing was gained
    permutation: Floats  # the rise in a tree's out-of-bag error, averaged over the trees


def impurity_importance(tree: Tree) -> Floats:
    """Each feature's share of all the gain in the tree, a split counting by the rows that reach it.

    It is measured on the training rows, so it flatters features with many thresholds, even pure noise.
    """
    gained = np.zeros(len(tree.data.names))
    for node in tree.nodes():
        if node.split:
            gained[node.split.column] += node.size * node.gain
    return _shares(gained)


def permutation_importance(tree: Tree, rng: np.random.Generator) -> Floats | None:
    """How much the tree's error on its out-of-bag rows rises when one feature is shuffled among them."""
    data = tree.data
    rows = out_of_bag(tree.rows, len(data))
    if not len(rows):
        return None
    used = sorted({node.split.column for node in tree.nodes() if node.split})

    # The rows as they are, then a copy for each feature in use with that feature shuffled.
    copies = np.tile(rows, len(used) + 1)
    columns = data.columns.take(copies, axis=1)
    for copy, feature in enumerate(used, start=1):
        rng.shuffle(columns[feature, copy * len(rows) : (copy + 1) * len(rows)])
    loss = losses(tree.outputs(columns), data.answers[:, copies], regression=not data.classes)
    errors = loss.reshape(-1, len(rows)).mean(axis=1)

    rise = np.zeros(len(data.names))
    rise[used] = errors[1:] - errors[0]
    return rise


def importance(trees: Iterable[Tree], seed: int = 0) -> Importance:
    """Both measures, averaged over the trees of one forest."""
    rng = np.random.default_rng(seed)
    gained, rises = [], []
    for tree in trees:
        gained.append(impurity_importance(tree))
        if (rise := permutation_importance(tree, rng)) is not None:
            rises.append(rise)
    shares = _shares(np.sum(gained, axis=0))
    return Importance(tree.data.names, shares, np.mean(rises, axis=0) if rises else np.zeros_like(shares))


def _shares(amounts: Floats) -> Floats:
    return amounts / (amounts.sum() or 1)
