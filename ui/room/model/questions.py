"""What a room can be asked, and what is left of a question once it has closed. No words, and no Streamlit."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from core.cases import tallies
from core.cases.tallies import Bar, Poll
from core.practice.questions import Choice, Number
from core.practice.questions import Question as Part
from core.practice.topics import exercise
from ui.room.model.limits import LARGEST_NUMBER, Refusal

YES_NO = ("yes", "no")


class Question(NamedTuple):
    """| `kind` | `name` | Also |
    |---|---|---|
    | `course` | a step | its `options`, and the `right` one |
    | `exercise` | a topic | its `number`, and one `part` or all |
    | `prepared` | a deck's slide | its `options` as they are written, and the `right` one |
    | `choice`, `yes_no` | the lecturer's words | `options`, and perhaps the `right` one |
    | `number` | the lecturer's words | perhaps the `right` number |

    A typed question has a random `number`, since two may have the same words, or none. The hall watches it
    being typed, so it gets its `right` answer only after it has closed.

    `heading`, `words`, `answer` and `seconds` are those of the deck's slide from which it is asked.
    """

    kind: str
    name: str
    options: tuple[str, ...] = ()
    right: str | float | None = None
    number: int = 0
    part: str = ""
    heading: str = ""
    words: str = ""
    answer: str = ""
    seconds: int = 0

    @property
    def has_answer(self) -> bool:
        return self.kind == "exercise" or self.right is not None


class Result(NamedTuple):
    """One closed round of a question. It holds counts, and nothing about any seat."""

    id: str
    question: Question
    asked: float  # seconds since 1970
    seats: int
    answered: int
    bars: tuple[tuple[Bar, ...], ...]  # for each part
    revealed: bool = False  # whether the hall has been shown its right answer


@lru_cache(maxsize=256)
def parts(question: Question) -> tuple[Part, ...]:
    """The boxes or lists of options that a phone fills in, each with its marking."""
    right = question.right
    if question.kind == "exercise":
        every = exercise(question.name, question.number).questions
        return tuple(part for part in every if question.part in ("", part.name))
    if question.kind != "number":
        return (Choice("answer", question.options, [] if right is None else [str(right)]),)
    return (Poll("answer", None, key=right),)


def check(question: Question, name: str, answer: Any) -> None:
    """A room takes options, numbers and row numbers, and never text."""
    match next((part for part in parts(question) if part.name == name), None):
        case None:
            fits = False
        case Choice(options=options):
            fits = answer in options
        case Poll() if isinstance(answer, str):
            fits = bool(re.fullmatch(r"-?\d{1,12}(\.\d+)?(e-\d+)?%", answer))
        case Number() if answer is None:
            fits = question.kind == "exercise"
        case Number():
            fits = isinstance(answer, float) and abs(answer) <= LARGEST_NUMBER
        case rows:
            fits = isinstance(answer, frozenset) and answer <= set(range(1, rows.n + 1))
    if not fits:
        raise Refusal("no_answer")


def count(question: Question, entries: Sequence[Mapping[str, Any]]) -> tuple[tuple[Bar, ...], ...]:
    def bars(part: Part) -> list[Bar]:
        answers = [entry[part.name] for entry in entries if part.name in entry]
        return (
            tallies.tally_estimates(part, answers) if isinstance(part, Poll) else tallies.tally(part, answers)
        )

    return tuple(tuple(bars(part)) for part in parts(question))


def same(one: Question, other: Question) -> bool:
    return one._replace(right=None) == other._replace(right=None)


def rounds_before(result: Result, results: Sequence[Result]) -> list[Result]:
    """The earlier rounds of the same question."""
    return [
        other for other in results if same(other.question, result.question) and other.asked < result.asked
    ]


def _exact(result: Result) -> bool:
    """Records of version 1 hold many estimates as ranges."""
    return all(bar.kind == "is" for bar in result.bars[0])


def to_show(results: Sequence[Result]) -> list[Result]:
    """With estimates in few bars, which are the same in every round of a question."""
    polls: dict[Question, list[Result]] = {}
    for result in results:
        if result.question.kind == "number" and _exact(result):
            polls.setdefault(result.question, []).append(result)
    bars: dict[str, tuple[tuple[Bar, ...], ...]] = {}
    for question, rounds in polls.items():
        spread = tallies.spread(Poll("", None, key=question.right), [result.bars[0] for result in rounds])
        bars |= {result.id: (tuple(own),) for result, own in zip(rounds, spread, strict=True)}
    return [result._replace(bars=bars.get(result.id, result.bars)) for result in results]


def marked(result: Result, question: Question) -> Result:
    """A round of a typed question that now has a right answer. Ranges cannot be marked."""
    if not same(result.question, question) or not _exact(result):
        return result
    entries = [{"answer": bar.answer} for bar in result.bars[0] for _ in range(bar.people)]
    return result._replace(question=question, bars=count(question, entries))
