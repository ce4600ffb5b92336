"""Part 2: from any number to a probability."""

from core.activations import sigmoid
from ui.course.step import Ask, Reveal, Step
from ui.lessons.loss import settings as loss

CURVE = {loss.view: "sigmoid"}

STEPS = (
    Step(
        "sigmoid",
        loss.scene,
        CURVE | {loss.x: 0.0},
        reveals=[Reveal(case={loss.x: 2.0})],
        control=loss.x,
        numbers=lambda t: {"z": loss.x.value, "p": float(sigmoid(loss.x.value))},
    ),
    Step(
        "saturation",
        loss.scene,
        CURVE | {loss.x: 8.0},
        layers=("readout",),
        control=loss.x,
        numbers=lambda t: {"z": loss.x.value, "p": float(sigmoid(loss.x.value))},
        ask=Ask(("below", "above"), lambda: "below" if sigmoid(loss.x.value) < 1 else "above"),
    ),
)
