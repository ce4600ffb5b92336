"""Load a table of one's own, choose its target, and take it to the lessons."""

import streamlit as st

from core.logistic import fit_logistic
from core.tables.limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS
from core.tables.model import fit_table
from ui.app import shell
from ui.kit import lesson
from ui.your_data import fit, intake, preview, reading, state, target

t = shell.begin(state.scene)
intake.ask(t)
loaded = state.shown.value
if loaded is None:
    lesson.prose().markdown(t("welcome", rows=MAX_ROWS, columns=MAX_COLUMNS, cells=MAX_CELLS))
    st.stop()

table, panel = lesson.stage()
with table:
    preview.heading(t, loaded)
    preview.first_rows(t, loaded)
    preview.kind_control(t, loaded)
    with st.container(key="notes"):
        reading.account(t, loaded)
    reading.other_ways(t, loaded)

with panel:
    dataset = target.choose(t, loaded)
    if dataset is None:
        st.stop()
    target.lesson_links(t, dataset)

with lesson.prose():
    st.subheader(t("fit.title"), anchor=False)
    if dataset.positive is None:
        st.markdown(t("fit.needs_two"))
    else:
        fit.show(t, loaded.table, dataset)
        if lesson.with_prose():
            lesson.source(t, fit_table, fit_logistic)
