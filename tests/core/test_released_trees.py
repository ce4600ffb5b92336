"""Links and exercises name their trees by a seed, so a seed must give the same trees in every release.

The fingerprints were taken from release 2c855de. Never update one.
"""

import hashlib

import numpy as np
import pandas as pd
import pytest

from core.dataset import bundled
from core.forest import Draws, grow_forest
from core.tree import grow_tree


def table(name):
    if name in ("small", "tied"):  # few distinct values, so that ties and further draws abound
        rng = np.random.default_rng(1)
        a, b, c, y = rng.integers(3, size=(4, 12 if name == "small" else 200))
        return pd.DataFrame({"a": a / 10, "b": np.array(list("pqr"))[b], "c": c, "d": 1}), y
    data = bundled("penguins", "body_mass_g") if name == "mass" else bundled(name)
    data = data.complete(data.features.columns)
    return data.features, data.target


def fingerprint(trees):
    def record(node):
        split = node.split and (node.split.column, node.split.threshold, node.split.codes)
        return node.depth, node.size, node.drawn, node.further, split, [f"{x:.9g}" for x in node.value]

    whole = [(tree.rows.tolist(), list(map(record, tree.nodes()))) for tree in trees]
    return hashlib.sha256(repr(whole).encode()).hexdigest()[:12]


BY_HAND = [Draws((0, 0, 3, 5, 8), ((3,), (2, 0, 1))), Draws((), ((1, 1),))]
RELEASED = [
    ("iris", {"n_trees": 120}, "f479daa69a39"),
    ("iris", {"criterion": "entropy", "max_depth": 3, "per_tree": True, "seed": 7}, "27f68ae237e3"),
    ("breast_cancer", {"seed": 1}, "be49780ceb05"),
    ("breast_cancer", {"criterion": "entropy", "max_features": 30, "n_trees": 3}, "b87149bc0229"),
    ("penguins", {"max_features": 1}, "8bef1561d5d1"),
    ("penguins", {"multiway": True, "min_leaf": 3, "criterion": "entropy"}, "41783a79adfb"),
    ("mass", {"criterion": "mse", "min_leaf": 5}, "4fdb55c845da"),
    ("mass", {"criterion": "mse", "multiway": True, "n_trees": 4}, "ba466725a295"),
    ("tied", {"draws": BY_HAND}, "d44da5147cc9"),
    ("tied", {"criterion": "mse", "max_features": 1, "multiway": True}, "a778fd816f66"),
    ("small", {"draws": BY_HAND, "n_trees": 5}, "190d4b48e59d"),
    ("small", {"criterion": "mse", "n_trees": 3, "seed": 2}, "bb578ce5f432"),
    ("small", {"criterion": "entropy", "n_trees": 3, "per_tree": True}, "8e327f2581db"),
]


@pytest.mark.parametrize(("name", "options", "released"), RELEASED)
def test_a_seed_gives_the_released_trees(name, options, released):
    options = {"n_trees": 20} | options
    rules = {
        key: options[key] for key in ("criterion", "max_depth", "multiway", "min_leaf") if key in options
    }
    trees = [grow_tree(*table(name), **rules), *grow_forest(*table(name), **options).trees]
    assert fingerprint(trees) == released
