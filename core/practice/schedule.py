"""When a question comes back: Leitner's boxes.

A miss is due again at once. Each right answer to a question that is due moves it to the next, longer wait.

>>> monday = datetime.fromisoformat("2027-01-04T21:00+07:00")
>>> card = answered(None, True, monday)
>>> card.due_on(monday.tzinfo)
datetime.date(2027, 1, 5)
>>> answered(card, True, monday + timedelta(hours=10)).due_on(monday.tzinfo)
datetime.date(2027, 1, 8)

Days are those of the calendar in the time zone of `now`, which is the student's.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo

WAITS = (0, 1, 3, 7, 14, 30)  # days, for each box. They roughly double, up to a month.
QUESTIONS = 10  # in one review


@dataclass(frozen=True)
class Card:
    """What is known of one question: its box, and when it was put there."""

    box: int
    since: datetime

    def due_on(self, zone: tzinfo | None) -> date:
        return self.since.astimezone(zone).date() + timedelta(WAITS[self.box])

    def is_due(self, now: datetime) -> bool:
        return self.box == 0 or self.due_on(now.tzinfo) <= now.date()


def answered(card: Card | None, right: bool, now: datetime) -> Card:
    """A right answer before the question is due proves little, and changes nothing."""
    if not right:
        return Card(0, now)
    if card is None:
        return Card(1, now)
    return Card(min(card.box + 1, len(WAITS) - 1), now) if card.is_due(now) else card


def later(one: Card, other: Card) -> Card:
    """Of two devices' cards for one question, the one that was answered last. In a tie, the lower box."""
    return max(one, other, key=lambda card: (card.since, -card.box))


def choose(kinds: Sequence[Sequence[str]], cards: Mapping[str, Card], now: datetime) -> list[str]:
    """The questions of one review: those that were missed, then others that are due, then the rest.

    Within each of these the kinds take turns. Of the rest, a kind offers its new questions in the order
    given, and then those that will be due soonest.
    """

    def urgency(name: str) -> tuple[int, date]:
        card = cards.get(name)
        if card is None:
            return 2, date.min
        return 0 if card.box == 0 else 1 if card.is_due(now) else 2, card.due_on(now.tzinfo)

    turn = {name: i for kind in kinds for i, name in enumerate(sorted(kind, key=urgency))}
    return sorted(turn, key=lambda name: (urgency(name)[0], turn[name]))[:QUESTIONS]
