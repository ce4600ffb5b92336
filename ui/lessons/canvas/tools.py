"""The controls around the picture: for the points, for training, and for taking both away as a script."""

from collections.abc import Callable, Sequence
from typing import Any

import streamlit as st

from core.cases.point_sets import PRESETS, preset
from ui.app.settings import Proxy, Setting
from ui.app.text import Text
from ui.kit import cells, lesson, widgets
from ui.lessons.canvas import scripts, settings
from ui.lessons.canvas.sheet import Sheet

RATES = [0.001, 0.003, 0.01, 0.03, 0.05, 0.1, 0.15, 0.2, 0.3, 0.5, 1.0, 3.0, 10.0]
STEPS = [1, 2, 3, 5, 10, 20, 50, 100, 200, 400, 700, 1000, 2000]


def _then_redraw(change: Callable[..., None]) -> Callable[..., None]:
    def callback(*value: object) -> None:
        change(*value)
        lesson.rerun_view()

    return callback


def toolbar(t: Text, sheet: Sheet, model: str) -> None:
    points = sheet.points
    actions = {
        "undo": points.undo,
        "redo": points.redo,
        "clear": lambda: points.set(()),
        "reset": lambda: points.set(sheet.original),
    }
    with st.container(key="toolbar", horizontal=True):
        for name, action in actions.items():
            st.button(t(name), key=name, on_click=_then_redraw(action))
        if not sheet.own:
            _presets(t)
        if model != "line" or not sheet.own:
            box = st.popover(t("training"), key="canvas-training", on_change="rerun")
            if box.open:  # controls in a closed popover would miss changes to their settings
                with box:
                    _training(t, model)


def _presets(t: Text) -> None:
    def choose(name: str) -> None:
        settings.points.set(preset(name))
        st.session_state["canvas-presets"] = False

    box = st.popover(t("presets"), key="canvas-presets", on_change="rerun")
    for name in PRESETS if box.open else ():
        box.button(t(f"preset.{name}"), key=f"preset-{name}", on_click=choose, args=(name,), width="stretch")


def _training(t: Text, model: str) -> None:
    def slider(setting: Setting[Any], steps: Sequence[float]) -> None:
        stand_in = Proxy(setting.name, setting.value, _then_redraw(setting.set))
        widgets.slider(stand_in, t(setting.name), steps=steps)

    if model == "line":
        slider(settings.rate, RATES)
        slider(settings.steps, STEPS)
    else:
        size = settings.degree if model == "polynomial" else settings.depth
        slider(size, size.steps)


def table(t: Text, sheet: Sheet) -> None:
    if box := lesson.folded(t("as_table"), "canvas-table"):
        with box:
            columns = [*sheet.axes, t.plain("cells.label")]
            cells.editor(t, sheet.points, columns, sheet.extent, settings.MOST_POINTS, both_labels=False)


def export(t: Text, sheet: Sheet) -> None:
    if box := lesson.folded(t("script.title"), "canvas-export"):
        with box:
            if len({point[2] for point in sheet.points.value}) < 2:
                st.info(t("script.needs"))
                return
            library = widgets.buttons(settings.library, t("script.library"), options=scripts.libraries(sheet))
            code = scripts.script(t, sheet, library)
            name = f"boundary_{library.lower().replace('-', '_')}.py"
            st.download_button(t("script.download"), code, name, "text/x-python", on_click="ignore")
            st.code(code, height=400)
