"""Painting whole shapes: a stroke on streamlit-drawable-canvas becomes points of the current class."""

import base64
import io
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import streamlit as st
from PIL import Image, ImageColor, ImageDraw

from core.cases.point_sets import along_stroke
from ui.app.text import Text
from ui.kit import lesson, widgets
from ui.kit.style import RED, colour, faint
from ui.lessons.canvas import result, settings
from ui.lessons.canvas.sheet import Fitted, Sheet

WIDTH, HEIGHT, SPACING = 640, 400, 18  # pixels
INKS = [faint(colour(k), 0.45) for k in (0, 1)]


@dataclass
class Easel:
    """Strokes are wiped only when the points change by other means: a wipe breaks a stroke in progress."""

    points: object = None  # as the last stroke left them
    wipes: int = 0
    taken: set[int] = field(default_factory=set)


def show(t: Text, sheet: Sheet, fitted: Fitted) -> None:
    from streamlit_drawable_canvas import st_canvas  # it can be imported only in a running app

    picture, panel = lesson.stage()
    with panel:
        pen = widgets.buttons(settings.pen, t("board.pen"), lambda k: f"{'●▲'[k]} {sheet.classes[k]}", [0, 1])
        threshold = widgets.slider(settings.threshold, t("threshold"))
        st.html(result.numbers(t, sheet, fitted, threshold))
    with picture:
        full = len(sheet.points.value) >= settings.MOST_POINTS
        (st.warning if full else st.caption)(t("full", n=settings.MOST_POINTS) if full else t("paint_hint"))
        easel: Easel = st.session_state.setdefault("easel", Easel())
        if easel.points != sheet.points.value:
            easel.points, easel.wipes = sheet.points.value, easel.wipes + 1
        st_canvas(
            stroke_width=4,
            stroke_color=INKS[pen],
            background_image=_background(fitted, threshold),
            width=WIDTH,
            height=HEIGHT,
            initial_drawing={"objects": [], "wipes": easel.wipes},
            key="paint",
            on_change=lambda: _take(sheet, easel, st.session_state["paint"]["drawing"]["raw"]["objects"]),
        )


def _take(sheet: Sheet, easel: Easel, strokes: list[dict[str, Any]]) -> None:
    """The canvas reports all its strokes each time. Those that are new become points."""
    (left, right), (bottom, top) = sheet.extent
    digits = [min(12, 3 - int(np.floor(np.log10(high - low)))) for low, high in sheet.extent]
    for stroke in strokes:
        if "path" not in stroke or (name := hash(str(stroke["path"]))) in easel.taken:
            continue
        easel.taken.add(name)
        label = int(stroke["stroke"] == INKS[1])
        x, y = along_stroke([step[-2:] for step in stroke["path"]], SPACING).T
        x1 = (left + x / WIDTH * (right - left)).round(digits[0]).tolist()
        x2 = (top - y / HEIGHT * (top - bottom)).round(digits[1]).tolist()
        new = [
            (a, b, label) for a, b in zip(x1, x2, strict=True) if left <= a <= right and bottom <= b <= top
        ]
        sheet.points.set((*sheet.points.value, *new)[: settings.MOST_POINTS])
        easel.points = sheet.points.value


def _background(fitted: Fitted, threshold: float) -> str:
    """The surface, the boundary and the points, as a data URI, which the canvas does not cache."""
    p = np.asarray(
        Image.fromarray(fitted.surface[::-1].astype(np.float32)).resize(
            (WIDTH, HEIGHT), Image.Resampling.BILINEAR
        )
    )
    tints = np.array([ImageColor.getrgb(colour(k)) for k in (0, 1)])
    shades = np.arange(64) / 63
    palette = 255 + 0.7 * np.abs(shades - 0.5)[:, None] * (tints[(shades >= 0.5).astype(int)] - 255)
    pixels = (p * 63).round().astype(np.uint8)
    side = p >= np.float32(threshold)
    pixels[2:, 2:][(side[2:, 2:] != side[:-2, 2:]) | (side[2:, 2:] != side[2:, :-2])] = 64
    image = Image.fromarray(pixels)
    image.putpalette(
        [*palette.astype(int).ravel().tolist(), 40, 40, 40, *tints.ravel().tolist(), *ImageColor.getrgb(RED)]
    )

    draw = ImageDraw.Draw(image)
    (left, right), (bottom, top) = fitted.extent
    for (x1, x2), label, score in zip(fitted.X, fitted.y, fitted.scores, strict=True):
        centre = WIDTH * (x1 - left) / (right - left), HEIGHT * (top - x2) / (top - bottom)
        if label:
            draw.regular_polygon((centre, 8), 3, fill=66)
        else:
            draw.circle(centre, 5, fill=65)
        if (score >= threshold) != label:
            draw.circle(centre, 10, outline=67, width=2)
    draw.rectangle((0, 0, WIDTH - 1, HEIGHT - 1), outline=64)
    png = io.BytesIO()
    image.save(png, "png")
    return "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()
