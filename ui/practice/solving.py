"""The view in which an exercise is answered and marked."""

from functools import partial

import streamlit as st

from core.practice.questions import Question
from ui.host.session import PROJECTOR, Scene, link_query, mine, stand_in
from ui.kit import widgets
from ui.practice import boxes, history, links, marking, saved_answers, scoring
from ui.practice.settings import Practice
from ui.practice.wording import Wording
from ui.steps import exercises, outline
from ui.words.text import Text


def view(t: Text) -> None:
    def name(topic: str) -> str:
        lesson = list(outline.PARTS).index(exercises.lesson_of()[topic]) + 1
        return f"{lesson}. {t.plain(f'{topic}.name')}" + " ✓" * (history.score(topic).value == 1)

    with st.container(key="desk"):
        with st.container():
            st.markdown(t("problem"))
            with st.container(key="chooser", horizontal=True):
                chosen = stand_in("topic", mine(Practice.topic).value, open_topic)
                topic = widgets.menu(chosen, t("topic"), name, list(exercises.lesson_of()))
                seed = widgets.count(mine(Practice.seed), t("seed"))
            wording = Wording.numbered(t.language, topic, seed)
            boxes.statement(wording)
        if not (PROJECTOR.value and mine(Practice.solution).value):
            _answer(wording, seed)
        if mine(Practice.solution).value:
            scoring.note_solution_shown(topic, seed)
            with st.container(key="solution"):
                st.header(t("solution"), anchor=False)
                boxes.working(wording)
                _onward(wording)


def open_topic(topic: str) -> None:
    Scene(Practice).change(topic=topic, seed=scoring.where_to_go_on(topic))


def _answer(wording: Wording, seed: int) -> None:
    """A box for each question, with its mark. Questions left blank are not marked."""
    t, questions, name = wording.t, wording.exercise.questions, scoring.item(wording.topic, seed)

    def take(question: Question, text: str) -> None:
        saved_answers.typed.keep(name, {question.name: text})

    def check(and_reveal: bool) -> None:
        if scoring.check(wording.topic, seed) or and_reveal:
            mine(Practice.solution).set(True)

    with st.container(key="boxes-exercise"):
        for question in questions:
            with st.container(key=f"question-{question.name}", gap="xsmall"):
                saved = saved_answers.typed[name].get(question.name, "")
                key = f"answer-{name}-{question.name}"
                given = boxes.box(
                    wording,
                    question,
                    key + saved_answers.typed.edition(name, question.name),
                    saved,
                    partial(take, question),
                )
                if checked := saved_answers.checked[name].get(question.name, "").strip():
                    with st.container(key=f"{'mark' if checked == given.strip() else 'outdated'}-{key}"):
                        feedback(t, question, checked)
        with st.container(horizontal=True):
            st.button(t("check"), key="check", type="primary", on_click=check, args=(False,))
            st.button(t("reveal"), key="reveal", on_click=check, args=(True,))
            st.button(t("next"), key="next", on_click=_next)
        if not PROJECTOR.value:
            st.caption(t("how_to_type"))
        boxes.enter_presses("exercise")


def feedback(t: Text, question: Question, answer: str) -> None:
    mark = marking.mark(question, answer)
    show = {"right": st.success, "wrong": st.warning}.get(mark.verdict, st.error)
    show(marking.feedback(t.language, question, mark, remedy=not PROJECTOR.value))


def _next() -> None:
    s = Scene(Practice).now
    mine(Practice.seed).set(exercises.following(s.topic, s.seed))


def _onward(wording: Wording) -> None:
    """The way to the same case on its own page, and to the course."""
    t = wording.t
    with st.container(horizontal=True, vertical_alignment="center"):
        if PROJECTOR.value:  # the solution stands where the answers and their buttons were
            st.button(t("hide"), key="hide", on_click=mine(Practice.solution).set, args=(False,))
            st.button(t("next"), key="next-from-solution", on_click=_next)
        for name, record in links.cases(wording.exercise).items():
            st.page_link(
                f"pages/{record.page}.py",
                label=t(f"link.{name}"),
                icon=":material/arrow_forward:",
                query_params=link_query(record),
            )
        if place := links.step(wording.topic):
            label = t("link.step", heading=place.heading(t.language))
            st.page_link("pages/learn.py", label=label, icon=":material/school:", query_params=place.query)
