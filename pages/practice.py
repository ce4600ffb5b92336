"""Exercises that name the mistake, and worksheets to print."""

import streamlit as st

from ui.app import shell
from ui.app.scene import PROJECTOR
from ui.kit import lesson
from ui.practice import printing, settings, solving
from ui.practice.pieces import styles

t = shell.begin(settings.scene)
st.html(f"<style>{styles('exercise.css', 'page.css')}</style>")

if lesson.views(t, settings.view) == "sheets":
    topics, order = lesson.stage()
    with topics:
        st.markdown(t("print.intro"))
        printing.choose_topics(t)
    with order:
        printing.order(t)
else:
    with st.container(key="desk"):
        with st.container():
            wording = solving.choose(t)
            solving.state(t, wording)
        if not (PROJECTOR.value and settings.solution.value):
            with st.container():
                solving.answer(t, wording)
        if settings.solution.value:
            with st.container(key="solution"):
                solving.solve(t, wording)
