"""From a table and a choice of target to the dataset that the lessons take."""

from __future__ import annotations

import numpy as np
import pandas as pd

from ..dataset import Dataset
from .aside import words
from .labels import plain
from .notes import TableError
from .numbers import number_label
from .reader import Table

MAX_CLASSES = 30
TARGET_NAMES = {"target", "label", "class", "outcome", "result", "species", "survived", "nhan", "ket qua"}
YES = {"yes", "y", "true", "positive", "pos", "+", "pass", "passed", "co", "dung", "dau", "do", "dat"}
NO = {"no", "n", "false", "negative", "neg", "-", "fail", "failed", "none", "khong", "sai", "rot", "truot"}


def distinct(table: Table, name: str) -> int:
    return int(table.columns[name].values.nunique())


def looks_like_classes(table: Table, name: str) -> bool:
    """Words are classes. So are two numbers, or up to ten whole numbers that recur."""
    if table.columns[name].kind != "number":
        return True
    known = table.columns[name].values.dropna()
    count = distinct(table, name)
    return count <= 2 or (count <= min(10, len(known) / 2) and bool((known == known.round()).all()))


def suggest_target(table: Table) -> str:
    """A column named like a target; else the last or the first column, if it holds classes."""
    names = [name for name, kind in table.kinds.items() if kind != "aside"] or list(table.columns)
    named = [name for name in reversed(names) if words(name) in TARGET_NAMES]
    ends = [name for name in (names[-1], names[0]) if looks_like_classes(table, name)]
    binary = [name for name in ends if distinct(table, name) == 2]
    if table.columns[names[-1]].values.nunique() == 1:
        return names[-1]  # say that it has one class, rather than quietly learn something else
    return next(iter(named + binary + ends), names[-1])


def suggest_positive(target: pd.Series) -> str:
    """Of two classes: the one that says yes, the larger number, or else the rarer."""
    first, second = (str(label) for label in target.cat.categories)

    def says_yes(label: str) -> int:
        return (plain(label) in YES) - (
            plain(label) in NO or plain(label).startswith(("khong ", "not ", "no "))
        )

    if says_yes(first) != says_yes(second):
        return max(first, second, key=says_yes)
    numbered = pd.to_numeric(pd.Series([first, second]), errors="coerce").notna().all()
    return first if not numbered and (target == first).sum() < (target == second).sum() else second


def to_dataset(
    table: Table, target: str, positive: str | None = None, classes: bool | None = None
) -> Dataset:
    """All the rows, with every column that is not set aside as a feature.

    `classes` says whether a target of numbers names classes or measures a quantity.
    """
    values = table.frame[target]
    count = distinct(table, target)
    if count == 0:
        raise TableError("empty_target", column=target)
    numeric = table.columns[target].kind == "number"
    if count == 1:
        only = values.dropna().iloc[0]
        raise TableError("one_class", column=target, cell=number_label(only) if numeric else only)
    if not numeric or (looks_like_classes(table, target) if classes is None else classes):
        if count > MAX_CLASSES:
            raise TableError("too_many_classes", column=target, count=count, limit=MAX_CLASSES)
        values = _as_classes(table, target)
    features = [name for name, kind in table.kinds.items() if kind != "aside" and name != target]
    if not features:
        raise TableError("no_features", column=target)
    dataset = Dataset(table.frame[features], values)
    if len(dataset.classes) != 2:
        return dataset
    return Dataset(
        dataset.features, values, positive if positive in dataset.classes else suggest_positive(values)
    )


def _as_classes(table: Table, name: str) -> pd.Series:
    if table.columns[name].kind == "aside":
        table = table.with_kind(name, "category")
    values = table.frame[name]
    if values.dtype == "category":
        return values
    levels = np.unique(values.dropna())
    codes = np.where(values.isna(), -1, np.searchsorted(levels, values))
    return pd.Series(
        pd.Categorical.from_codes(codes, pd.Index([number_label(level) for level in levels])), name=name
    )
