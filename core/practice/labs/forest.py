"""The trials of lab 2: a tree and a forest. Wherever splits or votes tie, each of them is right."""

from collections.abc import Callable, Iterable
from itertools import pairwise, product
from typing import Any

import numpy as np

from ...aggregation import Vote
from ...bootstrap import out_of_bag_chance
from ...engine.arrays import Floats, Ints
from ...impurity import Exact, Group, SplitArithmetic, entropy, gini
from ...splits import Rules, try_splits
from .trial import Trial

Cut = tuple[int, float]  # a column and a threshold
Score = Callable[[SplitArithmetic], Exact]


def arithmetic(left: Ints, right: Ints) -> SplitArithmetic:
    """Of the split that leaves these labels on each side."""
    parent, *children = (Group.of_counts(np.bincount(y).tolist()) for y in (np.r_[left, right], left, right))
    return SplitArithmetic(parent, tuple(children))


def gain_mistakes(split: SplitArithmetic) -> list[tuple[str, float]]:
    """Homework is drawn by this list, so it stays."""
    both = sum(child.impurity for child in split.children)
    return [
        ("not_weighted", float(split.parent.impurity - both / 2)),
        ("not_weighted", float(split.parent.impurity - both)),
        ("impurity_for_gain", float(split.remaining)),
    ]


def _best_cuts(X: Floats, y: Ints, score: Score = lambda split: split.gain) -> list[Cut]:
    """All that tie for the highest score."""
    scores: dict[Cut, Exact] = {}
    for split in try_splits(Rules().read(X, y), np.arange(len(y)), list(range(X.shape[1])), Rules()):
        assert split.threshold is not None
        left = X[:, split.column] <= split.threshold
        scores[split.column, split.threshold] = score(arithmetic(y[left], y[~left]))
    return [cut for cut in scores if scores[cut] == max(scores.values())]


def _leaders(labels: Ints) -> list[int]:
    return Vote(tuple(np.bincount(labels))).leaders


def every_tree(X: Floats, y: Ints, depth: int) -> list[Any]:
    """Every tree that some way of breaking ties would grow. A leaf is its class."""
    cuts = _best_cuts(X, y) if depth > 0 and len(set(y)) > 1 else []
    trees = []
    for feature, threshold in cuts:
        goes_left = X[:, feature] <= threshold
        sides = (every_tree(X[rows], y[rows], depth - 1) for rows in (goes_left, ~goes_left))
        question = {"feature": feature, "threshold": threshold}
        trees += [question | {"left": left, "right": right} for left, right in product(*sides)]
    return trees or _leaders(y)


def _gini(y: list[int]) -> Trial:
    counts = np.bincount(y).tolist()
    ones = y.count(1)
    mistakes = [
        ("no_one_minus", 1 - gini(counts)),
        ("counts_for_shares", 1 - sum(count**2 for count in counts)),
        ("entropy_for_gini", entropy(counts)),
        ("two_classes", gini([len(y) - ones, ones])),
        ("two_classes", 1 - (y.count(0) ** 2 + ones**2) / len(y) ** 2),
        ("two_classes", 2 * np.mean(y) * (1 - np.mean(y))),
    ]
    return Trial({"y": y}, [gini(counts)], mistakes)


def _gain(left: list[int], right: list[int]) -> Trial:
    split = arithmetic(np.array(left), np.array(right))
    n, (first, second) = len(left) + len(right), (child.impurity for child in split.children)
    mistakes = [
        *gain_mistakes(split),
        ("gain_sign", -float(split.gain)),
        ("shares_swapped", float(split.parent.impurity - (len(right) * first + len(left) * second) / n)),
    ]
    if len(left) == 1:  # NumPy then adds the two arrays without complaint
        added = gini(np.bincount(np.add(left, right)).tolist())
        mistakes += [("sides_added", float(added - split.remaining * n / size)) for size in (n, len(right))]
    return Trial({"left": left, "right": right}, [split.gain], mistakes)


def _best_split(rows: list[list[float]], labels: list[int]) -> Trial:
    X, y = np.array(rows), np.array(labels)
    best, every = _best_cuts(X, y), _best_cuts(X, y, lambda split: 0)
    useful = _best_cuts(X, y, lambda split: split.gain > 0)
    wrong: dict[str, list[Cut]] = {
        "not_midpoint": [(j, x) for j, at in best for x in _neighbours(X[:, j], at)],
        "not_weighted": _best_cuts(X, y, lambda split: -sum(child.impurity for child in split.children)),
        "lowest_gain": _best_cuts(X, y, lambda split: -split.gain),
        "first_feature": _best_cuts(X[:, :1], y),
        "first_split": [every[0], useful[0]],
        "last_split": [every[-1], useful[-1]],
        "not_sorted": [cut for order in (dict.fromkeys, set) for cut in _unsorted_cuts(X, y, order)],
    }
    return Trial({"X": rows, "y": labels}, best, [(name, cut) for name in wrong for cut in wrong[name]])


def _unsorted_cuts(X: Floats, y: Ints, distinct: Callable[[list[float]], Iterable[float]]) -> list[Cut]:
    """The best, if a column's distinct values are paired in the order in which they come."""
    gains = {
        (j, at): arithmetic(y[column <= at], y[column > at]).gain
        for j, column in enumerate(X.T)
        for at in (sum(pair) / 2 for pair in pairwise(distinct(column.tolist())))
    }
    return [cut for cut in gains if gains[cut] == max(gains.values())]


def _mirrored(tree: Any) -> Any:
    if not isinstance(tree, dict):
        return tree
    return tree | {"left": _mirrored(tree["right"]), "right": _mirrored(tree["left"])}


def _neighbours(values: Floats, threshold: float) -> tuple[float, float]:
    return values[values < threshold].max(), values[values > threshold].min()


def _grow(rows: list[list[float]], labels: list[int], depth: int, trap: str | None = None) -> Trial:
    X, y = np.array(rows), np.array(labels)
    right = every_tree(X, y, depth)
    too_deep = {depth + 1, len(y), len(y) if depth else 0}  # stopped late, never, or never counted down
    mistakes = [
        *(("sides_swapped", _mirrored(tree)) for tree in right),
        *(("too_deep", tree) for deeper in too_deep for tree in every_tree(X, y, deeper)),
        *(("too_shallow", tree) for tree in every_tree(X, y, depth - 1)),
    ]
    return Trial({"X": rows, "y": labels, "depth": depth}, right, mistakes, trap)


def _vote(answers: list[int]) -> Trial:
    counts = np.unique(answers, return_counts=True)[1]
    mistakes = [
        ("votes_averaged", np.mean(answers)),
        ("votes_for_class", counts.max()),
        ("votes_averaged", round(float(np.mean(answers)))),
        ("place_for_class", counts.argmax()),
    ]
    return Trial({"answers": answers}, _leaders(np.array(answers)), mistakes)


def _bootstrap(n: int) -> Trial:
    return Trial({"n": n, "rng": "rng"}, chance={"n": n, "missed": out_of_bag_chance(n)})


def _column(n: int) -> list[list[float]]:
    return [[float(x)] for x in range(1, n + 1)]


def trials() -> dict[str, list[Trial]]:
    two = [[3.0, 1.0], [1.0, 2.0], [4.0, 6.0], [2.0, 8.0]]
    six = [[5.0, 1.0], [1.0, 4.0], [2.0, 2.0], [7.0, 6.0], [2.0, 7.0], [8.0, 3.0]]
    corners, xor = [[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]], [0, 1, 1, 0]
    return {
        "gini": [_gini(y) for y in ([0, 1, 1], [0, 0, 0], [1, 1, 1], [0, 1, 2, 2], [0, 3, 3, 3, 1])],
        "gain": [_gain([0], [1, 1]), _gain([0], [0, 1, 1]), _gain([0, 0, 1], [1, 1, 1, 0, 2])],
        "best_split": [
            _best_split([[1.0], [3.0]], [0, 1]),
            Trial({"X": [[1.0], [1.0]], "y": [0, 1]}, [None], trap="nothing_to_cut"),
            _best_split([[4.0], [1.0], [2.0]], [1, 0, 0]),
            _best_split(two, [0, 0, 1, 1]),
            _best_split(six, [0, 1, 0, 1, 1, 2]),
            _best_split(_column(8), [0, 1, 0, 0, 1, 1, 0, 1]),
            Trial({"X": corners, "y": xor}, _best_cuts(np.array(corners), np.array(xor)), trap="zero_gain"),
        ],
        "grow": [
            _grow(_column(2), [0, 1], 1),
            _grow(_column(2), [1, 1], 1, "pure_node_split"),
            _grow(_column(3), [0, 1, 1], 0, "leaf_not_majority"),
            _grow(_column(3), [0, 0, 1], 0, "leaf_not_majority"),
            _grow(_column(5), [1, 0, 2, 0, 3], 0, "leaf_not_majority"),
            _grow([[1.0]] * 3, [0, 1, 1], 1, "no_split_no_leaf"),
            _grow(_column(3), [0, 1, 0], 1),
            _grow(_column(3), [0, 1, 0], 2),
            _grow(six, [0, 1, 0, 1, 1, 2], 2),
            _grow(corners, xor, 2, "zero_gain"),
        ],
        "bootstrap": [_bootstrap(3), _bootstrap(10)],
        "vote": [
            _vote(answers) for answers in ([0, 1, 1], [1, 0, 0], [7, 7, 4], [0, 5, 0, 5], [3, 3, 4, 5, 9])
        ],
    }
