"""The lecturer on any other page: the code in a corner, the way to ask, and the scene that phones follow."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

import streamlit as st

from ui.course import library, playing
from ui.course.deck.slides import name_of
from ui.course.settings import Course
from ui.host import assets, redraw
from ui.host.session import PROJECTOR, Scene, mine
from ui.practice.settings import Practice
from ui.room import frame, words
from ui.room.lecturer import invitation
from ui.room.model.questions import Question
from ui.room.model.room import Room, Showing
from ui.room.settings import RoomPage
from ui.state import links, registry
from ui.words.text import Text

HERE = Path(__file__).parent


def show(t: Text, scene: Scene[Any], room: Room) -> None:
    page = scene.kind.page
    if page != "home" and scene.borrower != "room":
        mine(RoomPage.taught_from).set(f"{page} {scene.borrower}".strip())

    # The page's own controls rerun only their own fragment, so this one looks for itself at what they did.
    def corner() -> None:
        is_playing = isinstance(scene.now, Course) and scene.now.view not in ("plan", "export")
        if frame.note_as_seen(room.activity) and is_playing and PROJECTOR.value:  # asked from another window
            redraw.switch_page("room")
        if page in registry.LESSONS:
            _offer(room, page, links.query_of(scene.now))
        elif page == "your_data":
            _offer(room, page, None)
        _buttons(t, room, question_on_show(scene.now))
        if is_playing and (question := asked_by_clicker(room)):
            _ask(room, question)

    assets.style(HERE.parent / "corner.css")
    with st.container(key="room-corner", horizontal=True, vertical_alignment="center", width="content"):
        invitation.button(t, room.code)
        frame.following(room, corner)


def _buttons(t: Text, room: Room, question: Question | None) -> None:
    activity = room.activity
    if activity:
        label = t(f"corner.{activity.kind}", n=len(room.entries(activity)), seats=room.joined)
    else:
        label = t("corner.joined", n=room.joined)
    if st.button(label, key="room-visit", type="tertiary"):
        redraw.switch_page("room")
    if (
        question
        and not _is_running(room, question)
        and st.button(t("corner.ask"), key="room-ask-this", type="primary")
    ):
        _ask(room, question)


def _is_running(room: Room, question: Question) -> bool:
    return room.activity is not None and room.activity.question == question


def _ask(room: Room, question: Question) -> None:
    if not _is_running(room, question):
        frame.ask(room, question)
    redraw.switch_page("room")


def question_on_show(s: object) -> Question | None:
    if isinstance(s, Practice) and s.view == "exercise":
        return Question("exercise", s.topic, number=s.seed)
    if isinstance(s, Course) and s.view == "step" and s.reveal == 0:
        return next((words.of_slide(slide) for slide in library.slides() if slide.name == s.step), None)
    return None


def go_on_from(question: Question) -> None:
    """If the slide on show asks it, the slide goes on from its answer."""
    course, deck = Scene(Course), library.in_use()
    step = course.now.first_needed(name_of(deck) if deck else course.now.lesson_name)  # even after a reload
    if question_on_show(course.now.but(step=step)) == question:
        course.change(step=step, reveal=1)


def asked_by_clicker(room: Room) -> Question | None:
    """On a slide that the room has not had yet, the clicker's Next asks it instead of showing the answer."""
    asked = [*st.session_state.get("room:asked", ()), *(result.question for result in room.results)]
    had, running = set(map(words.identity, asked)), room.activity and room.activity.question
    slides = {slide.name: slide for slide in library.slides()}
    asks = [
        name
        for name, slide in slides.items()
        if (question := words.identity_of(slide))
        and ((room.joined and question not in had) or (running and words.identity(running) == question))
    ]
    if (name := watch_the_player(room, asks)) not in slides:
        return None
    Scene(Course).change(step=name)
    return words.of_slide(slides[name])


def watch_the_player(room: Room, asks: Sequence[str] = ()) -> str:
    """Phones follow the picture on show. Returns the name of a step among `asks`, if the clicker asks it."""

    def take() -> None:
        if isinstance(slide := _reported(), dict):
            playing.move_to(slide)
            match slide.get("scene"):  # a question has none: its picture would give it away
                case {"page": str(page), "query": str(query)} if page in registry.LESSONS:
                    _offer(room, page, dict(parse_qsl(query)))

    watcher = assets.module(HERE / "slide_watcher.mjs")
    data = {"asks": list(asks), "told": bool(_reported())}
    return str(
        watcher(key="room-slide", data=data, on_slide_change=take, on_ask_change=lambda: None).get("ask")
        or ""
    )


def _reported() -> object:
    """The watcher stands on several pages, and has nothing while one gives way to another."""
    return st.session_state.get("room-slide", {}).get("slide")


def _offer(room: Room, page: str, query: dict[str, str] | None) -> None:
    """Only what has changed in this tab, so that of two tabs the one in use is followed."""
    showing = Showing(page, None if query and query.get("data") == "own" else query)
    if st.session_state.get("room:showing") != showing or not room.showing:
        st.session_state["room:showing"] = showing
        room.show(showing)
