"""What a student has achieved: a score for each topic, and a card for each question on the schedule.

The browser keeps each in a slot of its own, so two tabs do not save over each other. The slot's name holds
the format's version, so a later format can stand beside this one.
"""

from datetime import UTC, datetime, timedelta, timezone

import streamlit as st

from core.practice import schedule
from core.practice.schedule import Card
from ui.host.session import Control, mine, visitor
from ui.state.settings import Setting

SLOTS = "review1"  # how the name of each slot begins
TOPIC, IDEA = "topic:", "idea:"  # a card's name is one of these, and then a topic or a step
LONGEST_OFFSET = timedelta(hours=14)  # from UTC, anywhere on earth
LAST_SECOND = 2**32  # of Unix time that a card may hold, in the year 2106


def now() -> datetime:
    """In the student's time zone. A browser reports the minutes by which it is behind UTC."""
    ahead = timedelta(minutes=-(st.context.timezone_offset or 0))
    return datetime.now(timezone(ahead) if abs(ahead) <= LONGEST_OFFSET else UTC).replace(microsecond=0)


def read_card(text: str) -> Card:
    box, second = map(int, text.split())
    if not (0 <= box < len(schedule.WAITS) and 0 <= second <= LAST_SECOND):
        raise ValueError(text)
    return Card(box, datetime.fromtimestamp(second, UTC))


def write_card(card: Card | None) -> str:
    return f"{card.box} {int(card.since.timestamp())}" if card else ""


def _read_share(text: str) -> float:
    if not 0 <= float(text) <= 1:
        raise ValueError(text)
    return float(text)


def card(name: str) -> Control[Card | None]:
    return mine(Setting(None, "browser", read_card, write_card, name=f"card:{name}", page=SLOTS))


def score(topic: str) -> Control[float | None]:
    """The best share of right answers in one of its exercises. At 1 the topic is solved."""
    return mine(Setting(None, "browser", _read_share, name=f"score:{topic}", page=SLOTS))


def cards() -> dict[str, Card]:
    names = visitor().texts_under(card("").setting)
    return {name: kept for name in names if (kept := card(name).value)}


def due() -> int:
    moment = now()
    return sum(kept.is_due(moment) for kept in cards().values())


def note_answer(name: str, right: bool) -> None:
    card(name).set(schedule.answered(card(name).value, right, now()))


def note_score(topic: str, share: float) -> None:
    best = score(topic).value
    if best is None or share > best:
        score(topic).set(float(share))
