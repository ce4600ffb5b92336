"""Accuracy, precision, recall and F1 on imbalanced data."""

import math
from typing import Any

import streamlit as st

from core.metrics import Confusion, confusion, sweep
from core.screening import population
from ui import lesson, own_table, shell
from ui.metrics import result, settings, sources, views
from ui.scene import PROJECTOR

t = shell.begin(settings.scene)
top = st.container(horizontal=True, horizontal_alignment="distribute")
with top:
    view = lesson.views(t, settings.view)
    data = own_table.offer(t, settings.data)
picture, panel = lesson.stage()

with (
    top.popover(t("more_settings"))
    if PROJECTOR.value and (data != "own" or own_table.current())
    else st.container(key="controls")
):
    if view == "cost":
        views.choose_costs(t)
    source = {"people": sources.people, "cancer": sources.cancer, "typed": sources.typed, "own": sources.own}[
        data
    ](t)
if source is None:
    st.stop()

counts = views.show(t, view, source, picture, panel)
now = counts.at(source.threshold_now)


def reveal_lazy() -> tuple[str, dict[str, Any]]:
    baseline = counts.at(math.inf)
    return "high" if baseline.right > 0.9 * baseline.total else "half", {"accuracy": baseline.accuracy}


def reveal_prevalence() -> tuple[str, dict[str, Any]]:
    rare = population(settings.ill.default, settings.quality.value)
    before, after = confusion(rare.y, rare.scores).precision or 0, now.precision or 0
    return "rises" if after > before else "same", {"before": before, "after": after}


def working() -> None:
    result.formulas(t, now)
    st.markdown(t(f"words.{view}"))
    lesson.source(t, Confusion, confusion, sweep)


lesson.prompts(
    t,
    settings.scene,
    tries={
        "nobody": {settings.threshold: 1.0},
        "everybody": {settings.threshold: 0.0},
        "cancer": {settings.data: "cancer", settings.view: "cost"},
    },
    questions=[
        lesson.Question("lazy", ["zero", "half", "high"], {settings.threshold: 1.0}, reveal_lazy),
        lesson.Question("prevalence", ["falls", "same", "rises"], {settings.ill: 40}, reveal_prevalence),
    ],
)
lesson.explain(t, working)
