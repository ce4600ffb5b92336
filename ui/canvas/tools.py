"""The controls around the picture: for the points, for training, and for taking both away as a script."""

import streamlit as st

from core.point_sets import PRESETS, preset
from ui import cells, lesson, widgets
from ui.canvas import scripts, settings
from ui.canvas.sheet import Sheet
from ui.text import Text

RATES = [0.001, 0.003, 0.01, 0.03, 0.05, 0.1, 0.15, 0.2, 0.3, 0.5, 1.0, 3.0, 10.0]
STEPS = [1, 2, 3, 5, 10, 20, 50, 100, 200, 400, 700, 1000, 2000]


def toolbar(t: Text, sheet: Sheet, model: str) -> None:
    points = sheet.points
    with st.container(key="toolbar", horizontal=True):
        st.button(t("undo"), key="undo", on_click=points.undo)
        st.button(t("redo"), key="redo", on_click=points.redo)
        st.button(t("clear"), key="clear", on_click=points.set, args=((),))
        st.button(t("reset"), key="reset", on_click=points.set, args=(sheet.original,))
        if not sheet.own:
            _presets(t)
        if model != "line" or not sheet.own:
            with st.popover(t("training")):
                _training(t, model)


def _presets(t: Text) -> None:
    def choose(name: str) -> None:
        settings.points.set(preset(name))
        st.session_state["canvas-presets"] = False

    box = st.popover(t("presets"), key="canvas-presets", on_change="rerun")
    for name in PRESETS if box.open else ():
        box.button(t(f"preset.{name}"), key=f"preset-{name}", on_click=choose, args=(name,), width="stretch")


def _training(t: Text, model: str) -> None:
    if model == "line":
        widgets.slider(settings.rate, t("rate"), steps=RATES)
        widgets.slider(settings.steps, t("steps"), steps=STEPS)
    elif model == "polynomial":
        widgets.slider(settings.degree, t("degree"))
    else:
        widgets.slider(settings.depth, t("depth"))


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
