"""The view in which a lecturer sets homework, and gets its link."""

from functools import partial

import streamlit as st

from core.practice import sheets
from core.practice.assignment import LONGEST_TITLE, MOST_POINTS, Assignment, LinkError
from core.practice.labs.homework import LABS
from ui.host.memory import remember
from ui.host.session import Scene, mine
from ui.kit import lesson, phones
from ui.practice import fields, printing
from ui.practice.settings import Practice
from ui.practice.wording import words_of
from ui.state.links import VERSION
from ui.words.text import Text


def view(t: Text) -> None:
    own = Text("practice/homework", t.language)
    choice, rest = lesson.stage()
    with choice:
        st.markdown(own("assign.intro"))
        printing.choose_topics(t)
        _choose_labs(own)
        points = _points(own)
    with rest:
        _order(t, own, points)


def link(language: str, assignment: Assignment) -> str:
    query = {"v": str(VERSION), "lang": language, "view": "homework", "task": assignment.token}
    return phones.link("practice", query)


def is_own(assignment: Assignment) -> bool:
    """Whether the phrase that has been typed is the one that set this."""
    phrase = mine(Practice.phrase).value
    return remember("own_assignment", (assignment.token, phrase), lambda: assignment.is_set_by(phrase))


def _name(own: Text, topic: str) -> str:
    return words_of(topic, own.language)(f"{topic}.name")


def _choose_labs(own: Text) -> None:
    ticked = mine(Practice.labs).value

    def take() -> None:
        lessons = (lab.lesson for topic, lab in LABS.items() if st.session_state[f"include-{topic}"])
        Scene(Practice).change(labs=tuple(lessons))

    with st.container(gap=None):
        for topic, lab in LABS.items():
            st.session_state[f"include-{topic}"] = lab.lesson in ticked
            st.checkbox(_name(own, topic), key=f"include-{topic}", on_change=take)
    if ticked:
        st.caption(own("assign.about_labs"))


def _ticked() -> dict[str, int]:
    """The topics and the labs, with their points."""
    labs = [topic for topic, lab in LABS.items() if lab.lesson in mine(Practice.labs).value]
    return {
        topic: mine(Practice.points).value.get(topic, 1) for topic in (*mine(Practice.topics).value, *labs)
    }


def _points(own: Text) -> dict[str, int]:
    def take(topic: str) -> None:
        mine(Practice.points).set(mine(Practice.points).value | {topic: st.session_state[f"points-{topic}"]})

    if points := _ticked():
        st.markdown(own("assign.points"))
    with st.container(key="points"):
        for topic, worth in points.items():
            st.session_state[key := f"points-{topic}"] = worth
            st.number_input(_name(own, topic), 1, MOST_POINTS, key=key, on_change=partial(take, topic))
    return points


def _order(t: Text, own: Text, points: dict[str, int]) -> None:
    example = own.plain("assign.example")
    title = fields.text(
        mine(Practice.title), own("assign.name"), max_chars=LONGEST_TITLE, placeholder=example
    )
    title = " ".join(title.split())
    phrase = fields.secret(mine(Practice.phrase), t("print.phrase"))
    again = fields.secret(mine(Practice.again), own("assign.again"))
    st.caption(own("assign.about_phrase", n=sheets.SHORTEST_PHRASE))

    def complaint() -> str | None:
        if not _ticked():
            return t("print.no_topics")
        if not mine(Practice.title).value.strip():
            return own("assign.no_name")
        if not sheets.long_enough(mine(Practice.phrase).value):
            return t("print.too_short", n=sheets.SHORTEST_PHRASE)
        same = sheets.normalise(mine(Practice.phrase).value) == sheets.normalise(mine(Practice.again).value)
        return None if same else own("assign.differ")

    def make() -> None:
        if not complaint():
            assignment = Assignment.set_by(mine(Practice.phrase).value, mine(Practice.title).value, _ticked())
            mine(Practice.made).set(assignment.token)
            mine(Practice.link).set(link(t.language, assignment))

    if st.button(own("assign.make"), key="make-link", type="primary", on_click=make) and (
        said := complaint()
    ):
        st.error(said)
        return
    try:
        made = Assignment.from_link(mine(Practice.made).value)
    except LinkError:
        return
    # A link that no longer answers to what stands in the fields must not be sent by mistake.
    if (made.title, made.points) == (title, points) and (not (phrase or again) or is_own(made)):
        _give(own, made)


def _give(own: Text, assignment: Assignment) -> None:
    url = link(own.language, assignment)
    st.success(own("assign.ready"))
    st.code(url, language=None, wrap_lines=True)
    phones.chooser(own.language, key="homework")
    st.markdown(own("assign.next"))
    st.caption(own("assign.open_book"))
    if qr := lesson.folded(own("assign.qr"), "homework-qr"):
        with qr:
            phones.qr_code(url, own.language)
