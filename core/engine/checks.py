"""What the chapters accept. Each check returns a clean value, or raises a ValueError that names the cause."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence, Sized
from numbers import Integral, Real
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .arrays import Bools, Floats, Ints

Names = tuple[Hashable, ...] | None  # of a DataFrame's columns; an array has none

LARGEST = 1e150  # the squares of larger numbers overflow, and those of numbers under 1 / LARGEST vanish
MOST_CLASSES = 2000  # their confusion matrix takes 32 MB


def listed(values: Iterable[Any], most: int = 5) -> str:
    """The first few, for a message."""
    values = [value.item() if isinstance(value, np.generic) else value for value in values]
    return ", ".join([*map(repr, values[:most]), *["…"] * (len(values) > most)])


def numbers(values: Any, name: str) -> Floats:
    """Real numbers in any shape. None becomes NaN."""
    try:
        array = np.asarray(values)
        if array.dtype.kind in "cmM":
            raise TypeError(f"it holds {array.dtype}")
        if array.dtype.kind == "O":
            array = np.where(pd.isna(array), np.nan, array)
        return array.astype(float, copy=False)
    except (TypeError, ValueError) as error:
        raise ValueError(f"{name} must hold only numbers, in rows of one length ({error}).") from None


def finite(values: Any, name: str) -> Floats:
    array = numbers(values, name)
    if not np.isfinite(array).all():
        raise ValueError(f"{name} has missing or infinite values: drop those rows first.")
    return array


def squarable(array: Floats, name: str) -> Floats:
    if np.abs(array).max(initial=0) > LARGEST:
        raise ValueError(f"{name} has numbers beyond ±{LARGEST}: change its units.")
    return array


def spread_out(X: Floats) -> Floats:
    """Columns that are constant, or vary by enough to have a variance."""
    widths = np.ptp(X, axis=0)
    if ((widths > 0) & (widths < 1 / LARGEST)).any():
        raise ValueError(f"A column of X varies by less than {1 / LARGEST}: change its units.")
    return X


def column(values: Any, name: str) -> NDArray[Any]:
    """One value for each row, from a flat list or from a table of one column."""
    array = np.asarray(values)
    if array.ndim == 2 and array.shape[1] == 1:
        return array[:, 0]
    if array.ndim != 1:
        raise ValueError(f"{name} must be one column, with a value for each row, not of shape {array.shape}.")
    return array


def same_length(**named: Sized) -> None:
    if len({len(values) for values in named.values()}) > 1:
        lengths = " and ".join(f"{name} has {len(values)}" for name, values in named.items())
        raise ValueError(f"The numbers of rows differ: {lengths}.")


def labels(y: Any) -> Floats:
    """A column of 0 and 1, or of False and True. No other pair says which class is the positive one."""
    y = column(y, "y")
    if pd.isna(y).any():
        raise ValueError("y has missing values: drop those rows first.")
    if not ((y == 0) | (y == 1)).all():
        found = listed(dict.fromkeys(y.tolist()))
        raise ValueError(f"y must hold only 0 and 1, but holds {found}. Pass `y == the_positive_class`.")
    return y.astype(float)


def class_numbers(y: Any) -> Ints:
    """A column of 0, 1, 2 and so on."""
    y = column(y, "labels")
    found = list(dict.fromkeys(y.tolist()))
    if not all(isinstance(k, int | float) and 0 <= k < MOST_CLASSES and k == int(k) for k in found):
        raise ValueError(f"labels must number the classes 0, 1, 2 and so on, but holds {listed(found)}.")
    return y.astype(np.intp)


def examples(X: Any, y: Any) -> tuple[Floats, Floats, Names]:
    """Rows to learn from: X of shape (n, d), y of shape (n,), and X's column names. A flat X is a column."""
    names = tuple(X.columns) if isinstance(X, pd.DataFrame) else None
    if names and len(set(names)) < len(names):
        names = None  # repeated names cannot find their columns again
    X, y = squarable(finite(X, "X"), "X"), squarable(finite(column(y, "y"), "y"), "y")
    if X.ndim == 1:
        X = X[:, np.newaxis]
    if X.ndim != 2 or not len(X):
        raise ValueError(f"X must be a table with at least one row, not of shape {X.shape}.")
    same_length(X=X, y=y)
    return X, y, names


def by_name(table: pd.DataFrame, names: Sequence[Hashable]) -> pd.DataFrame:
    """The columns that a model learned from, in its order. Where one side has no names, positions count."""
    given, wanted, unnamed = list(table.columns), list(names), list(range(len(names)))
    if given == wanted:
        return table
    if missing := [name for name in wanted if name not in table.columns]:
        if len(given) == len(wanted) == len(missing) and unnamed in (given, wanted):
            return table.set_axis(wanted, axis="columns")
        raise ValueError(f"The model learned from columns that these rows lack: {listed(missing)}.")
    chosen = table[wanted]
    if chosen.shape[1] > len(wanted):
        raise ValueError("Two columns have the same name.")
    return chosen


def is_named_row(rows: Any, names: Sequence[Hashable]) -> bool:
    """Whether this is one row taken from a DataFrame, as `frame.iloc[0]` is, and not a column."""
    if not isinstance(rows, pd.Series):
        return False
    return len(names) > 1 or (rows.name != names[0] and isinstance(names[0], str) and names[0] in rows.index)


def new_rows(X: Any, width: int, names: Names) -> Floats:
    """Rows for a fitted model, of shape (..., width). A flat X is one row, or a column for one feature."""
    if names and isinstance(X, pd.DataFrame):
        X = by_name(X, names)
    elif names and is_named_row(X, names):
        X = by_name(X.to_frame().T, names).iloc[0]
    X = finite(X, "X")
    if width == 1 and X.ndim <= 1 and X.shape != (1,):
        X = X[..., np.newaxis]
    if X.shape[-1:] != (width,):
        raise ValueError(f"The model learned from {width} columns, but X has shape {X.shape}.")
    return X


def scored(y: Any, scores: Any) -> tuple[Bools, Floats]:
    """Which rows are positive, and the score of each."""
    actual, scores = labels(y) == 1, numbers(column(scores, "scores"), "scores")
    same_length(y=actual, scores=scores)
    if np.isnan(scores).any():
        raise ValueError("scores has missing values: drop those rows first.")
    return actual, scores


def paired_classes(y: Any, predicted: Any) -> tuple[list[Any], Ints, Ints]:
    """The classes in either column, sorted, and both columns as positions among them."""
    y, predicted = column(y, "y"), column(predicted, "predicted")
    same_length(y=y, predicted=predicted)
    both = [*y.tolist(), *predicted.tolist()]
    if pd.isna(both).any():
        raise ValueError("y and predicted must have no gaps.")
    if len({isinstance(label, str) for label in both}) > 1:
        raise ValueError("y and predicted must both be text, or both be numbers.")
    positions, classes = pd.factorize(np.array(both, dtype=object), sort=True)
    if len(classes) > MOST_CLASSES:
        raise ValueError(f"There are over {MOST_CLASSES:,} different labels: pass classes, not scores.")
    return classes.tolist(), positions[: len(y)], positions[len(y) :]


def logits(values: Any) -> Floats:
    """A score for each class along the last axis. −∞ rules a class out."""
    z = numbers(values, "logits")
    if z.ndim == 0 or z.shape[-1] == 0 or (z.shape[-1] == 1 and z.size > 1):
        raise ValueError(f"logits must have the classes along the last axis, but has shape {z.shape}.")
    if not np.isfinite(z.max(axis=-1)).all():
        raise ValueError("logits has missing or infinite values.")
    return z


def number(value: Any, name: str) -> float:
    if isinstance(value, np.ndarray) and value.size == 1:
        value = value.item()
    if not isinstance(value, Real) or value != value:
        raise ValueError(f"{name} must be a number, not {value!r}.")
    return float(value)


def positive(value: Any, name: str, *, or_zero: bool = False) -> float:
    if not (0 < number(value, name) < np.inf or (or_zero and value == 0)):
        raise ValueError(f"{name} must be finite and {'at least' if or_zero else 'above'} 0, not {value!r}.")
    return float(value)


def whole(value: Any, name: str, least: int) -> int:
    if not isinstance(value, Integral) or int(value) < least:
        raise ValueError(f"{name} must be a whole number, at least {least}, not {value!r}.")
    return int(value)
