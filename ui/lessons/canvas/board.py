"""The board, where points are added, dragged and deleted. Its browser half is `components/board*.js`."""

import base64
from typing import Any

import numpy as np
import streamlit as st

from core.logistic import Descent
from ui.app.text import Text
from ui.kit import cells
from ui.kit.components.assets import component
from ui.kit.style import BLUE, ORANGE, RED
from ui.lessons.canvas import result, settings
from ui.lessons.canvas.sheet import GRID, Fitted, Sheet

FILES = ("outbox.js", "board_preview.js", "board_picture.js", "board.js")
LEVELS = 200  # a probability travels as one byte; every threshold that the slider offers is a whole level


def show(t: Text, sheet: Sheet, fitted: Fitted, model: str) -> None:
    key = f"board-{sheet.points.name}"
    threshold = settings.threshold.value
    words = {name: t.plain(f"board.{name}") for name in ("hint", "bin", "alt", "pen")}
    words |= {"threshold": t.plain("threshold"), "undefined": t.plain("undefined")}
    words["full"] = t.plain("full", n=settings.MOST_POINTS)
    descends = model == "line" and not sheet.own
    component("board", *FILES)(
        key=key,
        data={
            "heard": st.session_state.get(f"{key}:heard", 0),
            "points": sheet.points.value,
            "threshold": threshold,
            "pen": settings.pen.value,
            "fit": _fit(fitted),
            "descent": {"rate": settings.rate.value, "steps": settings.steps.value} if descends else None,
            "readout": result.numbers(t, sheet, fitted, threshold),
            "most": settings.MOST_POINTS,
            "extent": sheet.extent,
            "axes": sheet.axes,
            "classes": sheet.classes,
            "colours": {"classes": [BLUE, ORANGE], "wrong": RED},
            "language": t.language,
            "words": words,
        },
        on_report_change=lambda: _take(key, sheet),
    )


def _fit(fitted: Fitted) -> dict[str, Any]:
    scores = {"scores": fitted.scores.tolist()}
    if line := fitted.line:
        loss = {"loss": line.losses[-1]} if isinstance(line, Descent) else {}
        return scores | loss | {"w1": line.weights[0], "w2": line.weights[1], "b": line.bias}
    levels = np.floor(fitted.surface * LEVELS + 1e-6).astype(np.uint8)
    return scores | {"grid": base64.b64encode(levels.tobytes()).decode(), "size": GRID, "levels": LEVELS}


def _take(key: str, sheet: Sheet) -> None:
    """A report holds the points after every gesture not yet heard, so each is kept, and can be undone."""
    report, heard = st.session_state[key].get("report"), st.session_state.get(f"{key}:heard", 0)
    if not report or report["serial"] <= heard:
        return
    try:
        for edit in report["edits"]:
            if edit["serial"] > heard:
                sheet.points.set(cells.check(edit["points"], sheet.extent, settings.MOST_POINTS))
        settings.threshold.set(settings.threshold.decode(str(report["threshold"])))
        settings.pen.set(settings.pen.decode(str(report["pen"])))
    except ValueError:
        pass  # drawn for other columns than the present ones: the board gets our points back
    st.session_state[f"{key}:heard"] = report["serial"]
