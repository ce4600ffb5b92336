"""A class's answers to one question, counted into a few bars.

>>> from core.practice.questions import Number
>>> question = Number("p", right=0.88, mistakes=[("sign", 0.12)])
>>> for bar in tally(question, [0.88, 0.881, 0.12, 0.119, 0.12, 2.0]):
...     print(bar.answer, bar.people, bar.right, bar.mistake)
0.12 3 False sign
0.88 2 True None
2.0 1 False None
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ..practice.questions import Choice, Number, Question, judge

MOST_UNNAMED = 3  # wrong answers that get a bar although the marking has no name for them
MOST_BARS = 8  # of estimates


class Bar(NamedTuple):
    kind: str  # "is" one answer, "between" two numbers (the first included), or "other"
    answer: Any  # an option, a number, None for "undefined", or a tuple of rows or of two ends
    people: int
    right: bool = False
    mistake: str | None = None


def tally(question: Question, answers: Sequence[Any]) -> list[Bar]:
    """Options keep their order. Other answers come commonest first, so their place gives nothing away."""
    counts = Counter(_standing_for(question, answer) for answer in answers)
    if isinstance(question, Choice):
        return [_bar(question, option, counts[option]) for option in question.options]
    counts.setdefault(question.accepted[0], 0)
    bars = [_bar(question, answer, people) for answer, people in counts.most_common()]
    rare = [bar for bar in bars if not bar.right and not bar.mistake][MOST_UNNAMED:]
    rest = sum(bar.people for bar in rare)
    return [bar for bar in bars if bar not in rare] + [Bar("other", None, rest)] * bool(rest)


def _standing_for(question: Question, answer: Any) -> Any:
    """Numbers within the tolerance of the right answer, or of a named mistake, count as that one."""
    if not isinstance(question, Number):
        return answer
    known = [*question.accepted, *(value for _, value in question.named)]
    near = (k for k in known if Number("", k, tolerance=question.tolerance).judge(answer).verdict == "right")
    return next(near, answer)


def _bar(question: Question, answer: Any, people: int) -> Bar:
    mark = judge(question, answer)
    plain = tuple(sorted(answer)) if isinstance(answer, frozenset) else answer
    return Bar("is", plain, people, mark.verdict == "right", mark.mistake)


def spread(numbers: Sequence[float], right: Number | None = None) -> list[Bar]:
    """Estimates: each value if there are few, or else round ranges. Any right answers stand apart, first."""
    wrong = sorted(x for x in numbers if not right or right.judge(x).verdict != "right")
    bars = [Bar("is", right.right, len(numbers) - len(wrong), right=True)] if right else []
    if len(set(wrong)) > MOST_BARS:
        return bars + _ranges(wrong)
    bars += [Bar("is", x, people) for x, people in Counter(wrong).items()]
    return sorted(bars, key=lambda bar: bar.answer)


def _ranges(numbers: list[float]) -> list[Bar]:
    """Of sorted numbers. One joker's million must not squeeze all the others into one bar."""
    low, high = numbers[len(numbers) // 10], numbers[-1 - len(numbers) // 10]
    least = max(high - low, abs(high) / 1e4, 1e-6) / (MOST_BARS - 2)
    power = 10.0 ** math.floor(math.log10(least))
    width = next(step * power for step in (1, 2, 5, 10) if step * power >= least)

    def place(x: float) -> int:
        return math.floor(round(x / width, 9))

    counts = Counter(map(place, numbers))
    bars = [
        Bar("between", (round(k * width, 12), round((k + 1) * width, 12)), counts[k])
        for k in range(place(low), place(high) + 1)
    ]
    rest = len(numbers) - people_in(bars)
    return bars + [Bar("other", None, rest)] * bool(rest)


def people_in(bars: Iterable[Bar]) -> int:
    return sum(bar.people for bar in bars)


def share_right(bars: Sequence[Bar]) -> float | None:
    """None if nobody answered, or no answer is the right one."""
    right = [bar for bar in bars if bar.right]
    return people_in(right) / people_in(bars) if right and people_in(bars) else None


def commonest_mistakes(parts: Iterable[Sequence[Bar]]) -> list[tuple[str, int]]:
    """With how many made each. A slip carries into later parts, so it counts where it is commonest."""
    most: Counter[str] = Counter()
    for bars in parts:
        most |= Counter(bar.mistake for bar in bars if bar.mistake for _ in range(bar.people))
    return most.most_common()
