"""The lecturer's side of the page. It is made to be projected."""

from pathlib import Path

import streamlit as st

from ui.course import library
from ui.draw.markup import macro
from ui.host import assets
from ui.host.session import PROJECTOR, mine
from ui.kit import phones
from ui.room import board, forest, frame, keys, results
from ui.room.lecturer import asking, composing, invitation
from ui.room.model.room import Room
from ui.room.settings import RoomPage
from ui.words.text import Text

ACTIVITIES = {"question": asking.show, "board": board.on_projector, "forest": forest.on_projector}


def show(t: Text, room: Room) -> None:
    assets.style(Path(__file__).parents[1] / "corner.css")
    with st.container(key="room-projected" if PROJECTOR.value else "room-console"):
        _screen(t, room)


def _screen(t: Text, room: Room) -> None:
    activity, view = room.activity, mine(RoomPage.view).value
    with st.container(key="room-notice"):
        keys.tell_refusal(t)
    with st.container(key="room-screen"):
        if activity:
            ACTIVITIES[activity.kind](t, room, activity)
        elif view == "invitation":
            _invite(t, room)
        elif view == "ask":
            composing.show(t)
        else:
            results.show(t, room)
    if activity or view != "invitation":
        with st.container(key="room-badge"):
            invitation.button(t, room.code)
    if not activity and view != "invitation":
        frame.live(room, None, lambda: None)
        with frame.bar():
            st.button(
                t("back_to.invitation"), key="room-invitation-back", on_click=mine(RoomPage.view).forget
            )
            if view == "ask":
                st.button(t("ask.go"), key="room-put", type="primary", on_click=_ask, args=(room,))


def _ask(room: Room) -> None:
    with keys.refusals():
        if question := composing.composed():
            frame.ask(room, question)


def _invite(t: Text, room: Room) -> None:
    def joined() -> None:
        st.html(
            macro("room/pieces.html.jinja", "count")(room.joined, t.plain("invitation.joined", n=room.joined))
        )

    st.title(t("invitation.title"), anchor=False)
    link = invitation.link_to(room.code)
    picture, beside = st.columns(2, gap="large", vertical_alignment="center")
    with picture:
        phones.qr_code(link, t.language)
    with beside:
        invitation.address(t, room.code, link)
        frame.live(room, None, joined)
        phones.chooser(t.language, key="room")
        with st.container(key="room-things"):
            st.button(t("ask.title"), key="room-ask", on_click=mine(RoomPage.view).set, args=("ask",))
            st.button(t("result.button", n=len(room.results)), key="room-results", on_click=_to_results)
            for kind in ("board", "forest"):
                st.button(t(f"{kind}.title"), key=f"room-{kind}", on_click=room.begin, args=(kind,))
    with frame.bar():
        with st.popover(t("invitation.close")):
            st.markdown(t("invitation.close_note"))
            st.button(
                t("invitation.close_now"),
                key="room-close",
                type="primary",
                on_click=room.end,
                args=("closed",),
            )
        label = frame.way_back(t) if frame.can_go_back() else t("invitation.teach")
        st.button(label, key="room-teach-next", type="primary", on_click=_teach)


def _teach() -> None:
    if not frame.can_go_back():
        library.present()
        mine(RoomPage.taught_from).set("learn")
    frame.go_back()


def _to_results() -> None:
    mine(RoomPage.looked_at).forget()
    mine(RoomPage.view).set("results")
