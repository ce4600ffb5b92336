"""An exercise on softmax."""

from dataclasses import dataclass
from typing import Self

from ..activations import sigmoid, softmax
from .dice import Dice
from .exercise import Exercise
from .questions import Number, Question


@dataclass(frozen=True)
class Softmax(Exercise):
    """One class's share: as it is, after a shift of all the logits, and after doubling them."""

    logits: tuple[float, ...]
    k: int
    shift: int

    @classmethod
    def draw(cls, dice: Dice) -> Self:
        logits = tuple(half / 2 for half in dice.sample(range(-2, 8), 3))
        return cls(logits, dice.integer(0, 2), dice.pick([2, 3, 5, 10]))

    @property
    def shifted(self) -> tuple[float, ...]:
        return tuple(z + self.shift for z in self.logits)

    @property
    def doubled(self) -> tuple[float, ...]:
        return tuple(2 * z for z in self.logits)

    @property
    def suitable(self) -> bool:
        return sum(self.logits) > 0

    @property
    def questions(self) -> tuple[Question, ...]:
        def share(logits: tuple[float, ...]) -> float:
            return float(softmax(logits)[self.k])

        def over_sum(logits: tuple[float, ...]) -> tuple[str, float]:
            return "logits_over_sum", logits[self.k] / sum(logits)

        def alone(logits: tuple[float, ...]) -> tuple[str, float]:
            return "sigmoid_for_softmax", float(sigmoid(logits[self.k]))

        p, first = share(self.logits), [over_sum(self.logits), alone(self.logits)]
        shifted = [*first, alone(self.shifted)]  # whoever knows that a shift is harmless repeats their slip
        doubled = [("scaling_harmless", p), over_sum(self.doubled)]
        return (
            Number("share", p, first),
            Number("shifted", share(self.shifted), [over_sum(self.shifted)], also_wrong=shifted),
            Number("doubled", share(self.doubled), doubled, also_wrong=[alone(self.doubled)]),
        )
