"""The view `review`: what is due, what is solved, and the student's progress as a file."""

from pathlib import Path

import streamlit as st

from core.practice import schedule
from ui.host import assets
from ui.host.session import Control, Scene
from ui.kit.uploader import uploader
from ui.practice import history, solving
from ui.practice.review import asking, formulas, progress_file, sitting
from ui.practice.settings import Practice
from ui.steps import exercises, outline
from ui.words.text import Text, literal


def view(t: Text, course: Control[str]) -> None:
    """`course` is the progress that the course's player keeps."""
    t, now = Text("practice/review", t.language), sitting.CURRENT.value
    assets.style(Path(__file__).with_name("page.css"))
    if now.question:
        asking.question(t, now, now.question)
    elif now.is_open:
        asking.results(t, now)
    else:
        _due(t, course.value)
        _topics(t, course.value)
        _file(t, course)


def _due(t: Text, course: str) -> None:
    now, cards, due = history.now(), history.cards().values(), history.due()
    if due or not cards:
        said = t("due" if due else "first_time", n=due)
    else:
        days = (min(card.due_on(now.tzinfo) for card in cards) - now.date()).days
        said = t("due_tomorrow" if days == 1 else "due_later", days=days)
    *waits, longest = schedule.WAITS[1:]
    with st.container(key="review-due", gap="xsmall"):
        with st.container(horizontal=True, vertical_alignment="center"):
            everything = list(outline.PARTS), course
            label = t("start", n=schedule.QUESTIONS)
            st.button(label, key="review-start", type="primary", on_click=sitting.start, args=everything)
            st.markdown(said, width="content")
        st.caption(t("schedule", waits=", ".join(map(str, waits)), longest=longest))


def _topics(t: Text, course: str) -> None:
    scores = {topic: history.score(topic).value for topic in exercises.lesson_of()}
    st.header(t("solved", n=list(scores.values()).count(1), of=len(scores)), anchor=False)
    with st.container(key="review-lessons"):
        for lesson in outline.PARTS:
            with st.container(key=f"review-lesson-{lesson}", gap=None):
                st.subheader(literal(formulas.lesson_name(lesson, t.language)), anchor=False)
                for topic in (topic for topic in scores if exercises.lesson_of()[topic] == lesson):
                    _topic(t, topic, scores[topic])
                with st.container(key=f"review-tools-{lesson}", horizontal=True, gap="xsmall"):
                    st.button(
                        t("start_lesson"),
                        key=f"review-start-{lesson}",
                        on_click=sitting.start,
                        args=([lesson], course),
                    )
                    st.button(
                        t("view.formulas"),
                        key=f"review-formulas-{lesson}",
                        on_click=Scene(Practice).change,
                        kwargs={"view": "formulas", "lesson": lesson},
                    )
    st.caption(t("about_scores"))


def _topic(t: Text, topic: str, score: float | None) -> None:
    state = "new" if score is None else "solved" if score == 1 else "tried"
    label = t(f"listed.{state}", name=t.plain(f"{topic}.name"), score=score)
    st.button(
        label, key=f"topic-{state}-{topic}", type="tertiary", on_click=solving.open_topic, args=(topic,)
    )


def _file(t: Text, course: Control[str]) -> None:
    def take(_name: str, data: bytes) -> None:
        try:
            progress_file.take_in(data, course)
            st.session_state["progress_file"] = "opened"
        except progress_file.Refused as why:
            st.session_state["progress_file"] = str(why)

    with st.container(key="review-file", gap="xsmall"):
        st.header(t("file.title"), anchor=False)
        st.markdown(t("file.about"))
        st.download_button(
            t("file.save"),
            progress_file.written(course.value),
            progress_file.NAME,
            "application/json",
            on_click="ignore",
            icon=":material/download:",
        )
        uploader(t, "progress", t("file.open"), t.plain("file.hint"), 1, take)
        if outcome := st.session_state.pop("progress_file", None):
            (st.success if outcome == "opened" else st.error)(t(f"file.{outcome}"))
