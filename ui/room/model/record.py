"""What a lecturer's browser keeps of a room. The format is in docs/room.md. No Streamlit."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from core.cases import class_forest
from core.cases.class_forest import Stump
from core.cases.tallies import Bar
from core.practice.questions import Question as Part
from core.practice.topics import TOPICS
from ui.room.model import limits, questions
from ui.room.model.limits import Refusal
from ui.room.model.questions import Question, Result, parts
from ui.room.model.room import Collection, Entry, point
from ui.state.repaired import Repaired

VERSION = 2
LARGEST = 2_000_000  # bytes of JSON: enough for every seat to give another number in every round
KINDS = ("course", "exercise", "prepared", "choice", "yes_no", "number")
T = TypeVar("T")


class Record(NamedTuple):
    version: int
    secret: str  # empty once the room has ended
    code: str
    opened: float
    results: tuple[Result, ...] = ()
    asking: Question | None = None  # the question that is open
    collections: tuple[Collection, ...] = ()


def read(saved: Any) -> Record:
    """The record in this JSON. Raises ValueError or TypeError, and Repaired if only parts are damaged."""
    version, secret, code, opened, results, asking, collections = _from_1(*saved) if saved[0] == 1 else saved
    if version != VERSION or len(results) > limits.MOST_ROUNDS:
        raise ValueError("not a room of this version")
    damaged: list[object] = []

    def sound(pieces: Any, read_one: Callable[..., T]) -> tuple[T, ...]:
        found = []
        for piece in pieces:
            try:
                found.append(read_one(*piece))
            except Repaired as repaired:
                damaged.append(piece)
                found.append(repaired.value)
            except (ValueError, TypeError, LookupError, Refusal):
                damaged.append(piece)
        return tuple(found)

    question = next(iter(sound([asking] if asking else [], _question)), None)
    kept = sound(results, _result), question, sound(collections, _collection)
    record = Record(VERSION, str(secret), str(code), _time(opened), *kept)
    if damaged:
        raise Repaired(record)
    return record


def _from_1(_: int, secret: Any, code: Any, opened: Any, results: Any, asking: Any) -> list[Any]:
    """Version 1 showed every right answer that it knew, and kept no board or forest."""
    return [VERSION, secret, code, opened, [[*result, True] for result in results], asking, []]


def _time(seconds: Any) -> float:
    if not 0 <= seconds < 1e11:
        raise ValueError("not a time")
    return float(seconds)


def _question(kind: Any, name: Any, options: Any, right: Any, number: Any, part: Any, *own: Any) -> Question:
    heading, words, answer, seconds = own or ("", "", "", 0)
    right = float(right) if isinstance(right, int) else right
    question = Question(kind, str(name), tuple(map(str, options)), right, int(number), str(part))
    question = question._replace(
        heading=str(heading), words=str(words), answer=str(answer), seconds=int(seconds)
    )
    if kind not in KINDS or (kind == "exercise" and name not in TOPICS) or not parts(question):
        raise ValueError("not a question")
    if right is not None:
        questions.check(question, "answer", right)
    return question


def _result(name: Any, asked: Any, time: Any, seats: Any, answered: Any, bars: Any, revealed: Any) -> Result:
    question = _question(*asked)
    counted = tuple(
        tuple(_bar(question, part, *bar) for bar in its_bars)
        for part, its_bars in zip(parts(question), bars, strict=True)
    )
    shown = bool(revealed) and question.has_answer
    result = Result(str(name), question, _time(time), int(seats), int(answered), counted, shown)
    if [bar.mistake for part in counted for bar in part] != [bar[-1] for part in bars for bar in part]:
        raise Repaired(result)
    return result


def _bar(
    question: Question, part: Part, kind: Any, answer: Any, people: Any, right: Any, mistake: Any
) -> Bar:
    """A mistake that the question does not know loses its name."""
    if kind == "is":
        answer = float(answer) if isinstance(answer, int) else answer
        questions.check(question, part.name, frozenset(answer) if isinstance(answer, list) else answer)
    elif kind == "between":
        low, high = answer
        answer = float(low), float(high)
    elif kind != "other":
        raise ValueError("not a bar")
    if not 0 <= people <= limits.MOST_SEATS * limits.MOST_ROUNDS:
        raise ValueError("not a count")
    known = mistake in [name for name, _ in part.named]
    answer = tuple(answer) if isinstance(answer, list) else answer
    return Bar(kind, answer, int(people), bool(right), mistake if known else None)


def _collection(kind: Any, name: Any, began: Any, stage: Any, on_screen: Any, entries: Any) -> Collection:
    read_entry = {"board": _points, "forest": _tree}[kind]
    sent = {str(seat): read_entry(dict(entry)) for seat, entry in dict(entries).items()}
    return Collection(
        kind, str(name), _time(began), "open" if stage == "open" else "closed", bool(on_screen), sent
    )


def _points(entry: Entry) -> Entry:
    return {label: point(label, position) for label, position in entry.items()}


def _tree(entry: Entry) -> Entry:
    feature, threshold, (a, b), (c, d) = entry["tree"]
    feature = range(len(class_forest.wines()[0].names))[feature]
    return {"tree": Stump(feature, float(threshold), (int(a), int(b)), (int(c), int(d)))}
