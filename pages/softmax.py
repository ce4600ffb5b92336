"""From scores to probabilities."""

import numpy as np

from core.activations import softmax
from ui.app import shell
from ui.kit import lesson
from ui.kit.prompts import Answer, Question
from ui.lessons.softmax import regions, settings, steps

t = shell.begin(settings.scene)
view = {"steps": steps, "regions": regions}[lesson.views(t, settings.view)]


def reveal() -> Answer:
    before, after = softmax(settings.logits.default)[0], softmax(steps.logits())[0]
    outcome = "same" if np.isclose(before, after) else "more" if after > before else "less"
    return outcome, {"before": before, "after": after}


OUTCOMES = ["less", "same", "more"]
lesson.teach(
    t,
    settings.scene,
    lambda: view.show(t),
    tries={
        "huge": {settings.logits: (1000.0, 999.0, 998.0)},
        "two": {settings.logits: (2.0, 0.0)},
        "hot": {settings.temperature: 10.0},
    },
    questions=[
        Question("shift", OUTCOMES, {settings.shift: 100.0}, reveal),
        Question("scale", OUTCOMES, {settings.logits: (4.0, 2.0, 0.2)}, reveal),
    ],
)
