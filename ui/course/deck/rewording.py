"""A step in the lecturer's words. Its live figures stay, as the marks that our words have: `<<p:.3f>>`."""

import re
from collections.abc import Mapping
from functools import cache

from ui.steps.outline import Place
from ui.words.text import LANGUAGES, PLACEHOLDER, Text, templates

DECIMALS = re.compile(r"\.\d[f%]")


def ours(place: Place, language: str) -> dict[str, str]:
    """The texts that a slide can replace, by its fields."""
    t, asks = place.text(language), place.step.ask
    keys = {"heading": "hook" if asks else "claim", "words": "words", "notes": "notes"}
    keys |= {"answer": "claim"} if asks else {}
    return {field: t.template(place.key(key)) if t.has(place.key(key)) else "" for field, key in keys.items()}


def texts(place: Place, language: str) -> list[str]:
    """All that the step says."""
    return [text for key, text in templates(place.folder, language).items() if key.startswith(place.key(""))]


@cache
def _marks(place: Place) -> set[tuple[str, str]]:
    return {mark for each in LANGUAGES for text in texts(place, each) for mark in PLACEHOLDER.findall(text)}


def marks(place: Place) -> list[str]:
    """One for each live figure of the step."""
    specs = dict(sorted(mark for mark in _marks(place) if "|" not in mark[1]))
    return [f"<<{name}:{spec}>>" if spec else f"<<{name}>>" for name, spec in specs.items()]


def _is_live(place: Place, mark: re.Match[str]) -> bool:
    """One of the step's own, perhaps with another number of decimals."""
    name, spec = mark.groups("")
    return any(name == known and (spec == its or DECIMALS.fullmatch(spec)) for known, its in _marks(place))


def unknown_marks(place: Place, words: str) -> list[str]:
    return [mark[0] for mark in PLACEHOLDER.finditer(words) if not _is_live(place, mark)]


def filled(place: Place, t: Text, words: str, numbers: Mapping[str, object]) -> str:
    """Markdown. A mark that the step does not know stays as it was typed."""
    return t.fill_marks(words, numbers, lambda mark: _is_live(place, mark))
