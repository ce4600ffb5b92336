"""Numbers and models in few characters. A model's repr leaves much out, so it is no cache key."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from .arrays import Floats
from .checks import Names

if TYPE_CHECKING:
    from ..tree import Node, Tree
    from .splits import Split

MOST_TERMS = 6
MOST_LINES = 15


def few(items: Iterable[object], most: int = MOST_TERMS) -> str:
    shown = list(map(str, items))
    return ", ".join(shown if len(shown) <= most else [*shown[:most], f"… {len(shown) - most} more"])


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def shortest(low: float, high: float) -> float:
    """A number with few decimals in (low, high]."""
    for digits in range(17):
        for near in (high, (low + high) / 2):
            if low < (rounded := round(float(near), digits)) <= high:
                return rounded
    return float(high)


def equation(weights: Floats, bias: float, names: Names) -> str:
    """`1.214 x1 - 4.249`"""
    names = names if names and isinstance(names[0], str) else tuple(f"x{j + 1}" for j in range(len(weights)))
    terms = [f"{weight:+.4g} {name}" for weight, name in zip(weights[:MOST_TERMS], names, strict=False)]
    if len(weights) > MOST_TERMS:
        terms.append(f"+… {len(weights) - MOST_TERMS} more")
    first, *rest = [*terms, f"{bias:+.4g}"]
    return " ".join([first.removeprefix("+"), *(f"{term[0]} {term[1:]}" for term in rest)])


def question(split: Split) -> str:
    if split.threshold is not None:
        return f"{split.feature} <= {split.threshold:.15g}"
    return f"{split.feature} = {split.categories[0]}" if len(split.codes) == 1 else str(split.feature)


def outline(tree: Tree) -> str:
    """A heading, and as many whole levels of the tree as fit in `MOST_LINES`."""
    nodes = tree.nodes()
    depths = sorted(node.depth for node in nodes)
    too_deep = depths[MOST_LINES] if len(nodes) > MOST_LINES else depths[-1] + 1

    def lines(node: Node, branch: str) -> list[str]:
        start = "  " * (node.depth + 1) + branch
        rows = f"[{few(node.counts)}]" if tree.classes else f"({counted(node.size, 'row')})"
        if node.split is None:
            return [
                f"{start}{tree.classes[node.majority] if tree.classes else f'{node.value[0]:.6g}'} {rows}"
            ]
        found = [f"{start}{question(node.split)}? {rows}"]
        if node.depth + 1 == too_deep:
            return [f"{found[0]} …"]
        names = node.split.categories if len(node.split.codes) > 1 else ("yes", "no")
        for name, child in zip(names, node.children, strict=True):
            found += lines(child, f"{name}: ")
        return found

    leaves = counted(sum(node.split is None for node in nodes), "leaf", "leaves")
    return "\n".join([f"Tree(depth {depths[-1]}, {leaves}; {tree.data.summary})", *lines(tree.root, "")])
