"""Calling a student's function, whatever it does, and comparing what comes back."""

import contextlib
import io
import math
import numbers
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any


class Tuple(list[Any]):
    """Compared as a list, but written in round brackets."""


def plain(value: Any) -> Any:
    """Arrays, tuples and the like as lists, and NumPy numbers as plain ones. Anything odd becomes text."""
    if hasattr(value, "tolist") and not isinstance(value, type):
        value = value.tolist()
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple | range | Iterator):
        return (Tuple if isinstance(value, tuple) else list)(map(plain, value))
    if value is None or isinstance(value, int):
        return value
    return float(value) if isinstance(value, numbers.Real) else repr(value)


def same(got: Any, wanted: Any, tolerance: float) -> bool:
    """Of plain values. A dictionary may hold more than was asked for."""
    if isinstance(wanted, dict):
        return isinstance(got, dict) and all(same(got.get(key), wanted[key], tolerance) for key in wanted)
    if isinstance(wanted, list):
        alike = isinstance(got, list) and len(got) == len(wanted)
        return alike and all(same(got[i], item, tolerance) for i, item in enumerate(wanted))
    if isinstance(wanted, int | float) and isinstance(got, int | float):
        return abs(got - wanted) <= tolerance or (math.isnan(got) and math.isnan(wanted))
    return bool(got == wanted)


def finite(value: Any) -> bool:
    """Whether a plain value is free of NaN and infinity."""
    if isinstance(value, list):
        return all(map(finite, value))
    return not isinstance(value, float) or math.isfinite(value)


def shape(value: Any) -> Any:
    """A plain value without its numbers."""
    return [shape(item) for item in value] if isinstance(value, list) else None


def written(value: Any) -> str:
    """A plain value, with no more digits than a reader needs."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key!r}: {written(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        items = ", ".join(map(written, value))
        return f"({items}{',' * (len(value) == 1)})" if isinstance(value, Tuple) else f"[{items}]"
    return str(round(value, 5) if isinstance(value, float) else value)


@dataclass
class Outcome:
    value: Any = None  # plain
    unwritten: bool = False  # it still returns `...`
    lists: bool = False  # it returned a Python list, alone or in a tuple
    error: Exception | None = None
    changed: bool = False  # whether it wrote into its arguments
    printed: str = ""
    warning: str = ""


def call(function: Callable[..., Any], *arguments: Any) -> Outcome:
    before, printed, outcome = plain(arguments), io.StringIO(), Outcome()
    with warnings.catch_warnings(record=True) as warned, contextlib.redirect_stdout(printed):
        warnings.simplefilter("always")
        try:
            value = function(*arguments)
            outcome.value, outcome.unwritten = plain(value), value is ...
            parts = value if isinstance(value, tuple) else [value]
            outcome.lists = any(isinstance(part, list) for part in parts)
        except Exception as error:
            outcome.error = error
    outcome.changed = not same(plain(arguments), before, 0)
    outcome.printed = printed.getvalue()
    outcome.warning = str(warned[0].message) if warned else ""
    return outcome
