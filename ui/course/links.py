"""From a lesson's page to its part of the course, and to its exercise."""

import streamlit as st

from ui.app import registry
from ui.app.text import Text
from ui.course import outline


def onward(t: Text, page: str) -> None:
    """Two links for the view on show. A page that the course never draws gets none."""
    scene = registry.scene(page)
    view = next((setting for setting in scene.linked if setting.name == "view"), None)
    drawn = [place for place in outline.everything() if place.step.scene is scene]
    on_show = view and view.value
    in_view = [place for place in drawn if view and place.step.case.get(view, view.default) == on_show]
    if not drawn:
        return
    here = (in_view or drawn)[0]
    whole = outline.places(here.lesson)
    part = [place for place in whole if place.part == here.part]
    st.space("stretch")
    st.page_link(
        "pages/learn.py", label=t("onward.learn"), icon=":material/school:", query_params=part[0].query
    )
    if topics := [place.step.exercise[0] for place in (*part, *whole) if place.step.exercise]:
        query = {"view": "exercise", "topic": topics[0]}
        st.page_link(
            "pages/practice.py", label=t("onward.practice"), icon=":material/edit:", query_params=query
        )
