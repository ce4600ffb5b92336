"""A classifier of points in the plane, retrained under the hand."""

from typing import Any

import streamlit as st

from core import plane
from core.activations import logit
from core.logistic import fit_logistic, gradient, train_logistic
from core.point_sets import preset
from ui import lesson, own_table, shell, widgets
from ui.canvas import board, paint, replay, result, settings, tools
from ui.canvas import sheet as sheets
from ui.scene import PROJECTOR

t = shell.begin(settings.scene)
top = st.container(horizontal=True, horizontal_alignment="distribute")
with top:
    view = lesson.views(t, settings.view)
    own = own_table.offer(t, settings.data) == "own"
    model = "line"
    if view != "replay":
        model = widgets.buttons(settings.model, t("model"), lambda m: t.plain(f"models.{m}"), hide_label=True)

with top.popover(t("more_settings")) if own and PROJECTOR.value else st.container(key="controls"):
    sheet = sheets.from_own_table(t) if own else sheets.drawn()
if sheet is None:
    st.stop()
fitted = sheets.fit(sheet, model)
threshold = settings.threshold.value

with st.container():
    if view == "board":
        board.show(t, sheet, fitted, model)
    elif view == "paint":
        paint.show(t, sheet, fitted)
    else:
        replay.show(t, fitted)
tools.toolbar(t, sheet, model)


def reveal_xor() -> tuple[str, dict[str, Any]]:
    counts = fitted.counts(threshold)
    return "yes" if counts.right == counts.total else "no", {"right": counts.right, "total": counts.total}


def reveal_threshold() -> tuple[str, dict[str, Any]]:
    level = float(logit(threshold))
    return "slides" if level else "stays", {"level": level}


def working() -> None:
    assert sheet is not None
    if line := fitted.line:
        spec = result.weight_spec(sheet)
        terms = {"w1": t.term(line.weights[0], spec), "w2": t.term(line.weights[1], "+" + spec)}
        st.markdown(
            t("words.own" if own else "words.line", rate=settings.rate.value, steps=settings.steps.value)
        )
        st.latex(
            t.latex(
                "formula",
                **terms,
                b=t.term(line.bias, "+" + spec),
                t=threshold,
                level=float(logit(threshold)),
            )
        )
        st.markdown(t("words.threshold"))
    else:
        st.markdown(t(f"words.{model}", degree=settings.degree.value, trees=plane.TREES))
    tools.table(t, sheet)
    tools.export(t, sheet)
    straight = (fit_logistic,) if own else (gradient, train_logistic)
    lesson.source(
        t, *{"line": straight, "polynomial": (plane.powers, plane.polynomial)}.get(model, (plane.trees,))
    )


lesson.prompts(
    t,
    settings.scene,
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
        lesson.Question(
            "xor", ["yes", "no"], {settings.points: preset("xor"), settings.steps: 2000}, reveal_xor
        ),
        lesson.Question(
            "threshold", ["turns", "slides", "bends"], {settings.threshold: 0.9}, reveal_threshold
        ),
    ],
)
lesson.explain(t, working)
