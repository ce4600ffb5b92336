"""Exercises that name the mistake, and worksheets to print."""

import streamlit as st

from ui.app import shell
from ui.kit import lesson
from ui.practice import boxes, printing, settings, solving
from ui.practice.pieces import styles

t = shell.begin(settings.scene)
st.html(styles("page.css"))
boxes.style()

VIEWS = {"exercise": solving.view, "sheets": printing.view}
VIEWS[lesson.views(t, settings.view)](t)
