"""The progress that the course's player keeps, as revision reads and merges it. See docs/course.md."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ui.practice import history
from ui.steps import outline

VERSION = 1

Parts = dict[str, dict[str, Any]]


def is_share(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value <= 1


SOUND: dict[str, Callable[[object], bool]] = {
    "done": lambda value: value is True,
    "answers": lambda value: isinstance(value, str),
    "left": lambda value: isinstance(value, str | int),
    "typed": lambda value: isinstance(value, str),
    "scores": is_share,
    "seen": lambda value: value is True,
}


class Newer(ValueError):
    """A later version of the app wrote it."""


def parts_of(record: object) -> Parts:
    """Raises ValueError unless all of it is sound."""
    match record:
        case {"version": int(version)} if version > VERSION:
            raise Newer
        case {"version": 1, **rest}:
            parts: dict[str, Any] = {name: rest.get(name, {}) for name in SOUND}
            if all(isinstance(part, dict) and all(map(SOUND[n], part.values())) for n, part in parts.items()):
                return parts
    raise ValueError


def record_of(parts: Parts) -> dict[str, object]:
    return {"version": VERSION, **parts}


def kept(text: str) -> Parts:
    """What the browser holds. Like the player, this passes over whatever it cannot read."""
    parts: Parts = {name: {} for name in SOUND}
    with suppress(ValueError, RecursionError):
        match json.loads(text):
            case {"version": 1, **rest}:
                for name, part in rest.items():
                    if name in SOUND and isinstance(part, dict):
                        parts[name] = {key: value for key, value in part.items() if SOUND[name](value)}
    return parts


def merged(text: str, theirs: Parts) -> str:
    """All that either holds. Where they differ, the better score stays, and otherwise our own value."""
    with suppress(json.JSONDecodeError, RecursionError):
        match json.loads(text):
            case {"version": int(version)} if version > VERSION:
                raise Newer
    ours = kept(text)
    both = {name: theirs[name] | ours[name] for name in SOUND}
    both["scores"] = {
        step: max(share, theirs["scores"].get(step, 0)) for step, share in both["scores"].items()
    }
    return text if both == ours else json.dumps(record_of(both), separators=(",", ":"))


def take_in_scores(text: str) -> None:
    """An exercise in the course counts towards its topic."""
    scores = kept(text)["scores"]
    for step in (place.step for place in outline.everything()) if scores else ():
        if step.exercise and scores.get(step.name):
            history.note_score(step.exercise[0], scores[step.name])


def met(text: str) -> set[str]:
    """The names of the cards whose steps the student has been through."""
    parts = kept(text)
    steps = parts["done"].keys() | parts["answers"].keys() | parts["scores"].keys()
    places = [place for place in outline.everything() if place.step.name in steps]
    topics = {history.TOPIC + place.step.exercise[0] for place in places if place.step.exercise}
    return topics | {history.IDEA + place.step.name for place in places}
