"""One input for a student's function, with all that is needed to judge what comes back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

TOLERANCE = 1e-4  # so that a result may be rounded to four decimals, or clipped by any usual epsilon


@dataclass(frozen=True)
class Trial:
    """Among the `given` arguments a list is an array, a tuple a list of arrays, and a text a name.

    A blank's trials are listed from the smallest up, and the first that fails is shown. A mistake is
    named only if the function gives one of its results on every trial that lists it, so list them all.
    """

    given: Mapping[str, Any]
    right: Sequence[Any] = ()  # several, where a tie may be broken either way
    mistakes: Sequence[tuple[str, Any]] = ()  # a name, and the result that it leads to
    trap: str | None = None  # the mistake that this input is there to catch, whatever it leads to
    tolerance: float = TOLERANCE
    floor: float | None = None  # where an epsilon decides the result: any finite one above this is right
    chance: Mapping[str, Any] | None = None  # of a random function: what its results must have in common
