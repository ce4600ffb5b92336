"""A question on the projector: the count while it is open, then the answers, then what settles it."""

import streamlit as st

from core.cases.tallies import read_estimate
from core.practice.questions import Choice
from ui.course import playing
from ui.draw.markup import macro
from ui.host.session import link_query
from ui.practice import boxes, links
from ui.room import bars, frame, keys, words
from ui.room.lecturer import teaching
from ui.room.model.limits import Refusal
from ui.room.model.questions import Question, Result, parts, rounds_before, to_show
from ui.room.model.room import Activity, Room
from ui.room.words import Worded
from ui.words.text import Text, literal


def show(t: Text, room: Room, activity: Activity) -> None:
    question, results = activity.question, to_show(room.results)
    result = next((result for result in results if result.id == activity.id), None)
    assert question
    worded = words.worded(question, t.language)
    st.title(worded.title(revealed=activity.stage == "revealed"), anchor=False)
    if activity.stage == "open" or not result:
        _open(t, room, activity, question, worded)
        return
    earlier = rounds_before(result, results)
    if activity.stage == "closed":
        _closed(t, room, activity, result, earlier, worded)
    else:
        _revealed(t, room, activity, result, earlier, worded)
    frame.live(room, activity, lambda: None)


def count(t: Text, room: Room, activity: Activity, question: Question) -> None:
    entries = room.entries(activity)
    done = sum(len(entry) == len(parts(question)) for entry in entries)
    said = t.plain("question.answered", seats=room.joined)
    st.html(macro(bars.PIECES, "count")(done, said, done / max(1, room.joined)))
    bars.countdown(t, room, activity, ticks=True)
    if len(entries) > done:
        st.caption(t("question.still_writing", n=len(entries) - done))


def _open(t: Text, room: Room, activity: Activity, question: Question, worded: Worded) -> None:
    asked, counted = st.columns([2, 1], gap="large")
    with asked, st.container(key="room-asked"):
        if worded.statement:
            st.html(worded.statement)
        listed = worded.options.values() or [literal(worded.ask(part)) for part in parts(question)]
        st.markdown("\n".join([worded.body, "", *(f"- {item}" for item in listed if item)]))
    with counted:
        frame.live(room, activity, lambda: count(t, room, activity, question))
    with frame.bar():
        if frame.can_go_back():
            st.button(frame.way_back(t), key="room-open-back", on_click=frame.go_back)
        st.button(t("question.withdraw"), key="room-withdraw", on_click=frame.finish, args=(room,))
        mover(room, activity, t("question.close"), "closed", "next")


def _closed(
    t: Text, room: Room, activity: Activity, result: Result, earlier: list[Result], worded: Worded
) -> None:
    with st.container(key="room-answers"):
        if worded.body:
            st.markdown(worded.body)
        bars.show(t, result, earlier, revealed=False)
        st.caption(t("result.answered", n=result.answered, seats=result.seats))
        if result.question.kind not in ("course", "exercise", "prepared"):
            _name_the_right_one(t, room, activity, result.question, worded)
    with frame.bar():
        if room.can_reopen(activity):
            mover(room, activity, t("question.reopen"), "open", "back")
        _again(t, room, result)
        if result.question.has_answer:
            mover(room, activity, t("question.reveal"), "revealed", "next")
        else:
            _done(t, room, result)


def _name_the_right_one(t: Text, room: Room, activity: Activity, question: Question, worded: Worded) -> None:
    def settle(right: str | float) -> None:
        with keys.refusals():
            room.settle(activity.id, right)

    def settle_typed() -> None:
        with keys.refusals():
            try:
                settle(read_estimate(st.session_state[key], "," if t.language == "vi" else "."))
            except ValueError:
                raise Refusal("no_number") from None

    key, part = f"room-right-{activity.id}", parts(question)[0]
    if isinstance(part, Choice):
        with st.container(key="room-settle", horizontal=True, vertical_alignment="center"):
            st.markdown(t("question.which_is_right"), width="content")
            for i, option in enumerate(part.options):
                st.button(worded.options[option], key=f"room-right-{i}", on_click=settle, args=(option,))
        return
    with st.form("room-settle", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_input(t("question.right_number"), key=key, autocomplete="off", width=320)
        st.form_submit_button(t("question.reveal"), key="room-settle-number", on_click=settle_typed)


def _revealed(
    t: Text, room: Room, activity: Activity, result: Result, earlier: list[Result], worded: Worded
) -> None:
    question = result.question
    place = words.place_of(question.name) if worded.why else None
    if not worded.exercise and not (place and place.step.picture):
        with st.container(key="room-answers"):
            if question.kind == "prepared":
                st.markdown(worded.body)
            bars.show(t, result, earlier, revealed=True)
            st.markdown(worded.why.get(str(question.right), ""))
    else:
        left, right = st.columns([7, 6] if worded.exercise else [8, 5], gap="medium")
        picture, beside = left.container(key="room-picture"), right.container(key="room-beside")
        with beside:
            if worded.exercise:
                bars.share_right(t, result, earlier)
                bars.mistakes(t, result)
            else:
                bars.show(t, result, earlier, revealed=True)
                st.markdown(worded.why[str(question.right)])
        if worded.exercise:
            with picture:
                boxes.working(worded.exercise)
        elif place:
            with picture:
                playing.picture_of(place, t.language)
                st.fragment(teaching.watch_the_player)(room)  # so that its report cannot cut a press short
    with frame.bar():
        mover(room, activity, t("question.hide"), "closed", "back")
        _again(t, room, result)
        if worded.exercise:
            for name, record in links.cases(worded.exercise.exercise).items():
                label, query = worded.exercise.t(f"link.{name}"), link_query(record) | {"from": "room"}
                st.page_link(f"pages/{record.page}.py", label=label, query_params=query)
        _done(t, room, result)


def mover(room: Room, activity: Activity, label: str, stage: str, way: str) -> None:
    """Each stage has buttons of its own, so a double click cannot run on into the answer."""
    key, look = f"room-{activity.stage}-{way}", way == "next"
    st.button(
        label, key, on_click=room.move, args=(activity.id, stage), type="primary" if look else "secondary"
    )


def _again(t: Text, room: Room, result: Result) -> None:
    st.button(t("question.again"), key="room-again", on_click=frame.ask, args=(room, result.question))


def _done(t: Text, room: Room, result: Result) -> None:
    def go_on() -> None:
        teaching.go_on_from(result.question)
        frame.finish(room)

    st.button(frame.way_back(t), key="room-done-next", type="primary", on_click=go_on)
