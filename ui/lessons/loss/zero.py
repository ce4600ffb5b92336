"""The view of log(0): three ways to compute the same loss, really run."""

import streamlit as st

from core.activations import sigmoid
from core.losses import clipped_cross_entropy, cross_entropy, naive_cross_entropy
from ui.app.text import Text
from ui.kit import lesson, readout, widgets
from ui.lessons.loss import settings
from ui.lessons.loss.compare import choose_label

LOGITS = (-800, -20, -2, 2, 800)


def show(t: Text) -> lesson.Explanation:
    picture, panel = lesson.stage()
    y, eps = settings.y.value, 10.0**-settings.digits.value
    p = sigmoid(LOGITS)
    naive, clipped = naive_cross_entropy(p, y), clipped_cross_entropy(p, y, eps)
    columns = LOGITS, p, naive, clipped, cross_entropy(LOGITS, y)
    rows = [[t.number(cell, ".4g") for cell in row] for row in zip(*columns, strict=True)]
    for row in (rows[0], rows[-1]):
        row[2] = readout.tagged("mark", row[2])
    head = ["z", "p", t.html("zero.naive"), t.html("zero.clipped"), t.html("zero.from_logit")]
    picture.html(readout.tagged("div", readout.table(head, rows), "large"))
    with panel:
        wrong, right = (0, -1) if y else (-1, 0)
        said = t.html(
            "zero.result", p_wrong=p[wrong], wrong=naive[wrong], p_right=p[right], right=naive[right]
        )
        st.html(readout.sentence(said) + readout.remark(t.html("zero.cap", eps=eps, cap=clipped[wrong])))
        choose_label(t)
        with lesson.minor(t):
            widgets.count(settings.digits, t("zero.digits"))
    return lambda: _explain(t)


def _explain(t: Text) -> None:
    st.markdown(t("zero.words"))
    st.latex(r"L = y \ln(1 + e^{-z}) + (1 - y) \ln(1 + e^{z})")
    lesson.source(t, naive_cross_entropy, clipped_cross_entropy, cross_entropy)
