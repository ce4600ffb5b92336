"""What the results of a random function must have in common, however it draws them.

Each rule gets the results of many calls. It returns a mistake and a result that shows it, or None.
"""

import math
from collections import Counter
from collections.abc import Callable
from typing import Any

LUCK = 1e-8  # that a right function fails one comparison of shares. A check makes 15 of them.

Fault = tuple[str, Any] | None


def are_positions(rows: Any) -> bool:
    return isinstance(rows, list) and all(type(row) is int for row in rows)


def strays(mean: float, expected: float, count: int) -> bool:
    """Whether a mean of `count` independent numbers from 0 to 1 is too far off for luck, by Hoeffding."""
    return 2 * math.exp(-2 * count * (mean - expected) ** 2) < LUCK


def bootstrap_fault(results: list[Any], n: int, missed: float) -> Fault:
    """`missed` is the share of the rows that a bootstrap leaves out, on average."""
    for rows in results:
        if not are_positions(rows):
            return "not_positions", rows
        if len(rows) != n:
            return "sample_size", rows
        if not set(rows) <= set(range(n)):
            return "no_such_row", rows
    if all(rows == results[0] for rows in results):
        return "not_random", results[0]
    if all(len(set(rows)) == n for rows in results):
        return "no_replacement", results[0]
    drawn, draws = Counter(row for rows in results for row in rows), n * len(results)
    if len(drawn) < n:
        return "row_never_drawn", results[0]
    if strays(1 - sum(len(set(rows)) for rows in results) / draws, missed, len(results)):
        return "draws_linked", results[0]
    uneven = any(strays(count / draws, 1 / n, draws) for count in drawn.values())
    return ("uneven_chances", results[0]) if uneven else None


def split_fault(results: list[Any], y: list[int], held: list[int], size: int) -> Fault:
    """`held` has the labels that the test rows must have, and `size` their number."""
    for parts in results:
        if not (isinstance(parts, list) and len(parts) == 2 and all(map(are_positions, parts))):
            return "not_positions", parts
        train, test = parts
        if sorted(train + test) == sorted(y):
            return "labels_for_positions", parts
        if set(train) & set(test):
            return "rows_in_both", parts
        if sorted(train + test) != list(range(len(y))):
            return "rows_lost", parts
        if len(test) != size:
            return "sets_swapped" if len(train) == size else "test_size", parts
    for parts in results:
        if sorted(y[row] for row in parts[1]) != held:
            return "not_stratified", parts
    return ("not_random", results[0]) if len({frozenset(test) for _, test in results}) == 1 else None


# Each with its number of calls. A thousand show a row of three whose chance is off by a tenth.
RULES: dict[str, tuple[Callable[..., Fault], int]] = {
    "bootstrap": (bootstrap_fault, 1000),
    "split": (split_fault, 100),
}
