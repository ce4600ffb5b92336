"""Painting whole shapes: a stroke on streamlit-drawable-canvas, which lies over the board, becomes points."""

import zlib
from pathlib import Path
from typing import Any

import numpy as np
import streamlit as st

from core.cases.point_sets import along_stroke
from ui.app.settings import Kept, Setting
from ui.kit.cells import Labelled
from ui.kit.components.assets import module
from ui.kit.style import colour, faint
from ui.lessons.canvas import settings
from ui.lessons.canvas.sheet import Sheet

WIDTH, HEIGHT, SPACING = 640, 400, 18  # the canvas's own pixels, however it is stretched
INKS = [faint(colour(k), 0.55) for k in (0, 1)]

_taken: Kept[list[int]] = Kept("strokes_taken", [], lambda saved: list(map(int, saved)))  # their checksums
# Strokes are wiped only when the points change by other means: a wipe breaks a stroke in progress.
_painted: Setting[Labelled | None] = Setting("painted", None)  # the points as the last stroke left them
_wipes = Setting("wipes", 0)


def easel(sheet: Sheet) -> None:
    from streamlit_drawable_canvas import st_canvas  # it can be imported only in a running app

    if _painted.value != sheet.points.value:
        _painted.set(sheet.points.value)
        _wipes.set(_wipes.value + 1)
    st_canvas(
        stroke_width=4,
        stroke_color=INKS[settings.pen.value],
        width=WIDTH,
        height=HEIGHT,
        initial_drawing={"objects": [], "wipes": _wipes.value},
        key="paint",
        on_change=lambda: take(sheet),
    )
    module(Path(__file__).with_name("easel.mjs"))(key="dresser", data={})
    before = sheet.points.value
    take(sheet)  # a new session calls nobody back about a stroke that was made as the old one died
    if sheet.points.value != before:
        st.rerun()


def take(sheet: Sheet) -> None:
    """The canvas reports all its strokes each time. Those that are new become points."""
    if not (drawing := st.session_state.get("paint", {}).get("drawing")):
        return
    strokes = {zlib.crc32(str(s["path"]).encode()): s for s in drawing["raw"]["objects"] if "path" in s}
    for name, stroke in strokes.items():
        if name not in _taken.value:
            sheet.points.set((*sheet.points.value, *_points_along(stroke, sheet))[: sheet.most])
            _painted.set(sheet.points.value)
    _taken.set(list(strokes))


def _points_along(stroke: dict[str, Any], sheet: Sheet) -> Labelled:
    (left, right), (bottom, top) = sheet.extent
    digits = [3 - int(np.floor(np.log10(high - low))) for low, high in sheet.extent]
    label = int(stroke["stroke"] == INKS[1])
    x, y = along_stroke([step[-2:] for step in stroke["path"]], SPACING).T
    x1 = (left + x / WIDTH * (right - left)).round(digits[0]).tolist()
    x2 = (top - y / HEIGHT * (top - bottom)).round(digits[1]).tolist()
    return tuple(
        (a, b, label) for a, b in zip(x1, x2, strict=True) if left <= a <= right and bottom <= b <= top
    )
