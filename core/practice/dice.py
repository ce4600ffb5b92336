"""Random draws that come out the same on every machine."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Built on `Random.random` alone, the one stream that Python promises never to change.

    NumPy makes no such promise for its generators, and nor does Python for `choice` and `sample`.
    """

    def __init__(self, seed: str) -> None:
        self._random = Random(seed).random

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self._random() * len(options))]

    def integer(self, low: int, high: int) -> int:
        """Both ends can come up."""
        return self.pick(range(low, high + 1))

    def integers(self, n: int, low: int, high: int) -> tuple[int, ...]:
        return tuple(self.integer(low, high) for _ in range(n))

    def sample(self, options: Sequence[T], n: int) -> tuple[T, ...]:
        """n of the options, without replacement."""
        return tuple(sorted(options, key=lambda _: self._random())[:n])
