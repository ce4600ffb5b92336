"""A table as the arrays that trees are grown from, with the names needed to read them back."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .arrays import Floats, Ints

Features = pd.DataFrame | NDArray[Any]
Target = pd.Series | NDArray[Any] | list[Any]

UNSEEN = -1  # the code of a category that the training table does not have
LARGEST_TARGET = 1e100  # beyond this, sums of squares overflow


@dataclass(frozen=True, eq=False)
class TreeData:
    """n rows, d features and k classes."""

    names: list[str]
    categories: dict[int, list[Any]]  # of each categorical feature, in order of first appearance
    classes: list[Any]  # none for a numeric target
    columns: Floats  # (d, n); a category is its position in `categories`
    answers: Floats  # (k, n), 1 for the row's class and 0 for the others; or (1, n), the target itself

    @cached_property
    def labels(self) -> Ints:
        """Each row's class, as its position in `classes`."""
        return np.asarray(self.answers.argmax(axis=0))

    @cached_property
    def _sorted(self) -> tuple[Floats, Ints, list[Ints]]:
        """All the columns sorted, end to end; the row of each value; and, by column, each row's place."""
        order = self.columns.argsort(kind="stable")
        places = order.argsort() + len(self) * np.arange(len(order))[:, np.newaxis]
        return np.sort(self.columns).ravel(), order.ravel(), list(places)

    def sort(self, rows: Ints, features: list[int]) -> tuple[Floats, Ints]:
        """(features, rows): these rows' values in rising order, and the row that each came from."""
        values, origins, places = self._sorted
        chosen = np.array([places[feature][rows] for feature in features])
        chosen.sort()  # sorting places is several times quicker than an argsort of values
        return values[chosen], origins[chosen]

    def __len__(self) -> int:
        return int(self.columns.shape[1])

    def read(self, features: Features) -> Floats:
        """New rows in the layout of `columns`. A DataFrame's columns are found by name."""
        if not isinstance(features, pd.DataFrame):
            features = pd.DataFrame(features, columns=self.names)
        return _columns(features, self.names, self.categories)

    def read_answers(self, target: Target) -> Floats:
        """New targets in the layout of `answers`. A class that training never saw is all zeros."""
        return _answers(pd.Series(target), self.classes)

    def decide(self, outputs: Floats) -> NDArray[Any]:
        """(k, n) scores as class labels, a tie going to the first class; or (1, n) numbers as they are."""
        labels: NDArray[Any] = pd.Index(self.classes).to_numpy()
        return labels[outputs.argmax(axis=0)] if self.classes else np.asarray(outputs[0])


def encode(features: Features, target: Target, regression: bool) -> TreeData:
    """Classes are sorted, unless the target is a pandas category, which has an order of its own."""
    frame, y = pd.DataFrame(features), pd.Series(target)
    if frame.empty or len(frame) != len(y):
        raise ValueError("A tree needs at least one feature, one row, and one target for each row.")
    if not frame.columns.is_unique:
        raise ValueError("Two features have the same name.")
    if y.isna().any():
        raise ValueError("The target has missing values: drop those rows first.")
    if regression and not (y.dtype.kind in "iufb" and y.abs().max() <= LARGEST_TARGET):
        raise ValueError(f"criterion='mse' needs a numeric target within ±{LARGEST_TARGET}.")
    if not regression and y.dtype.kind == "f" and (y != y.round()).any():
        raise ValueError("The target holds measurements, not classes: use criterion='mse'.")

    names = list(frame.columns)
    categories = {
        j: list(frame[name].unique()) for j, name in enumerate(names) if frame[name].dtype.kind not in "iuf"
    }
    classes = [] if regression else pd.Categorical(y).categories.tolist()
    return TreeData(names, categories, classes, _columns(frame, names, categories), _answers(y, classes))


def _columns(frame: pd.DataFrame, names: list[str], categories: dict[int, list[Any]]) -> Floats:
    columns = np.empty((len(names), len(frame)))
    for j, name in enumerate(names):
        column = frame[name]
        columns[j] = _codes(column, categories[j]) if j in categories else column.to_numpy(float)
        if column.hasnans or not np.isfinite(columns[j]).all():
            raise ValueError(f"{name!r} has missing or infinite values: drop those rows first.")
    return columns


def _answers(y: pd.Series, classes: list[Any]) -> Floats:
    if not classes:
        return y.to_numpy(float)[np.newaxis]
    return np.equal.outer(np.arange(len(classes)), _codes(y, classes)).astype(float)


def _codes(values: pd.Series, known: list[Any]) -> list[int]:
    position = {value: code for code, value in enumerate(known)}
    return [position.get(value, UNSEEN) for value in values.tolist()]
