"""The sigmoid, and cross-entropy against MSE."""

from typing import Any

from core import losses
from ui import lesson, shell
from ui.loss import compare, race, settings, sigmoid, zero

t = shell.begin(settings.scene)
view = {"compare": compare, "sigmoid": sigmoid, "race": race, "zero": zero}[lesson.views(t, settings.view)]
working = view.show(t)


def reveal_gradient() -> tuple[str, dict[str, Any]]:
    here = losses.compare(settings.z.value, settings.y.value)
    gradient = float(here.squared_error_gradient)
    numbers = {"mse": gradient, "cross_entropy": float(here.cross_entropy_gradient)}
    return "tiny" if abs(gradient) < 0.01 else "large", numbers


def reveal_race() -> tuple[str, dict[str, Any]]:
    quick, slow = (runner.arrived for runner in race.runners())
    answer = "never" if slow is None else "later" if quick and slow > 2 * quick else "together"
    return answer, {"quick": quick, "slow": slow}


lesson.prompts(
    t,
    settings.scene,
    tries={
        "wrong": {settings.z: -10.0},
        "right": {settings.z: 4.0},
        "steep": {settings.view: "sigmoid", settings.w: 4.0},
    },
    questions=[
        lesson.Question("gradient", ["large", "tiny"], {settings.z: -8.0}, reveal_gradient),
        lesson.Question(
            "race",
            ["together", "later", "never"],
            {settings.view: "race", settings.step: settings.step.high},
            reveal_race,
        ),
    ],
)
lesson.explain(t, working)
