"""The view in which a lecturer makes worksheets."""

from functools import partial

import streamlit as st

from core.practice import sheets
from core.practice.topics import LESSONS, TOPICS
from ui.app.memory import remember
from ui.app.text import Text
from ui.kit import lesson, widgets
from ui.practice import documents, settings


def view(t: Text) -> None:
    topics, rest = lesson.stage()
    with topics:
        st.markdown(t("print.intro"))
        choose_topics(t)
    with rest:
        order(t)


def choose_topics(t: Text) -> None:
    def take() -> None:
        settings.topics.set(tuple(topic for topic in TOPICS if st.session_state[f"include-{topic}"]))

    with st.container(key="topics"):
        for number, (page, topics) in enumerate(LESSONS.items(), 1):
            with st.container(gap=None):
                st.markdown(t("lesson", n=number, name=t(f"page.{page}")))
                for topic in topics:
                    st.session_state[f"include-{topic}"] = topic in settings.topics.value
                    st.checkbox(t(f"{topic}.name"), key=f"include-{topic}", on_change=take)


def order(t: Text) -> None:
    """The rest of the order, and the two downloads once it has been placed."""
    st.session_state["phrase"] = settings.phrase.value
    st.text_input(
        t("print.phrase"),
        key="phrase",
        type="password",
        autocomplete="off",
        on_change=lambda: settings.phrase.set(st.session_state["phrase"]),
    )
    st.caption(t("print.about_phrase", n=sheets.SHORTEST_PHRASE))
    n = widgets.count(settings.variants, t("print.variants", most=sheets.MOST_VARIANTS))
    worked = widgets.toggle(settings.worked_key, t("print.worked"))

    phrase, topics = settings.phrase.value, settings.topics.value
    if st.button(t("print.make"), key="make", type="primary"):
        if not topics:
            st.error(t("print.no_topics"))
        elif not sheets.long_enough(phrase):
            st.error(t("print.too_short", n=sheets.SHORTEST_PHRASE))
        else:
            settings.ordered.set((phrase, topics, n))
    if settings.ordered.value != (phrase, topics, n):
        return

    with st.spinner(t("print.making")):
        made = remember("sheets", (phrase, topics, n), lambda: sheets.variants(phrase, topics, n))
    code = sheets.set_code(made)
    st.success(t("print.ready", code=code, n=n, exercises=len(topics)))
    # A file is written only when it is asked for.
    writers = {
        "sheet": partial(documents.worksheets, t, made),
        "key": partial(documents.answer_key, t, made, worked),
    }
    with st.container(horizontal=True):
        for kind, write in writers.items():
            name = f"{t.plain(f'{kind}.file')}-{code}.html"
            st.download_button(
                t(f"{kind}.title"), write, name, "text/html", on_click="ignore", icon=":material/download:"
            )
