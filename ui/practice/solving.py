"""The view in which a student answers an exercise, and is marked."""

import unicodedata

import streamlit as st

from core.practice.questions import Choice, Mark, Number, Question
from core.practice.topics import LESSONS, exercise
from ui.app.scene import PROJECTOR
from ui.app.text import LANGUAGES, Rendered, Text, literal
from ui.kit import widgets
from ui.practice import links, settings
from ui.practice.wording import Wording

LESSON_OF = {topic: lesson for lesson, topics in LESSONS.items() for topic in topics}


def choose(t: Text) -> Wording:
    """The controls that pick an exercise."""

    def name(topic: str) -> str:
        return f"{list(LESSONS).index(LESSON_OF[topic]) + 1}. {t.plain(f'{topic}.name')}"

    with st.container(key="chooser", horizontal=True):
        topic, seed = widgets.menu(settings.topic, t("topic"), name), widgets.count(settings.seed, t("seed"))
    return Wording(t, topic, exercise(topic, seed))


def _mark(question: Question, answer: str) -> Mark:
    if not isinstance(question, Number):
        return question.mark(answer)
    words = {
        word for lang in LANGUAGES for word in Text("practice", lang).plain("undefined_words").split(", ")
    }
    return question.mark(unicodedata.normalize("NFC", answer), undefined=words)


def _field(wording: Wording, question: Question, key: str, saved: str) -> None:
    label = literal(wording.ask(question))
    if isinstance(question, Choice):
        st.session_state.setdefault(key, saved or None)
        names = {option: literal(wording.answer(question, option)) for option in question.options}
        st.radio(label, question.options, None, names.__getitem__, key=key, horizontal=True)
    else:
        st.session_state.setdefault(key, saved)
        st.text_input(label, key=key, max_chars=60, autocomplete="off")


def _feedback(t: Text, question: Question, mark: Mark) -> None:
    if mark.verdict == "right":
        st.success(t("mark.right"))
    elif mark.verdict == "unreadable":
        st.error(t("mark.no_number" if isinstance(question, Number) else "mark.no_rows"))
    elif mark.mistake:
        name, remedy = t(f"mistake.{mark.mistake}").splitlines()
        st.warning(t("mark.mistake", name=Rendered(name), remedy=Rendered("" if PROJECTOR.value else remedy)))
    else:
        st.warning(t("mark.wrong"))


def answer(t: Text, wording: Wording) -> None:
    """A field for each question, with its mark. Questions left blank are not marked."""
    this = f"{settings.topic.value}-{settings.seed.value}"
    questions = wording.exercise.questions
    answered, saved = settings.answers.value
    saved = saved if answered == this else {}
    # The browser remembers an option by its label, so a choice needs a key for each language.
    keys = {q.name: f"answer-{this}-{q.name}" + f"-{t.language}" * isinstance(q, Choice) for q in questions}

    def check(reveal: bool) -> None:
        given = {name: (st.session_state.get(key) or "").strip() for name, key in keys.items()}
        settings.answers.set((this, given))
        if reveal or all(given[q.name] and _mark(q, given[q.name]).verdict == "right" for q in questions):
            settings.solution.set(True)

    with st.form("answers", border=False):
        for question in questions:
            with st.container(key=f"question-{question.name}", gap="xsmall"):
                _field(wording, question, keys[question.name], saved.get(question.name, ""))
                if given := saved.get(question.name):
                    _feedback(t, question, _mark(question, given))
        with st.container(horizontal=True):
            st.form_submit_button(t("check"), key="check", type="primary", on_click=check, args=(False,))
            st.form_submit_button(t("reveal"), key="reveal", on_click=check, args=(True,))
            st.form_submit_button(t("next"), key="next", on_click=_next)
    if not PROJECTOR.value:
        st.caption(t("how_to_type"))


def _next() -> None:
    settings.seed.set(settings.seed.value % settings.seed.high + 1)


def state(t: Text, wording: Wording) -> None:
    tolerance = f'<div class="remark">{t.html("tolerance", tolerance=wording.tolerance)}</div>'
    st.html(f'<div class="exercise">{wording.statement}{tolerance}</div>')


def solve(t: Text, wording: Wording) -> None:
    """The worked solution, and the way to the same case in its lesson."""
    st.header(t("solution"), anchor=False)
    st.html(f'<div class="exercise">{wording.working}</div>')
    with st.container(horizontal=True, vertical_alignment="center"):
        if PROJECTOR.value:  # the solution stands where the answers and their buttons were
            st.button(t("hide"), key="hide", on_click=settings.solution.set, args=(False,))
            st.button(t("next"), key="next-from-solution", on_click=_next)
        for name, (scene, case) in links.cases(wording.exercise).items():
            st.page_link(
                f"pages/{scene.page}.py",
                label=t(f"link.{name}"),
                icon=":material/arrow_forward:",
                query_params=scene.query(case),
            )
