"""The numbers beside the points. The board rewrites the `live` ones while something is held."""

import numpy as np

from core.logistic import Descent, LogisticFit
from ui.app.text import Text, tag_free
from ui.kit import readout
from ui.kit.markup import join
from ui.kit.readout import live
from ui.lessons.canvas.sheet import Fitted, Sheet

METRICS = ("Precision", "Recall", "F1")


def weight_spec(sheet: Sheet) -> str:
    return ".4g" if sheet.own else ".4f"


def numbers(t: Text, sheet: Sheet, fitted: Fitted, threshold: float) -> str:
    counts = fitted.counts(threshold)
    right, total = live("right", t.number(counts.right)), live("total", t.number(counts.total))
    parts = [
        readout.sentence(t.html("right", right=right, total=total)),
        readout.confusion_matrix(t, counts, tag_free(sheet.classes[1]), tag_free(sheet.classes[0])),
        readout.tiles({n: live(n.lower(), t.number(getattr(counts, n.lower()), ".1%")) for n in METRICS}),
    ]
    if line := fitted.line:
        weights = zip(("w1", "w2", "b"), ("w₁", "w₂", "b"), (*line.weights, line.bias), strict=True)
        shown = {label: live(name, t.number(value, weight_spec(sheet))) for name, label, value in weights}
        if isinstance(line, Descent | LogisticFit):
            loss = line.losses[-1] if isinstance(line, Descent) else line.loss
            shown[t.html("loss")] = live("loss", t.number(loss, ".5f"))
        parts.append(readout.tiles(shown))
    remarks = [t.html(f"state.{state}")] if (state := _state(fitted, threshold)) else []
    if counts.total:
        remarks += [
            t.html(f"why_undefined.{n}") for n in ("precision", "recall") if getattr(counts, n) is None
        ]
    return "".join(parts) + (readout.remark(join(*remarks, between=" ")) if remarks else "")


def _state(fitted: Fitted, threshold: float) -> str | None:
    """What is unusual about this fit, if anything."""
    line = fitted.line
    if len(set(fitted.y)) < 2:
        return "one_class" if len(fitted.y) else "empty"
    if not np.ptp(fitted.X, axis=0).any():
        return "identical"
    if isinstance(line, Descent) and line.overshoots:
        return "overshoots"
    if not fitted.shows_a_boundary(threshold):
        return "flat" if line and not line.weights.round(12).any() else "outside"
    return "separated" if isinstance(line, LogisticFit) and line.separated else None
