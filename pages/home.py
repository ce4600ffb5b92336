"""The front door: a live picture, a start for a student and one for a lecturer, and the pages."""

import streamlit as st

from ui.app import keeping, shell
from ui.course import settings as course
from ui.course import staging
from ui.course.step import Step
from ui.home import cards, settings
from ui.lessons.canvas import settings as canvas

PICTURE = Step("home", canvas.scene, layers=("boundary", "surface"))

t = shell.begin(settings.scene)
st.html(cards.HERE / "style.css")


@st.fragment
def picture() -> None:
    staging.set_up(PICTURE, 0)
    staging.draw(PICTURE, 0, t.language, st.container(), st.container(), canvas.points.name)
    keeping.save("picture")


with st.container(key="door"):
    st.markdown(t("intro"))
    with st.container():
        with st.container(key="start-student", gap="xsmall"):
            label = t("student.resume" if course.done.value else "student.start")
            st.page_link("pages/learn.py", label=label, query_params={"view": "step"})
            st.markdown(t("student.about"))
        with st.container(key="start-lecturer", gap="xsmall"):
            st.page_link("pages/learn.py", label=t("lecturer.start"), query_params={"view": "plan"})
            st.markdown(t("lecturer.about"))
    with st.container(gap=None):
        picture()
        st.caption(t("picture"))
st.header(t("pages"), anchor=False)
cards.show(t)
