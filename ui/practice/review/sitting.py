"""The review in hand. The browser keeps it, so a reload or another tab carries on with it."""

import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple

from core.practice import schedule
from core.practice.dice import Dice
from ui.host.session import mine
from ui.practice import history, scoring
from ui.practice.review import course_progress, questions
from ui.practice.review.questions import Asked
from ui.practice.saved_answers import SavedAnswers, Texts
from ui.state.settings import remembered
from ui.steps import exercises


class Sitting(NamedTuple):
    asked: Sequence[Asked] = ()
    given: Sequence[Texts] = ()  # for each question that has been marked
    at: int = 0  # the question on show. After the last come the results.
    is_open: bool = False

    @property
    def question(self) -> Asked | None:
        return self.asked[self.at] if self.is_open and self.at < len(self.asked) else None

    @property
    def is_marked(self) -> bool:
        return self.at < len(self.given)


def _sitting(kept: Any) -> Sitting:
    asked, given, at, is_open = kept
    found = Sitting(
        [Asked(str(card), int(number)) for card, number in asked],
        [{str(box): str(text) for box, text in dict(texts).items()} for texts in given],
        int(at),
        bool(is_open),
    )
    known = all(card in questions.lesson_of() for card, _ in found.asked)
    if not (known and 0 <= found.at <= len(found.given) <= len(found.asked)):
        raise ValueError(kept)
    return found


CURRENT = mine(remembered(Sitting(), _sitting, "sitting").but(page=history.SLOTS))
typed = SavedAnswers("review", schedule.QUESTIONS)


def item(asked: Asked) -> str:
    return scoring.item(asked.card, asked.number)


def start(lessons: Sequence[str], course: str) -> None:
    if CURRENT.value.is_open:  # a second tap
        return
    tried = {
        history.TOPIC + topic for topic in exercises.lesson_of() if history.score(topic).value is not None
    }
    met, dice = course_progress.met(course) | tried, Dice(secrets.token_hex())
    asked = questions.draw(lessons, met, history.cards(), CURRENT.value.asked, history.now(), dice)
    CURRENT.set(Sitting(asked, is_open=True))


def hand_in(asked: Asked) -> None:
    """Each question is marked once."""
    now = CURRENT.value
    if now.question != asked or now.is_marked:
        return
    given = typed[item(asked)]
    share = scoring.share_right(asked.parts, given)
    history.note_answer(asked.card, share == 1)
    if asked.topic:
        history.note_score(asked.topic, share)
    CURRENT.set(now._replace(given=[*now.given, given]))


def move_on(asked: Asked) -> None:
    now = CURRENT.value
    if now.question == asked and now.is_marked:
        CURRENT.set(now._replace(at=now.at + 1))


def stop() -> None:
    """To the results of what has been answered, if anything has."""
    now = CURRENT.value
    if now.question:
        done = len(now.given)
        CURRENT.set(Sitting(now.asked[:done], now.given, done, is_open=done > 0))


def close() -> None:
    if not CURRENT.value.question:
        CURRENT.set(CURRENT.value._replace(is_open=False))
