"""A lesson as the player takes it: its slides, each packed by itself. Ours are compiled once."""

from collections.abc import Collection, Sequence
from functools import cache

from ui.course import compile as compiling
from ui.course.compile import Json
from ui.draw import prose
from ui.draw.style import GREY, faint
from ui.state.cache import Once, Progress
from ui.steps import outline
from ui.steps.outline import Place
from ui.words.text import Text, templates

# What Streamlit's theme gives a chart on a page. Text takes the page's colour through the style sheet.
_AXIS = {"gridcolor": faint(GREY, 0.25), "linecolor": faint(GREY, 0.25), "zerolinecolor": faint(GREY, 0.5)}
TEMPLATE = {
    "paper_bgcolor": "rgba(0,0,0,0)",
    "plot_bgcolor": "rgba(0,0,0,0)",
    "font": {"family": '"Source Sans", system-ui, sans-serif', "color": GREY},
    "xaxis": _AXIS | {"showgrid": False},
    "yaxis": _AXIS,
}


def lesson(
    name: str,
    language: str,
    only: Collection[str] | None = None,
    notes: bool = True,
    progress: Progress = lambda share: None,
) -> Json:
    """With `only`, the other slides are listed but not compiled."""
    t, names = Text("course", language), list(outline.PARTS)
    later = names[names.index(name) + 1 :]
    places, slides = outline.places(name), []
    for done, place in enumerate(places):
        progress(done / len(places))
        entry = listed(place, language)
        if only is None or place.step.name in only:
            entry["packed"] = packed(place, language)
        if notes and only is None:
            entry["notes"] = prose.paragraphs(place.text(language)(place.key("notes")))
        slides.append(entry)
    return of_slides(name, t.plain(f"lesson.{name}"), language, slides) | {
        "following": next(iter(later), None)
    }


def of_slides(name: str, title: str, language: str, slides: Sequence[Json]) -> Json:
    words = {
        key.removeprefix("ui."): text
        for key, text in templates("course", language).items()
        if key.startswith("ui.")
    }
    return {
        "name": name,
        "title": title,
        "language": language,
        "words": words,
        "template": TEMPLATE,
        "slides": slides,
    }


def listed(place: Place, language: str) -> Json:
    """All that the player needs to move through a slide, and to name it."""
    step = place.step
    return {
        "name": step.name,
        "part": place.text(language).plain("part"),
        "heading": place.heading(language),
        "minutes": step.minutes,
        "deeper": step.deeper,
        "reveals": len(step.reveals),
        "asks": bool(step.ask),
        "exercise": bool(step.exercise),
        "lab": place.lesson if step.code or step.recap else "",
    }


def packed(place: Place, language: str) -> str:
    once = _once(place.step.name, language)
    return once.result(lambda: compiling.packed(compiling.slide(place, language)))


@cache
def _once(step: str, language: str) -> Once:
    return Once(step)
