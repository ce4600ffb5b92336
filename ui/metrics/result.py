"""The model beside the baseline, in numbers and in formulas."""

import streamlit as st

from core.metrics import Confusion
from ui import readout
from ui.text import Text, tag_free

METRICS = ("Accuracy", "Precision", "Recall", "F1")


def tables(t: Text, now: Confusion, baseline: Confusion, names: tuple[str, str]) -> str:
    """The confusion matrix, and the four metrics of both."""
    rows = [[name, *(t.number(getattr(c, name.lower()), ".1%") for c in (now, baseline))] for name in METRICS]
    matrix = readout.confusion_matrix(t, now, tag_free(names[1]), tag_free(names[0]))
    why = t.html("why_undefined.precision")
    return matrix + readout.table(["", t.html("model"), t.html("baseline")], rows) + readout.remark(why)


def in_a_sentence(t: Text, now: Confusion, baseline: Confusion) -> str:
    than = "lower" if now.right < baseline.right else "higher" if now.right > baseline.right else "equal"
    return (
        t.html("result.found", tp=now.tp, positives=now.tp + now.fn, fp=now.fp)
        + " "
        + t.html(f"result.{than}")
    )


def formulas(t: Text, now: Confusion) -> None:
    metrics = {name.lower(): getattr(now, name.lower()) for name in METRICS}
    st.latex(t.latex("formulas", **vars(now), **metrics, total=now.total))
