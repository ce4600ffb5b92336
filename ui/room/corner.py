"""The room on every other page: its code for the lecturer, and a call back to it for a student."""

from pathlib import Path
from typing import Any

import streamlit as st

from ui.draw import markup
from ui.host import assets
from ui.host.session import Scene, mine
from ui.room.settings import RoomPage
from ui.words.text import Html, Text

COVERING = Path(__file__).with_name("covering.css")


def show(t: Text, scene: Scene[Any]) -> None:
    """Called on every page, once its address has been read. With no room, it draws nothing."""
    if scene.kind is RoomPage or not (mine(RoomPage.own).value or mine(RoomPage.sat_in).value):
        return
    from ui.room import keys  # these only now: they bring the exercises, the course and every lesson

    t = Text("room", t.language)
    if not mine(RoomPage.code).value and (
        room := keys.own_room()
    ):  # with a code, they are trying their own link
        from ui.room.lecturer import presenting, teaching

        is_presenter = getattr(scene.now, "presenter", False)
        (presenting if is_presenter else teaching).show(t, scene, room)
    elif keys.joined_room() or scene.borrower == "room":
        _call_back(t, scene)


def at_stake(t: Text) -> str:
    """Markdown: what becomes of the lecturer's room if they start afresh."""
    kept = mine(RoomPage.own).value
    return t("afresh.room", code=kept.code, n=len(kept.results)) if kept else ""


def give_up() -> None:
    """Before the browser's storage is erased: nobody could control its room, or use its seat."""
    from ui.room import keys

    keys.leave()
    if room := keys.own_room():
        room.end("closed")


def _call_back(t: Text, scene: Scene[Any]) -> None:
    """The room covers a scene that it lent, and later uncovers it. A student's own work is never covered."""
    from ui.host import redraw
    from ui.room import keys
    from ui.room.student import seat

    following = scene.borrower == "room"

    @st.fragment
    def listening() -> None:
        redraw.listen(mine(RoomPage.sat_in).value)
        room = keys.joined_room()
        activity = room.activity if room else None
        if not room or not activity:
            return
        if following and (activity.stage == "open" or mine(RoomPage.covering).value == activity.id):
            mine(RoomPage.covering).set(activity.id)
            cover = st.container(key="room-cover")
            cover.html(markup.render("room/covering.html.jinja", sheet=Html(assets.source(COVERING))))
            with cover.container(key="room-seat"):
                seat.take_part(t, room, activity)
                if activity.stage != "open":
                    st.page_link("pages/room.py", label=t("back_to.room"))
        elif activity.stage == "open":
            with st.container(key="notice-room"):
                st.page_link("pages/room.py", label=t("corner.called"))

    assets.style(Path(__file__).with_name("corner.css"))
    if following:
        seat.style()
    with st.container(key="room-call"):
        listening()
