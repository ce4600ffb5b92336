"""Hard against soft votes when one class is rare, over many forests that differ only in their draws."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..engine.tree_data import encode
from ..forest import grow_forests
from .forest_examples import EXAMPLES

FORESTS, TREES = 20, 3


@dataclass(frozen=True)
class Spread:
    """What each forest gives the rare class: its share of the votes, and its mean probability."""

    hard: list[float]
    soft: list[float]


def vote_spread() -> Spread:
    """On the new row of the example `rare`."""
    example = EXAMPLES["rare"]
    data = encode(example.table.features, example.table.target, regression=False)
    asked = data.read(np.array([example.question]))
    forests = list(grow_forests(data, example.rules, TREES, range(FORESTS), example.max_features))
    hard = [float(forest.votes(asked)[1, 0]) for forest in forests]
    return Spread(hard, [float(forest.shares(asked)[1, 0]) for forest in forests])
