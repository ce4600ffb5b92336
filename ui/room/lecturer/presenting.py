"""The room in the presenter's window: who is there, their answers as they come, and the controls.

The projector's window follows the room by itself.
"""

from pathlib import Path
from uuid import uuid4

import streamlit as st

from ui.course.settings import Course
from ui.host import assets
from ui.host.session import Scene
from ui.room import bars, frame, keys, words
from ui.room.lecturer import asking, teaching
from ui.room.model import questions
from ui.room.model.questions import Question, Result
from ui.room.model.room import Activity, Room
from ui.words.text import Text

ROOM = Path(__file__).parents[1]


def show(t: Text, scene: Scene[Course], room: Room) -> None:
    def panel() -> None:
        if (question := teaching.asked_by_clicker(room)) and not room.activity:
            frame.ask(room, question)
        st.markdown(t("presenter.joined", code=room.code, n=room.joined))
        keys.tell_refusal(t)
        if activity := room.activity:
            _running(t, room, activity)
        elif question := teaching.question_on_show(scene.now):
            st.button(t("corner.ask"), key="room-ask-this", on_click=frame.ask, args=(room, question))

    assets.style(ROOM / "bars.css", ROOM / "student" / "seat.css", Path(__file__).with_name("presenting.css"))
    with st.container(key="room-presenter"):
        frame.following(room, panel)


def _running(t: Text, room: Room, activity: Activity) -> None:
    question = activity.question
    with st.container(key="takes-clicker", horizontal=True, gap="xsmall"):
        if question and activity.stage == "open":
            asking.mover(room, activity, t("question.close"), "closed", "next")
            st.button(t("question.withdraw"), key="room-withdraw", on_click=room.put_away)
        elif question and activity.stage == "closed" and question.has_answer:
            asking.mover(room, activity, t("question.reveal"), "revealed", "next")
        elif st.button(t("back_to.slides"), key="room-done-next", type="primary"):
            _go_on(room, question)
        if question and activity.stage == "revealed":
            asking.mover(room, activity, t("question.hide"), "closed", "back")
        if activity.stage == "closed" and room.can_reopen(activity) and question:
            asking.mover(room, activity, t("question.reopen"), "open", "back")
        if question and activity.stage != "open":
            st.button(t("question.again"), key="room-again", on_click=frame.ask, args=(room, question))
    if question:
        _answers(t, room, activity, question)
    else:
        st.markdown(
            t(f"corner.{activity.kind}", n=len(room.entries(activity)), seats=room.joined).rstrip(" ›")
        )


def _go_on(room: Room, question: Question | None) -> None:
    room.put_away()
    if question:
        teaching.go_on_from(question)
    st.session_state["arrival"] = uuid4().hex  # the player goes where the server says only on an arrival
    st.rerun()


def _answers(t: Text, room: Room, activity: Activity, question: Question) -> None:
    """With the right one marked from the start: the hall cannot see this window."""
    result = room.result_of(activity)
    if activity.stage == "open" or not result:
        asking.count(t, room, activity, question)
        entries = room.entries(activity)
        counted = questions.count(question, entries)
        result = Result(activity.id, question, activity.began, room.joined, len(entries), counted)
    result = questions.to_show([result])[0]
    if words.worded(question, t.language).exercise:
        bars.share_right(t, result, [])
        bars.mistakes(t, result)
    else:
        bars.show(t, result, [], revealed=question.has_answer)
