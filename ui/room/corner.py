"""The room on every other page: its code for the lecturer, and a call back to it for a student."""

from pathlib import Path

import streamlit as st

from ui.app import address
from ui.app.scene import Scene
from ui.app.text import Text
from ui.room import keys, settings, waking


def show(t: Text, scene: Scene) -> None:
    """Called on every page, once its address has been read. With no room, it draws nothing."""
    if scene is settings.scene or not (settings.own.value or settings.sat_in.value):
        return
    t = Text("room", t.language)
    if not settings.code.value and (room := keys.own_room()):  # with a code, they are trying their own link
        from ui.room import teaching  # it imports the course, whose pages import this module

        teaching.show(t, scene, room)
    elif keys.joined_room() or address.borrower(scene) == "room":
        _call_back(t, scene)


def _call_back(t: Text, scene: Scene) -> None:
    """A student who is following is taken back. One who is at work of their own is only told."""

    @st.fragment
    def listening() -> None:
        waking.listen(settings.sat_in.value)
        room = keys.joined_room()
        if room and (activity := room.activity) and activity.stage == "open":
            if address.borrower(scene) == "room":
                st.switch_page("pages/room.py")
            with st.container(key="notice-room"):
                st.page_link("pages/room.py", label=t("corner.called"))

    st.html(Path(__file__).with_name("corner.css"))
    with st.container(key="room-call"):
        listening()
