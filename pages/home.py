"""Home: a live picture, a start for a student and one for a lecturer, and the pages."""

import streamlit as st

from ui.course.settings import Course
from ui.home import cards
from ui.home.settings import Home
from ui.host import assets
from ui.host.budget import PageCache
from ui.host.session import Scene
from ui.lessons.canvas import board, fitting
from ui.lessons.canvas.settings import Canvas
from ui.lessons.canvas.sheet import Sheet
from ui.practice import history
from ui.shell import frame
from ui.words.text import Text

t, scene = frame.begin(Home)
assets.style(cards.HERE / "style.css")


@st.fragment
def picture() -> None:
    sheet = Sheet(scene[Home.points])
    fitted = fitting.fit(sheet.points.value, fitting.Training(), cache=PageCache(t))
    board.draw(Text(Canvas.folder, t.language), "live-board", sheet, fitted, height="var(--picture)")


with st.container(key="opening"):
    st.markdown(t("intro"))
    with st.container():
        with st.container(key="start-student", gap="xsmall"):
            label = t("student.resume" if Scene(Course).now.begun else "student.start")
            with st.container(key="student-links", horizontal=True):
                st.page_link("pages/learn.py", label=label, query_params={"view": "step"})
                if due := history.due():
                    label = t("student.due", n=due)
                    st.page_link("pages/practice.py", label=label, query_params={"view": "review"})
            st.markdown(t("student.about"))
        with st.container(key="start-lecturer", gap="xsmall"):
            st.page_link(
                "pages/learn.py", label=t("lecturer.start"), query_params={"view": "plan", "projector": "0"}
            )
            st.markdown(t("lecturer.about"))
    picture()
st.header(t("pages"), anchor=False)
cards.show(t)
