"""From scores to probabilities."""

import numpy as np

from core.activations import softmax
from ui.app.scene import Fresh
from ui.app.text import Text
from ui.kit import lesson
from ui.kit.prompts import Answer, Question
from ui.lessons.softmax import regions, settings, steps

VIEWS = {"steps": steps, "regions": regions}


def choices(t: Text) -> None:
    lesson.views(t, settings.view)


def reveal() -> Answer:
    before, after = softmax(settings.logits.default)[0], softmax(steps.logits())[0]
    outcome = "same" if np.isclose(before, after) else "more" if after > before else "less"
    return outcome, {"before": before, "after": after}


OUTCOMES = ["less", "same", "more"]

LESSON = lesson.Lesson(
    settings.scene,
    lambda t: VIEWS[settings.view.value].show(t),
    choices=choices,
    tries=lambda: {
        "huge": Fresh({settings.logits: (1000.0, 999.0, 998.0)}),
        "two": Fresh({settings.logits: (2.0, 0.0)}),
        "hot": Fresh({settings.temperature: 10.0}),
    },
    questions=lambda t: [
        Question("shift", OUTCOMES, Fresh({settings.shift: 100.0}), reveal),
        Question("scale", OUTCOMES, Fresh({settings.logits: (4.0, 2.0, 0.2)}), reveal),
    ],
)
