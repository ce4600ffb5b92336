"""What a lecturer's browser keeps of a room. The format is in docs/room.md. No Streamlit."""

from typing import Any, NamedTuple

from core.cases.tallies import Bar
from core.practice.topics import TOPICS
from ui.room import limits
from ui.room.questions import Question, Result, parts

VERSION = 1
KINDS = ("course", "exercise", "choice", "yes_no", "number")


class Record(NamedTuple):
    version: int
    secret: str  # empty once the room has ended
    code: str
    opened: float
    results: tuple[Result, ...] = ()
    asking: Question | None = None  # the question that is open


def read(saved: Any) -> Record:
    """The record in this JSON. Raises ValueError or TypeError."""
    version, secret, code, opened, results, asking = saved
    if version != VERSION or len(results) > limits.MOST_ROUNDS:
        raise ValueError("not a room of this version")
    kept = tuple(_result(*result) for result in results)
    return Record(VERSION, str(secret), str(code), _time(opened), kept, asking and _question(*asking))


def _time(seconds: Any) -> float:
    if not 0 <= seconds < 1e11:
        raise ValueError("not a time")
    return float(seconds)


def _question(kind: Any, name: Any, options: Any, right: Any, number: Any, part: Any) -> Question:
    question = Question(kind, str(name), tuple(map(str, options)), right, int(number), str(part))
    if kind not in KINDS or (kind == "exercise" and name not in TOPICS) or not parts(question):
        raise ValueError("not a question")
    return question


def _result(name: Any, question: Any, asked: Any, seats: Any, answered: Any, bars: Any) -> Result:
    counted = tuple(tuple(_bar(*bar) for bar in part) for part in bars)
    result = Result(str(name), _question(*question), _time(asked), int(seats), int(answered), counted)
    if len(counted) != len(parts(result.question)):
        raise ValueError("not a result of this question")
    return result


def _bar(kind: Any, answer: Any, people: Any, right: Any, mistake: Any) -> Bar:
    answer = tuple(answer) if isinstance(answer, list) else answer
    return Bar(str(kind), answer, int(people), bool(right), mistake and str(mistake))
