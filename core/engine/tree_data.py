"""A table as the arrays that trees are grown from, with the names needed to read them back."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from . import checks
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
        if isinstance(features, pd.Series) and checks.is_named_row(features, self.names):
            features = features.to_frame().T
        elif not isinstance(features, pd.DataFrame | dict):
            cells = features if isinstance(features, np.ndarray) else np.array(features, dtype=object)
            if cells.ndim < 2:  # one row; or, with a single feature, its column
                cells = cells.reshape((-1, 1) if len(self.names) == 1 else (1, -1))
            if cells.shape[1:] != (len(self.names),):
                raise ValueError(f"The model learned from {len(self.names)} columns, not {cells.shape[1]}.")
            features = pd.DataFrame(cells, columns=self.names)
        return _columns(checks.by_name(_table(features), self.names), self.categories)

    def read_answers(self, target: Target) -> Floats:
        """New targets in the layout of `answers`. A class that training never saw is all zeros."""
        return _answers(_target(target), self.classes)

    def decide(self, outputs: Floats) -> NDArray[Any]:
        """(k, n) scores as class labels, a tie going to the first class; or (1, n) numbers as they are."""
        labels: NDArray[Any] = pd.Index(self.classes).to_numpy()
        return labels[outputs.argmax(axis=0)] if self.classes else np.asarray(outputs[0])


def encode(features: Features, target: Target, regression: bool) -> TreeData:
    """Classes are sorted, unless the target is a pandas category, which has an order of its own."""
    frame, y = _table(features), _target(target)
    if frame.empty or len(frame) != len(y):
        raise ValueError("A tree needs at least one feature, one row, and one target for each row.")
    if not frame.columns.is_unique:
        raise ValueError("Two features have the same name.")
    if y.isna().any():
        raise ValueError("The target has missing values: drop those rows first.")
    if regression and not (y.dtype.kind in "iufb" and y.abs().max() <= LARGEST_TARGET):
        raise ValueError(f"criterion='mse' needs a numeric target within ±{LARGEST_TARGET}.")
    if not regression and y.dtype.kind == "f" and (np.isinf(y) | (y != y.round())).any():
        raise ValueError("The target holds measurements, not classes: use criterion='mse'.")

    names = list(frame.columns)
    categories = {
        j: list(frame[name].unique()) for j, name in enumerate(names) if frame[name].dtype.kind not in "iuf"
    }
    classes = [] if regression else pd.Categorical(y).categories.tolist()
    return TreeData(names, categories, classes, _columns(frame, categories), _answers(y, classes))


def _table(features: Features) -> pd.DataFrame:
    """Numbers are numbers even in an array of objects, which is what a mixed DataFrame's `to_numpy` gives."""
    return pd.DataFrame(features).infer_objects()


def _target(target: Target) -> pd.Series:
    if isinstance(target, pd.DataFrame) and target.shape[1] == 1:
        target = target.iloc[:, 0]
    elif np.ndim(target) != 1:
        target = checks.column(target, "The target")
    return pd.Series(target).infer_objects()


def _columns(frame: pd.DataFrame, categories: dict[int, list[Any]]) -> Floats:
    columns = np.empty(frame.shape[::-1])
    for j, (name, column) in enumerate(frame.items()):
        if j not in categories:
            columns[j] = checks.finite(column, repr(name))
        elif column.hasnans:
            raise ValueError(f"{name!r} has missing or infinite values: drop those rows first.")
        elif column.dtype.kind in "iuf" and all(isinstance(known, str) for known in categories[j]):
            known = checks.listed(categories[j])
            raise ValueError(f"{name!r} holds numbers, but the model learned the categories {known}.")
        else:
            columns[j] = _codes(column, categories[j])
    return columns


def _answers(y: pd.Series, classes: list[Any]) -> Floats:
    if not classes:
        return y.to_numpy(float)[np.newaxis]
    return np.equal.outer(np.arange(len(classes)), _codes(y, classes)).astype(float)


def _codes(values: pd.Series, known: list[Any]) -> list[int]:
    position = {value: code for code, value in enumerate(known)}
    return [position.get(value, UNSEEN) for value in values.tolist()]
