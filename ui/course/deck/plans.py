"""Plans of version 1, which open as decks. A plan names the parts to skip, and has scenes of its own."""

from typing import Any, NamedTuple

from ui.course.deck import model
from ui.course.deck.model import Deck, Slide
from ui.draw import prose
from ui.state import links, registry
from ui.steps import outline
from ui.words.text import Text

VERSION, MOST_SCENES, LONGEST_HEADING = 1, 20, 120
SCENE_MINUTES = 3
MOVED = {"many-entropy": "many_trees", "full-wine": "full_size"}  # the parts in which a plan has these steps


class OwnScene(NamedTuple):
    after: str  # a part
    heading: str
    page: str
    query: dict[str, str]


class Plan(NamedTuple):
    version: int = VERSION
    skipped: tuple[str, ...] = ()
    scenes: tuple[OwnScene, ...] = ()


def _parts(*lessons: str) -> list[str]:
    return [folder.rpartition("/")[2] for lesson in lessons for folder in outline.PARTS[lesson]]


def check(saved: Any) -> Plan:
    """The plan in this JSON. Raises ValueError or TypeError."""
    version, skipped, scenes = saved
    plan, parts = Plan(version, tuple(skipped), tuple(OwnScene(*s) for s in scenes)), _parts(*outline.PARTS)
    if version != VERSION or not set(skipped) <= set(parts) or len(scenes) > MOST_SCENES:
        raise ValueError("not a plan of this version")
    for after, heading, page, query in plan.scenes:
        texts = [heading, *dict(query), *dict(query).values()]
        if not isinstance(query, dict) or not all(isinstance(text, str) for text in texts):
            raise ValueError("not a scene")
        if after not in parts or page not in registry.LESSONS or len(heading) > LONGEST_HEADING:
            raise ValueError("not a scene")
        links.whole(registry.record_of(page), query)
    return plan


def decks(plan: Plan, language: str) -> dict[str, Deck]:
    """One for each lesson that the plan changes. A plan shows every step of a part, the deeper ones too."""
    changed = {*plan.skipped, *(scene.after for scene in plan.scenes)}
    return {
        lesson: Deck(Text("course", language).plain(f"lesson.{lesson}"), tuple(_slides(plan, lesson)))
        for lesson in outline.PARTS
        if changed & set(_parts(lesson))
    }


def _slides(plan: Plan, lesson: str) -> list[Slide]:
    slides = []
    for part in _parts(lesson):
        names = [place.step.name for place in outline.places(lesson) if place.part == part]
        slides += [Slide("step", name, MOVED.get(name, part) not in plan.skipped) for name in names]
        slides += [_scene(i, scene) for i, scene in enumerate(plan.scenes, 1) if scene.after == part]
    return slides


def _scene(number: int, own: OwnScene) -> Slide:
    scene = model.scene_of(links.whole(registry.record_of(own.page), own.query))
    heading = prose.escaped(" ".join(own.heading.split()))
    return Slide("scene", f"own-{number}", heading=heading, minutes=SCENE_MINUTES, scene=scene)
