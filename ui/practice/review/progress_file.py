"""A student's progress as a file, which another browser merges with its own. See docs/practice.md."""

import json
from dataclasses import replace

from core.practice import schedule
from core.practice.topics import TOPICS
from ui.host.session import Control
from ui.practice import history
from ui.practice.review import course_progress, questions
from ui.practice.review.course_progress import Newer
from ui.state.links import MAX_FILE

VERSION = 1
NAME = "boundary-lab-progress.json"


class Refused(ValueError):
    """Its argument is the key of the message, in the table `file`."""


def written(course: str) -> str:
    scores = {topic: history.score(topic).value for topic in TOPICS}
    saved = {
        "boundary_lab_progress": VERSION,
        "scores": {topic: share for topic, share in scores.items() if share is not None},
        "cards": {name: history.write_card(card) for name, card in history.cards().items()},
        "course": course_progress.record_of(course_progress.kept(course)),
    }
    return json.dumps(saved, indent=1)


def take_in(data: bytes, course: Control[str]) -> None:
    """All of the file, or none of it. Topics and questions that this app does not have are passed over."""
    if len(data) > MAX_FILE:
        raise Refused("oversized")
    try:
        saved = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise Refused("damaged" if b"boundary_lab_progress" in data else "foreign") from error
    if not isinstance(saved, dict) or "boundary_lab_progress" not in saved:
        raise Refused("foreign")
    try:
        scores, cards, parts = _contents(saved)
        progress = course_progress.merged(course.value, parts)
    except ValueError as error:
        raise Refused("newer" if isinstance(error, Newer) else "damaged") from error

    course.set(progress)
    for topic in scores.keys() & TOPICS.keys():
        history.note_score(topic, scores[topic])
    for name in cards.keys() & questions.lesson_of().keys():
        theirs = replace(cards[name], since=min(cards[name].since, history.now()))  # a clock may be fast
        history.card(name).set(schedule.later(history.card(name).value or theirs, theirs))


def _contents(saved: object) -> tuple[dict[str, float], dict[str, schedule.Card], course_progress.Parts]:
    match saved:
        case {"boundary_lab_progress": int(version)} if version > VERSION:
            raise Newer
        case {"boundary_lab_progress": 1, "scores": dict(scores), "cards": dict(cards), "course": course}:
            if all(map(course_progress.is_share, scores.values())):
                read = {name: history.read_card(str(text)) for name, text in cards.items()}
                return scores, read, course_progress.parts_of(course)
    raise ValueError
