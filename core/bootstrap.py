"""Sampling with replacement, and the rows that it misses. Rows are counted from 0.

Drawing n times from n rows, and putting each back, gives a table that might have been: some rows come twice,
and about a third never come. Those are "out of bag", and can test a tree that was grown on the others.

>>> drawn = [0, 1, 2, 4, 4, 5]
>>> times_drawn(drawn, 6)
array([1, 1, 1, 0, 2, 1])
>>> out_of_bag(drawn, 6)
array([3])
>>> round(out_of_bag_chance(6), 3), round(out_of_bag_chance(1000), 3)
(0.335, 0.368)
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from .engine.arrays import Ints

OUT_OF_BAG_LIMIT = float(np.exp(-1))  # what `out_of_bag_chance` tends to


def bootstrap(n: int, rng: np.random.Generator) -> Ints:
    """n draws from n rows, sorted."""
    return np.sort(rng.integers(n, size=n, dtype=np.intp))


def times_drawn(rows: Sequence[int] | Ints, n: int) -> Ints:
    """How often each of the n rows is among `rows`."""
    return np.bincount(rows, minlength=n)


def out_of_bag(rows: Sequence[int] | Ints, n: int) -> Ints:
    """Those of the n rows that were never drawn."""
    return np.flatnonzero(times_drawn(rows, n) == 0)


def out_of_bag_chance(n: int) -> float:
    """A row escapes one draw with chance 1 − 1/n, and must escape all n."""
    return (1 - 1 / n) ** n
