"""How models print in a notebook: a line or a few, however much they hold. Never use one as a cache key."""

from __future__ import annotations

from collections.abc import Iterable

from .arrays import Floats
from .checks import Names

MOST_TERMS = 6


def few(items: Iterable[object], most: int = MOST_TERMS) -> str:
    shown = list(map(str, items))
    return ", ".join(shown if len(shown) <= most else [*shown[:most], f"… {len(shown) - most} more"])


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def equation(weights: Floats, bias: float, names: Names) -> str:
    """`1.214 x1 - 4.249`"""
    names = names if names and isinstance(names[0], str) else tuple(f"x{j + 1}" for j in range(len(weights)))
    terms = [f"{weight:+.4g} {name}" for weight, name in zip(weights[:MOST_TERMS], names, strict=False)]
    if len(weights) > MOST_TERMS:
        terms.append(f"+… {len(weights) - MOST_TERMS} more")
    first, *rest = [*terms, f"{bias:+.4g}"]
    return " ".join([first.removeprefix("+"), *(f"{term[0]} {term[1:]}" for term in rest)])
