"""A deck as the player takes it: just like a lesson."""

import zlib
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import lru_cache, partial
from importlib import import_module

from ui.course import compile as compiling
from ui.course import lesson as lessons
from ui.course.compile import Json
from ui.course.deck import advice, model, rewording
from ui.course.deck.model import Deck, Slide
from ui.draw import markup, prose
from ui.draw.picture import Layers, Picture, Unfit
from ui.lessons.step import Reveal, Step
from ui.state.cache import Once, Progress
from ui.state.record import Record
from ui.state.settings import Setting
from ui.steps.outline import Place
from ui.words.text import Rendered, Text

MINUTES = {"title": 0.5, "text": 1, "scene": 1.5, "question": 2}  # as for a step of the same sort
LONGEST_LABEL = 80  # of the words that stand for a missing heading in a list
MOST_KEPT = 200  # compiled slides, for all visitors together: a class opens the same deck


def lesson(
    deck: Deck,
    language: str,
    only: Collection[str] | None = None,
    notes: bool = True,
    pictures: Mapping[str, str] | None = None,
    progress: Progress = lambda share: None,
) -> Json:
    """As `lesson.lesson`. Without `pictures`, the player looks for them in the browser."""
    played, entries = advice.played(deck), list[Json]()
    for done, slide in enumerate(played):
        progress(done / len(played))
        entry = listed(slide, deck, language)
        if not slide.place and entries:
            entry["part"] = entries[-1]["part"]
        if only is None or slide.name in only:
            entry["packed"] = packed(slide, deck, language)
        if notes and only is None:
            ours = rewording.ours(slide.place, language)["notes"] if slide.place else ""
            entry["notes"] = prose.paragraphs(slide.notes.strip() or ours)
        entries.append(entry)
    used = {slide.picture for slide in played}
    return lessons.of_slides(name_of(deck), title_of(deck, language), language, entries) | {
        "pictures": {name: address for name, address in (pictures or {}).items() if name in used}
    }


def name_of(deck: Deck) -> str:
    """Under it a reader's place is kept."""
    return f"deck-{zlib.crc32(deck.title.encode()):x}"


def title_of(deck: Deck, language: str) -> str:
    return deck.title.strip() or Text("course/deck", language).plain("untitled")


def estimate(slide: Slide) -> float:
    return slide.place.step.minutes if slide.place else MINUTES[slide.kind]


def heading(slide: Slide, deck: Deck, language: str) -> str:
    """Plain text that gives no answer away."""
    own = prose.plain(_heading(slide, _recap(slide, deck), language) if slide.place else slide.heading)
    if slide.place:
        return own or slide.place.heading(language)
    words = prose.plain(slide.words)
    start = words if len(words) <= LONGEST_LABEL else words[:LONGEST_LABEL].rstrip() + "…"
    return own or start or Text("course/deck", language).plain(f"kind.{slide.kind}")


def listed(slide: Slide, deck: Deck, language: str) -> Json:
    if slide.place:
        entry = lessons.listed(slide.place, language)
    else:
        reveals = len(_scene(slide.name, slide.scene).reveals) if slide.scene else 0
        entry = {
            "name": slide.name,
            "part": "",
            "reveals": reveals,
            "asks": slide.can_be_asked,
            "exercise": False,
        }
    minutes = slide.minutes or estimate(slide)
    return entry | {"heading": heading(slide, deck, language), "minutes": minutes, "deeper": False}


def appearance(slide: Slide, deck: Deck) -> tuple[Slide, tuple[str, ...]]:
    """All that the compiled slide depends on, apart from the language."""
    return slide._replace(shown=True, notes="", minutes=0, seconds=0), _recap(slide, deck)


def packed(slide: Slide, deck: Deck, language: str) -> str:
    slide, recap = appearance(slide, deck)
    if slide.place and slide == Slide("step", slide.name) and recap == slide.place.step.recap:
        return lessons.packed(slide.place, language)
    once = _once(slide, recap, language)
    return once.result(lambda: compiling.packed(_compiled(slide, recap, language)))


@lru_cache(MOST_KEPT)
def _once(slide: Slide, recap: tuple[str, ...], language: str) -> Once:
    return Once(slide.name)


def _recap(slide: Slide, deck: Deck) -> tuple[str, ...]:
    return advice.recap(slide.place, deck) if slide.place else ()


def _heading(slide: Slide, recap: tuple[str, ...], language: str) -> str:
    """In place of ours, if any. A summary's own counts its sentences, so a shortened one cannot keep it."""
    if slide.place:
        unnamed = "summary" * (recap != slide.place.step.recap)
    else:
        unnamed = "kind.question" * (slide.kind == "question")
    return slide.heading.strip() or (unnamed and Text("course/deck", language)(unnamed))


def _compiled(slide: Slide, recap: tuple[str, ...], language: str) -> Json:
    if place := slide.place:
        reworded = partial(rewording.filled, place, place.text(language), slide.words)
        shown = replace(place, step=replace(place.step, recap=recap))
        compiled = compiling.slide(shown, language, reworded if slide.words.strip() else None)
    else:
        step = _scene(slide.name, slide.scene) if slide.scene else Step(slide.name)
        compiled = compiling.slide(Place("", "course", step), language, lambda numbers: slide.words)
        compiled |= {
            "own": slide.kind,
            "picture": slide.picture and {"name": slide.picture, "alt": slide.alt},
        }
    if slide.kind == "question":
        compiled["ask"] = _question(slide, language)
        compiled["views"][0]["words"][0] += markup.macro("course/deck/pieces.html.jinja", "choices")(
            [(prose.line(choice), choice == slide.right_choice) for choice in slide.choices]
        )
    first = prose.line(_heading(slide, recap, language))
    if first and compiled["ask"]:
        compiled["ask"]["hook"] = first
    last = prose.line(slide.answer.strip()) if place and place.step.ask else first
    return compiled | {"claim": last or compiled["claim"]}


def _question(slide: Slide, language: str) -> Json:
    t, reason = Text("course", language), prose.paragraphs(slide.answer)

    def verdict(choice: str) -> str:
        outcome = "predicted_right" if choice == slide.right_choice else "predicted_wrong"
        return prose.paragraphs(t(outcome, said=Rendered(choice), why="")) + reason

    return {
        "question": prose.paragraphs(slide.words),
        "options": [
            {"id": str(i), "label": prose.line(choice), "verdict": verdict(choice)}
            for i, choice in enumerate(slide.choices, 1)
        ],
        "right": str(slide.choices.index(slide.right_choice) + 1) if slide.right_choice else "",
        "answer": reason,
    }


@lru_cache(MOST_KEPT)
def _scene(name: str, scene: str) -> Step:
    settings = model.record_in(scene)
    page = import_module(f"ui.lessons.{settings.page}.picture")

    def picture(s: Record, t: Text, layers: Layers) -> Picture:
        if rests_on_an_upload(s):
            raise Unfit(Text("course/deck", t.language)("refused.own_table"))
        drawn: Picture = page.picture(s, t, layers)
        return drawn

    reveals = [Reveal(case=case) for case in page.then(settings)] if hasattr(page, "then") else []
    return Step(name, settings, picture, page.LAYERS, reveals, control=Setting(None))


def rests_on_an_upload(settings: Record) -> bool:
    return settings.texts().get("data") == "own"
