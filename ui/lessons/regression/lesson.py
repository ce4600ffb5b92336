"""Why a straight line and a 0.5 cut fail on yes/no labels."""

import streamlit as st

from core.cases.far_point import HOURS, Contest
from core.linear import Line, fit_least_squares
from core.logistic import CLOSEST, fit_logistic
from ui.app import own_table
from ui.app.scene import Fresh
from ui.app.text import Text
from ui.kit import lesson, widgets
from ui.kit.plot import plot
from ui.kit.prompts import Answer, Question
from ui.lessons.regression import frames, settings
from ui.lessons.regression import study as studies


def choices(t: Text) -> None:
    with lesson.choices():
        lesson.views(t, settings.view)
        own_table.offer(t, settings.data)


def show(t: Text) -> lesson.Explanation:
    view, own = settings.view.value, settings.data.value == "own"
    picture, panel = lesson.stage()
    with panel:
        result = st.container()
        study = studies.of_own_table(t) if own else studies.of_hours(t)
        if study is None:
            return None
        far_on = view == "damage" or widgets.toggle(study.far_on, t("far_on"))
        if not own:
            studies.edit_hours(t)
    with result:
        now, frame = frames.with_far_point(t, study, view) if far_on else frames.without_far_point(t, study)
    with picture:
        plot(frame.figures[view], view, t.plain(f"alt.{view}"))
    return lambda: explain(t, study.plain, now)


def explain(t: Text, plain: Contest, now: Contest) -> None:
    own = settings.data.value == "own"

    def formula(key: str, model: Line, cut: float | None, n: int) -> str:
        spec, cut_spec = (".6g", ".5g") if own else (".4f", ".2f")
        terms = {"w": t.term(model.weights[0], spec), "b": t.term(model.bias, "+" + spec)}
        return lesson.formula(t.latex(f"working.{key}_formula", **terms, cut=t.term(cut, cut_spec), n=n))

    lines = [formula("line", fit.line, fit.by_line.cut, len(fit.x)) for fit in dict.fromkeys([plain, now])]
    no_best = t("working.touching" if now.by_curve.wrong.any() else "working.separable", closest=CLOSEST)
    lesson.write(
        t("working.line"),
        *lines,
        t("working.curve"),
        formula("curve", now.curve, now.by_curve.cut, len(now.x)),
        no_best if now.curve.separated else "",
    )
    lesson.source(t, fit_least_squares, fit_logistic)


def reveal_harm(t: Text) -> Answer:
    plain = studies.of_hours(t).plain
    now = plain.with_far_point(settings.far.value)
    numbers = {
        "before": plain.by_line.cut,
        "after": now.by_line.cut,
        "right": now.by_line.right,
        "n": len(now.x),
    }
    return "worse" if plain.spoilt_in(now) else "same", numbers


def reveal_output(t: Text) -> Answer:
    output = studies.of_hours(t).plain.by_line.outputs[-1]
    return "above" if output > 1 else "below", {"output": output}


LESSON = lesson.Lesson(
    settings.scene,
    show,
    choices=choices,
    tries=lambda: {
        "near": {settings.far: 12.0},
        "furthest": Fresh({settings.far: 60.0, settings.view: "damage"}),
        "overlap": Fresh({settings.rows: (*HOURS, (4.0, 1), (5.0, 0))}),
    },
    questions=lambda t: [
        Question("harm", ["same", "worse"], Fresh({settings.rows: HOURS}), lambda: reveal_harm(t)),
        Question(
            "output",
            ["below", "exactly", "above"],
            Fresh({settings.rows: HOURS, settings.far_on: False}),
            lambda: reveal_output(t),
        ),
    ],
)
