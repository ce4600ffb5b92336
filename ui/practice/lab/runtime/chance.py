"""What the results of a random function must have in common, however it draws them.

Each rule gets the results of many calls. It returns a mistake and a result that shows it, or None.
"""

from collections.abc import Callable
from typing import Any

CALLS = 100  # a right function then fails by bad luck less than once in 10^40 checks

Fault = tuple[str, Any] | None


def are_positions(rows: Any) -> bool:
    return isinstance(rows, list) and all(type(row) is int for row in rows)


def bootstrap_fault(results: list[Any], n: int) -> Fault:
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
    return ("row_never_drawn", results[0]) if len(set().union(*results)) < n else None


def split_fault(results: list[Any], y: list[int], held: list[int], size: int) -> Fault:
    """`held` has the labels that the test rows must have, and `size` their number."""
    for parts in results:
        if not (isinstance(parts, list) and len(parts) == 2 and all(map(are_positions, parts))):
            return "not_positions", parts
        train, test = parts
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


RULES: dict[str, Callable[..., Fault]] = {"bootstrap": bootstrap_fault, "split": split_fault}
