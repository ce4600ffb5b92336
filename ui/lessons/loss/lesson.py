"""The sigmoid, and cross-entropy against MSE."""

from core import losses
from ui.app.scene import Fresh
from ui.app.text import Text
from ui.kit import lesson
from ui.kit.prompts import Answer, Question
from ui.lessons.loss import compare, race, settings, sigmoid, zero

VIEWS = {"compare": compare, "sigmoid": sigmoid, "race": race, "zero": zero}


def choices(t: Text) -> None:
    lesson.views(t, settings.view)


def reveal_gradient() -> Answer:
    here = losses.compare(settings.z.value, settings.y.value)
    gradient = float(here.squared_error_gradient)
    numbers = {"mse": gradient, "cross_entropy": float(here.cross_entropy_gradient)}
    return "tiny" if abs(gradient) < 0.01 else "large", numbers


def reveal_race() -> Answer:
    quick, slow = (runner.arrived for runner in race.runners())
    answer = "never" if slow is None else "later" if quick and slow > 2 * quick else "together"
    return answer, {"quick": quick, "slow": slow}


LESSON = lesson.Lesson(
    settings.scene,
    lambda t: VIEWS[settings.view.value].show(t),
    choices=choices,
    tries=lambda: {
        "wrong": Fresh({settings.z: -10.0}),
        "right": Fresh({settings.z: 4.0}),
        "steep": Fresh({settings.view: "sigmoid", settings.w: 4.0}),
    },
    questions=lambda t: [
        Question("gradient", ["large", "tiny"], Fresh({settings.z: -8.0}), reveal_gradient),
        Question(
            "race",
            ["together", "later", "never"],
            Fresh({settings.view: "race", settings.step: settings.step.high}),
            reveal_race,
        ),
    ],
)
