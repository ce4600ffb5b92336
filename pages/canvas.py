"""A classifier of points in the plane, retrained under the hand."""

import streamlit as st

from core.activations import logit
from core.cases import plane
from core.cases.point_sets import preset
from core.linear import Line
from core.logistic import fit_logistic, gradient, train_logistic
from ui.app import own_table, shell
from ui.kit import lesson, widgets
from ui.kit.prompts import Answer, Question
from ui.lessons.canvas import board, paint, replay, result, settings, tools
from ui.lessons.canvas import sheet as sheets

t = shell.begin(settings.scene)
with lesson.choices():
    view = lesson.views(t, settings.view)
    own = own_table.offer(t, settings.data) == "own"
    model = "line"
    if view != "replay":
        model = widgets.buttons(settings.model, t("model"), lambda m: t.plain(f"models.{m}"), hide_label=True)
    if own:
        lesson.controls_switch(t)
with lesson.controls():
    sheet = (sheets.from_own_table(t) if own else sheets.drawn()) or st.stop()


def show() -> lesson.Explanation:
    fitted = sheets.fit(sheet, model)
    if view == "board":
        board.show(t, sheet, fitted, model)
    elif view == "paint":
        paint.show(t, sheet, fitted)
    else:
        replay.show(t, fitted)
    return lambda: explain(fitted.line)


def explain(line: Line | None) -> None:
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
    counts = sheets.fit(sheet, model).counts(settings.threshold.value)
    return "yes" if counts.right == counts.total else "no", {"right": counts.right, "total": counts.total}


def reveal_threshold() -> Answer:
    level = float(logit(settings.threshold.value))
    return "slides" if level else "stays", {"level": level}


lesson.teach(
    t,
    settings.scene,
    show,
    tries={
        "circles": {settings.points: preset("circles"), settings.model: "polynomial"},
        "spiral": {settings.points: preset("spiral"), settings.model: "forest", settings.depth: 10},
        "diverge": {
            settings.points: preset("overlap"),
            settings.rate: 1.0,
            settings.view: "replay",
            settings.step: 400,
        },
    },
    questions=[
        Question("xor", ["yes", "no"], {settings.points: preset("xor"), settings.steps: 2000}, reveal_xor),
        Question("threshold", ["turns", "slides", "bends"], {settings.threshold: 0.9}, reveal_threshold),
    ],
    toolbar=lambda: tools.toolbar(t, sheet, model),
)
