"""The order of the course: its lessons, their parts, and where each step stands."""

from dataclasses import dataclass
from functools import cache
from importlib import import_module

from ui.lessons.step import Step
from ui.words.text import Text

# Each part is a folder under `ui`, with its words and a `steps.py`. Its name is the folder's.
PARTS = {
    "logistic": (
        "steps/logistic/yes_or_no",
        "steps/logistic/sigmoid",
        "steps/logistic/loss",
        "steps/logistic/boundary",
        "steps/logistic/softmax",
        "steps/logistic/metrics",
        "steps/logistic/logistic_summary",
    ),
    "forest": (
        "steps/forest/one_tree",
        "steps/forest/weakness",
        "steps/forest/many_trees",
        "steps/forest/sunburn",
        "steps/forest/combining",
        "steps/forest/full_size",
        "steps/forest/forest_summary",
    ),
    "applied": (
        "steps/applied/honest_score",
        "steps/applied/scale",
        "steps/applied/restraint",
        "steps/applied/reading",
        "steps/applied/many_classes",
        "steps/applied/which_model",
    ),
}


@dataclass(frozen=True)
class Place:
    lesson: str
    folder: str
    step: Step

    @property
    def part(self) -> str:
        return self.folder.rpartition("/")[2]

    @property
    def query(self) -> dict[str, str]:
        """What follows `/learn?`."""
        return {"lesson": self.lesson, "step": self.step.name}

    def text(self, language: str) -> Text:
        return Text(self.folder, language, beside=self.step.settings.folder)

    def key(self, word: str) -> str:
        return f"step.{self.step.name}.{word}"

    def heading(self, language: str) -> str:
        """Plain text that gives no answer away."""
        t = self.text(language)
        return t.plain(self.key("hook" if self.step.ask else "claim"))


@cache
def places(lesson: str) -> tuple[Place, ...]:
    return tuple(
        Place(lesson, folder, step)
        for folder in PARTS[lesson]
        for step in import_module(f"ui.{folder.replace('/', '.')}.steps").STEPS
    )


def everything() -> list[Place]:
    return [place for lesson in PARTS for place in places(lesson)]


def find(name: str) -> Place | None:
    return _by_name().get(name)


@cache
def _by_name() -> dict[str, Place]:
    return {place.step.name: place for place in everything()}


@cache
def taught_in(page: str, view: str) -> tuple[dict[str, str], str]:
    """The start of the first part that draws this view, or else this page; and the nearest exercise."""
    drawn = [place for place in everything() if place.step.settings.page == page]
    if not drawn:
        return {}, ""
    here = next((place for place in drawn if place.step.settings.texts().get("view", "") == view), drawn[0])
    whole = places(here.lesson)
    part = [place for place in whole if place.part == here.part]
    topics = (place.step.exercise[0] for place in (*part, *whole) if place.step.exercise)
    return part[0].query, next(topics, "")


def step_for(topic: str, mistake: str | None) -> Place | None:
    """The step that clears up this mistake of a practice topic, or else the first that teaches the topic."""
    teaching = [
        place for place in everything() for entry in place.step.clears if entry.split(".")[0] == topic
    ]
    named = [
        place for wish in (f"{topic}.{mistake}", topic) for place in teaching if wish in place.step.clears
    ]
    return next(iter(named + teaching), None)
