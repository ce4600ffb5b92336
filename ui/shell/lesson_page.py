"""A lesson's own page: its problem, its chosen view, its prompts, and the view's explanation."""

from pathlib import Path

import streamlit as st

from ui.course.editor import from_page
from ui.host import address
from ui.host.assets import module
from ui.host.session import PROJECTOR, mine
from ui.kit import keeping, prompts, widgets
from ui.kit.lesson import lesson_named
from ui.shell import frame
from ui.state.settings import Setting
from ui.steps import outline
from ui.words.text import Text

FORMULA = mine(Setting(False, name="formula"))  # in the projector view


def show(name: str) -> None:
    """A control inside the view reruns only the view and its explanation, which halves the server's work.

    So nothing drawn outside it may depend on the settings that it changes.
    """
    lesson = lesson_named(name)
    t, scene = frame.begin(lesson.kind)
    s = scene.now
    questions, tries = lesson.questions(s), lesson.tries(s)
    if prompts.ask(t, scene, lesson.questions):
        return
    st.container(key="problem").markdown(t("problem"))
    lesson.choices(t, scene)
    above, between = st.container(key="view"), st.container()
    below = st.container(key="formulas" if PROJECTOR.value and FORMULA.value else "prose")
    if PROJECTOR.value and FORMULA.value:
        with below:
            module(Path(__file__).with_name("formula_room.mjs"))(key="formula-room")

    @keeping.fragment(scene, "view")
    def live() -> None:
        if lesson.tries(scene.now).keys() != tries.keys():
            st.rerun()
        address.write(scene)
        explain = lesson.show(t, scene)
        with below:
            prompts.verdict(t, scene.now, questions)
            if explain and not PROJECTOR.value:
                st.subheader(t("explanation"), anchor=False)
            if explain and (FORMULA.value or not PROJECTOR.value):
                explain()  # of which the projector view's style sheet shows only the formulas

    with above:
        live()
    with between, st.container(key="prompts", horizontal=True, vertical_alignment="center"):
        prompts.offer(t, scene, lesson.tries, bool(questions))
        if PROJECTOR.value:
            widgets.toggle(FORMULA, t("show_formula"))
        else:
            _onward(t, *outline.taught_in(name, s.texts().get("view", "")))
        from_page.button(t, scene)


def _onward(t: Text, step: dict[str, str], topic: str) -> None:
    """To the view's part of the course, and to its exercise."""
    if step:
        st.space("stretch")
        st.page_link("pages/learn.py", label=t("onward.learn"), icon=":material/school:", query_params=step)
    if topic:
        query = {"view": "exercise", "topic": topic}
        st.page_link(
            "pages/practice.py", label=t("onward.practice"), icon=":material/edit:", query_params=query
        )
