"""Accuracy, precision, recall and F1 on imbalanced data."""

from core.cases.rare_illness import population
from core.metrics import Confusion, confusion, sweep
from ui.app import own_table
from ui.app.scene import Fresh
from ui.app.text import Text
from ui.kit import lesson
from ui.kit.prompts import Answer, Question
from ui.lessons.metrics import result, settings, sources, views


def choices(t: Text) -> None:
    with lesson.choices():
        lesson.views(t, settings.view)
        own_table.offer(t, settings.data)
        lesson.controls_switch(t)


def show(t: Text) -> lesson.Explanation:
    view, data = settings.view.value, settings.data.value
    picture, panel = lesson.stage()
    with lesson.controls():
        if view == "cost":
            views.choose_costs(t)
        source = sources.BY_NAME[data](t)
    if source is None:
        return None
    now = views.show(t, view, source, picture, panel).at(source.threshold_now)

    def explain() -> None:
        lesson.write(lesson.formula(result.formulas(t, now)), t(f"words.{view}"))
        lesson.source(t, Confusion, confusion, sweep)

    return explain


def counts_with(ill: int) -> Confusion:
    people = population(ill, settings.quality.value)
    return confusion(people.y, people.scores, settings.threshold.value)


def reveal_lazy() -> Answer:
    counts = counts_with(settings.ill.value)
    return "high" if counts.right > 0.9 * counts.total else "half", {"accuracy": counts.accuracy}


def reveal_prevalence() -> Answer:
    before, after = (counts_with(ill).precision or 0 for ill in (settings.ill.default, settings.ill.value))
    return "rises" if after > before else "same", {"before": before, "after": after}


LESSON = lesson.Lesson(
    settings.scene,
    show,
    choices=choices,
    tries=lambda: {
        "nobody": Fresh({settings.threshold: 1.0}),
        "everybody": Fresh({settings.threshold: 0.0}),
        "cancer": Fresh({settings.data: "cancer", settings.view: "cost"}),
    },
    questions=lambda t: [
        Question("lazy", ["zero", "half", "high"], Fresh({settings.threshold: 1.0}), reveal_lazy),
        Question("prevalence", ["falls", "same", "rises"], Fresh({settings.ill: 40}), reveal_prevalence),
    ],
)
