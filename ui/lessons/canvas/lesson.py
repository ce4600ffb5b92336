"""A classifier of points in the plane, retrained under the hand."""

from core.activations import logit
from core.cases import plane
from core.cases.point_sets import preset
from core.linear import Line
from core.logistic import fit_logistic, gradient, train_logistic
from ui.app import own_table
from ui.app.scene import Fresh
from ui.app.text import Text
from ui.kit import excerpt, lesson, widgets
from ui.kit.prompts import Answer, Question
from ui.lessons.canvas import board, paint, replay, result, settings, tools
from ui.lessons.canvas import sheet as sheets


def choices(t: Text) -> None:
    with lesson.choices():
        lesson.views(t, settings.view)
        own_table.offer(t, settings.data)
        if settings.view.value != "replay":
            widgets.buttons(settings.model, t("model"), lambda m: t.plain(f"models.{m}"), hide_label=True)
        if settings.data.value == "own":
            lesson.controls_switch(t)


def show(t: Text) -> lesson.Explanation:
    view = settings.view.value
    model = "line" if view == "replay" else settings.model.value
    with lesson.controls():
        sheet = sheets.from_own_table(t) if settings.data.value == "own" else sheets.drawn()
    if sheet is None:
        return None
    fitted = sheets.fit(sheet, model)
    if view == "board":
        board.show(t, sheet, fitted, model)
    elif view == "paint":
        paint.show(t, sheet, fitted)
    else:
        replay.show(t, fitted)
    if not excerpt.current():
        tools.toolbar(t, sheet, model)
    return lambda: explain(t, sheet, model, fitted.line)


def explain(t: Text, sheet: sheets.Sheet, model: str, line: Line | None) -> None:
    own = sheet.own
    if line:
        spec, threshold = result.weight_spec(sheet), settings.threshold.value
        w1, w2, b = (
            t.term(line.weights[0], spec),
            t.term(line.weights[1], "+" + spec),
            t.term(line.bias, "+" + spec),
        )
        lesson.write(
            t("words.own" if own else "words.line", rate=settings.rate.value, steps=settings.steps.value),
            lesson.formula(t.latex("formula", w1=w1, w2=w2, b=b, t=threshold, level=float(logit(threshold)))),
            t("words.threshold"),
        )
    else:
        lesson.write(t(f"words.{model}", degree=settings.degree.value, trees=plane.TREES))
    tools.table(t, sheet)
    tools.export(t, sheet)
    if model == "line":
        lesson.source(t, *((fit_logistic,) if own else (gradient, train_logistic)))
    else:
        lesson.source(t, *((plane.powers, plane.polynomial) if model == "polynomial" else (plane.trees,)))


def reveal_xor() -> Answer:
    counts = sheets.fit(sheets.drawn(), "line").counts(settings.threshold.value)
    return "yes" if counts.right == counts.total else "no", {"right": counts.right, "total": counts.total}


def reveal_threshold() -> Answer:
    level = float(logit(settings.threshold.value))
    return "slides" if level else "stays", {"level": level}


LESSON = lesson.Lesson(
    settings.scene,
    show,
    choices=choices,
    tries=lambda: {
        "circles": Fresh({settings.points: preset("circles"), settings.model: "polynomial"}),
        "spiral": Fresh({settings.points: preset("spiral"), settings.model: "forest", settings.depth: 10}),
        "diverge": Fresh(
            {
                settings.points: preset("overlap"),
                settings.rate: 1.0,
                settings.view: "replay",
                settings.step: 400,
            }
        ),
    },
    questions=lambda t: [
        Question(
            "xor", ["yes", "no"], Fresh({settings.points: preset("xor"), settings.steps: 2000}), reveal_xor
        ),
        Question(
            "threshold", ["turns", "slides", "bends"], Fresh({settings.threshold: 0.9}), reveal_threshold
        ),
    ],
)
