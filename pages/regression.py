"""Why a straight line and a 0.5 cut fail on yes/no labels."""

from typing import Any

import streamlit as st

from core.linear import Line, fit_least_squares
from core.logistic import CLOSEST, fit_logistic
from core.outlier import HOURS
from ui import lesson, own_table, shell, widgets
from ui.components.scrubber import scrubber
from ui.plot import plot
from ui.regression import frames, settings
from ui.regression import study as studies

t = shell.begin(settings.scene)
view = lesson.views(t, settings.view)
picture, panel = lesson.stage()

with panel:
    result = st.container()
    own = own_table.offer(t, settings.data) == "own"
    study = studies.of_own_table(t) if own else studies.of_hours(t)
    if study is None:
        st.stop()
    far_on = view == "damage" or widgets.toggle(study.far_on, t("far_on"))
    if not own:
        studies.edit_hours(t)

with result:
    if far_on:
        each = frames.contests(study)
        now = each[study.far_now]
        frame = scrubber(
            t,
            study.far,
            t.plain("far"),
            study.stops,
            frames.with_far_point(t, study, each, view),
            depends_on=(study.identity, view),
            value=study.far_now,
            private=study.private,
        )
    else:
        now, frame = study.plain, frames.without_far_point(t, study)
        st.html(frame.readout)

with picture:
    plot(frame.figures[view], view, t.plain(f"alt.{view}"))


def reveal_harm() -> tuple[str, dict[str, Any]]:
    assert study is not None
    before, after = study.plain.by_line, now.by_line
    answer = "worse" if study.plain.spoilt_in(now) else "same"
    return answer, {"before": before.cut, "after": after.cut, "right": after.right, "n": len(now.x)}


def reveal_output() -> tuple[str, dict[str, Any]]:
    output = now.by_line.outputs[-1]
    return "above" if output > 1 else "below", {"output": output}


def working() -> None:
    assert study is not None
    spec = ".6g" if own else ".4f"

    def formula(key: str, model: Line, cut: float | None, n: int) -> None:
        terms = {"w": t.term(model.weights[0], spec), "b": t.term(model.bias, "+" + spec)}
        st.latex(t.latex(f"working.{key}_formula", **terms, cut=t.term(cut, ".5g" if own else ".2f"), n=n))

    st.markdown(t("working.line"))
    for fitted in dict.fromkeys([study.plain, now]):
        formula("line", fitted.line, fitted.by_line.cut, len(fitted.x))
    st.markdown(t("working.curve"))
    formula("curve", now.curve, now.by_curve.cut, len(now.x))
    if now.curve.separated:
        st.markdown(
            t("working.touching" if now.by_curve.wrong.any() else "working.separable", closest=CLOSEST)
        )
    lesson.source(t, fit_least_squares, fit_logistic)


lesson.prompts(
    t,
    settings.scene,
    tries={
        "near": {settings.far: 12.0},
        "furthest": {settings.far: 60.0, settings.view: "damage"},
        "overlap": {settings.rows: (*HOURS, (4.0, 1), (5.0, 0))},
    },
    questions=[
        lesson.Question("harm", ["same", "worse"], {}, reveal_harm),
        lesson.Question("output", ["below", "exactly", "above"], {settings.far_on: False}, reveal_output),
    ],
)
lesson.explain(t, working)
