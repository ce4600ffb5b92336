"""From scores to probabilities."""

from typing import Any

import numpy as np

from core.activations import softmax
from ui import lesson, shell
from ui.softmax import regions, settings, steps

t = shell.begin(settings.scene)
working = {"steps": steps, "regions": regions}[lesson.views(t, settings.view)].show(t)


def reveal() -> tuple[str, dict[str, Any]]:
    before, after = softmax(settings.logits.default)[0], softmax(steps.logits())[0]
    return "same" if np.isclose(before, after) else "more" if after > before else "less", {
        "before": before,
        "after": after,
    }


OUTCOMES = ["less", "same", "more"]
lesson.prompts(
    t,
    settings.scene,
    tries={
        "huge": {settings.logits: (1000.0, 999.0, 998.0)},
        "two": {settings.logits: (2.0, 0.0)},
        "hot": {settings.temperature: 10.0},
    },
    questions=[
        lesson.Question("shift", OUTCOMES, {settings.shift: 100.0}, reveal),
        lesson.Question("scale", OUTCOMES, {settings.logits: (4.0, 2.0, 0.2)}, reveal),
    ],
)
lesson.explain(t, working)
