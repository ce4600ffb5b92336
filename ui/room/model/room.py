"""One room: its seats, what they are doing, and its results. Any thread may call it. No Streamlit."""

import secrets
import threading
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, NamedTuple

from core.cases import class_forest
from core.cases.class_forest import Hand, Stump
from core.cases.point_sets import SIDE
from ui.room.model import limits, questions
from ui.room.model.limits import Refusal
from ui.room.model.questions import Question, Result

Entry = dict[str, Any]  # what one seat has sent, by part. It is replaced, never changed.
WITHDRAWN = object()  # in place of an answer: the box was emptied


@dataclass(frozen=True)
class Activity:
    """| `kind` | An entry holds |
    |---|---|
    | `question` | an answer under the name of each part |
    | `board` | a position under `0`, and one under `1` |
    | `forest` | a `Stump` under `tree` |
    """

    kind: str
    began: float
    question: Question | None = None
    stage: str = "open"  # then "closed", and for a question "revealed"
    id: str = field(default_factory=lambda: secrets.token_hex(6))
    entries: dict[str, Entry] = field(default_factory=dict, repr=False)  # by seat, under the room's lock
    closes: float | None = None  # the end of its countdown. A question that is reopened has none.


class Collection(NamedTuple):
    """The board or the forest, as its lecturer's browser keeps it through a restart."""

    kind: str
    id: str
    began: float
    stage: str
    on_screen: bool
    entries: dict[str, Entry]


class Showing(NamedTuple):
    """The lecturer's scene. It has no query if it rests on their own table."""

    page: str
    query: dict[str, str] | None


@lru_cache(maxsize=2 * limits.MOST_SEATS)
def dealt(activity: str, seat: str) -> tuple[Hand, list[Stump]]:
    """A seat's own bootstrap and features in this forest, and the splits that they allow."""
    hand = class_forest.deal(zlib.crc32(f"{activity} {seat}".encode()))
    return hand, class_forest.stumps(hand)


class Room:
    """`changed(code)` is called whenever the phones have something new to show."""

    def __init__(
        self, code: str, opened: float, clock: Callable[[], float], changed: Callable[[str], None]
    ) -> None:
        self.code, self.opened, self.attended = code, opened, clock()
        self.ended = ""  # or why: "closed" or "expired"
        self.activity: Activity | None = None
        self.showing: Showing | None = None
        self.results: tuple[Result, ...] = ()
        self._clock, self._changed, self._lock = clock, changed, threading.RLock()
        self._seats: dict[str, float] = {}  # for each, the time at which it has its whole burst again
        self._put_away: dict[str, Activity] = {}  # to come back to: by kind, or a question by its id

    # What a seat may do

    @property
    def joined(self) -> int:
        return len(self._seats)

    def join(self, seat: str) -> None:
        with self._lock:
            if seat not in self._seats and self.joined >= limits.MOST_SEATS:
                raise Refusal("room_full")
            self._seats.setdefault(seat, 0.0)

    def leave(self, seat: str) -> None:
        """What it has sent stays."""
        with self._lock:
            self._seats.pop(seat, None)

    def send(self, seat: str, activity_id: str, part: str, value: Any) -> None:
        """Put this in the place of whatever the seat sent for that part before."""
        with self._lock:
            activity = self.activity
            if not activity or activity.id != activity_id or activity.stage != "open":
                raise Refusal("too_late")
            self.join(seat)
            self._spend(seat)
            entry = {name: old for name, old in activity.entries.get(seat, {}).items() if name != part}
            if value is not WITHDRAWN:
                entry[part] = _checked(activity, seat, part, value)
            activity.entries[seat] = entry

    def _spend(self, seat: str) -> None:
        now = self._clock()
        rested = max(self._seats[seat], now) + 1 / limits.ANSWERS_A_SECOND
        if rested - now > (limits.BURST + 0.5) / limits.ANSWERS_A_SECOND:
            raise Refusal("too_fast")
        self._seats[seat] = rested

    # What its lecturer may do

    def entries(self, activity: Activity) -> list[Entry]:
        """In the order of their first arrival."""
        with self._lock:
            return [entry for entry in activity.entries.values() if entry]

    def ask(self, question: Question) -> None:
        with self._lock:
            self.put_away()
            if len(self.results) >= limits.MOST_ROUNDS:
                raise Refusal("too_many_rounds")
            closes = self._clock() + question.seconds if question.seconds else None
            self._turn_to(Activity("question", self._clock(), question, closes=closes))

    def seconds_left(self, activity: Activity) -> float | None:
        return None if activity.closes is None else max(0, activity.closes - self._clock())

    def close_if_due(self) -> None:
        """The lecturer's page calls it each second. Until then, an answer on its way still counts."""
        with self._lock:
            if (activity := self.activity) and self.seconds_left(activity) == 0:
                self.move(activity.id, "closed")

    def begin(self, kind: str, afresh: bool = False) -> None:
        """The board or the forest, as it was left."""
        with self._lock:
            self.put_away()
            left = None if afresh else self._put_away.get(kind)
            self._turn_to(left or Activity(kind, self._clock()))

    def recall(self, result_id: str) -> None:
        """Put a closed question back on the screen."""
        with self._lock:
            self.put_away()
            if result := next((result for result in self.results if result.id == result_id), None):
                asked = self._put_away.get(result.id) or Activity("question", result.asked, id=result.id)
                self._turn_to(replace(asked, question=result.question, stage="closed", closes=None))

    def can_reopen(self, activity: Activity) -> bool:
        """Not after a restart, which leaves a question's counts but not who gave which answer."""
        result = self.result_of(activity)
        return not result or len(self.entries(activity)) >= result.answered

    def move(self, activity_id: str, stage: str) -> None:
        """Close, reveal or reopen. A click that was meant for an earlier activity does nothing."""
        with self._lock:
            if not (activity := self.activity) or activity.id != activity_id:
                return
            if stage != "open":
                self._count(activity)
            elif activity.stage != "open" and not self.can_reopen(activity):
                return
            if stage == "revealed" and (question := activity.question):
                self._keep(
                    *(
                        r._replace(revealed=r.revealed or questions.same(r.question, question))
                        for r in self.results
                    )
                )
            self._turn_to(replace(activity, stage=stage, closes=None))

    def settle(self, activity_id: str, right: str | float) -> None:
        """Name the right answer to a typed question, and reveal it."""
        with self._lock:
            if (activity := self.activity) and activity.id == activity_id and activity.question:
                questions.check(activity.question, "answer", right)
                question = activity.question._replace(right=right)
                self._count(activity)
                self._keep(*(questions.marked(result, question) for result in self.results))
                self.activity = replace(activity, question=question, stage="closed")
                self.move(activity_id, "revealed")

    def put_away(self) -> None:
        """The phones go back to waiting. Answers to a question that is still open are counted, not lost."""
        with self._lock:
            if activity := self.activity:
                if self.entries(activity):
                    self._count(activity)
                if not activity.question or self.result_of(activity):
                    self._put_away[activity.id if activity.question else activity.kind] = activity
                self._turn_to(None)

    def show(self, showing: Showing) -> None:
        first, self.showing = self.showing is None, showing
        if first:  # phones ask for the scene when they are tapped, so later ones need not wake them
            self._changed(self.code)

    def take_back(self, results: Iterable[Result]) -> None:
        """Results that a browser of the lecturer's has kept, and that a restart took from here."""
        with self._lock:
            self._keep(*results, *self.results)

    def collections(self) -> tuple[Collection, ...]:
        with self._lock:
            return tuple(
                Collection(a.kind, a.id, a.began, a.stage, a is self.activity, dict(a.entries))
                for a in map(self._collection, ("board", "forest"))
                if a
            )

    def take_back_collection(self, kept: Collection) -> None:
        """Whatever the room has had since the browser kept it counts for more."""
        with self._lock:
            here = self._collection(kept.kind)
            if here and here.id == kept.id:
                for seat, entry in kept.entries.items():
                    here.entries.setdefault(seat, entry)
            elif not self.ended and (not here or here.began < kept.began):
                back = Activity(kept.kind, kept.began, None, kept.stage, kept.id, dict(kept.entries))
                self._put_away[kept.kind] = back
                if self.activity is here and (here or kept.on_screen):
                    self._turn_to(back)

    def _collection(self, kind: str) -> Activity | None:
        return self.activity if self.activity and self.activity.kind == kind else self._put_away.get(kind)

    def end(self, why: str) -> None:
        with self._lock:
            if not self.ended:
                self.put_away()
                self.ended, self.showing, self._seats, self._put_away = why, None, {}, {}
                self._changed(self.code)

    def result_of(self, activity: Activity) -> Result | None:
        return next((result for result in self.results if result.id == activity.id), None)

    def _count(self, activity: Activity) -> None:
        if activity.question and activity.stage == "open":
            entries = self.entries(activity)
            bars = questions.count(activity.question, entries)
            result = Result(activity.id, activity.question, activity.began, self.joined, len(entries), bars)
            self._keep(*self.results, result)

    def _keep(self, *results: Result) -> None:
        """Of two with the same id, the later stays."""
        by_time = sorted({result.id: result for result in results}.values(), key=lambda result: result.asked)
        self.results = tuple(by_time[: limits.MOST_ROUNDS])

    def _turn_to(self, activity: Activity | None) -> None:
        if not self.ended:
            self.activity = activity
            self._changed(self.code)


def _checked(activity: Activity, seat: str, part: str, value: Any) -> Any:
    if activity.question:
        questions.check(activity.question, part, value)
        return value
    if activity.kind == "board":
        return point(part, value)
    if part == "tree" and isinstance(value, int) and 0 <= value < len(dealt(activity.id, seat)[1]):
        return dealt(activity.id, seat)[1][value]
    raise Refusal("no_answer")


def point(label: str, position: Any) -> tuple[float, float]:
    match label, position:
        case "0" | "1", [int() | float() as x, int() | float() as y] if 0 <= x <= SIDE and 0 <= y <= SIDE:
            return round(float(x), 2), round(float(y), 2)
    raise Refusal("no_answer")
