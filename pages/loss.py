"""The sigmoid, and cross-entropy against MSE."""

from core import losses
from ui.app import shell
from ui.kit import lesson
from ui.kit.prompts import Answer, Question
from ui.lessons.loss import compare, race, settings, sigmoid, zero

t = shell.begin(settings.scene)
view = {"compare": compare, "sigmoid": sigmoid, "race": race, "zero": zero}[lesson.views(t, settings.view)]


def reveal_gradient() -> Answer:
    here = losses.compare(settings.z.value, settings.y.value)
    gradient = float(here.squared_error_gradient)
    numbers = {"mse": gradient, "cross_entropy": float(here.cross_entropy_gradient)}
    return "tiny" if abs(gradient) < 0.01 else "large", numbers


def reveal_race() -> Answer:
    quick, slow = (runner.arrived for runner in race.runners())
    answer = "never" if slow is None else "later" if quick and slow > 2 * quick else "together"
    return answer, {"quick": quick, "slow": slow}


lesson.teach(
    t,
    settings.scene,
    lambda: view.show(t),
    tries={
        "wrong": {settings.z: -10.0},
        "right": {settings.z: 4.0},
        "steep": {settings.view: "sigmoid", settings.w: 4.0},
    },
    questions=[
        Question("gradient", ["large", "tiny"], {settings.z: -8.0}, reveal_gradient),
        Question(
            "race",
            ["together", "later", "never"],
            {settings.view: "race", settings.step: settings.step.high},
            reveal_race,
        ),
    ],
)
