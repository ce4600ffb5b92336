"""What the lecturer's screens share: a part that follows the room, a bar of buttons, and the way back."""

from collections.abc import Callable

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from ui.host import redraw
from ui.host.session import PROJECTOR, mine
from ui.kit import keeping
from ui.room import keys, words
from ui.room.model.questions import Question
from ui.room.model.room import Activity, Room
from ui.room.settings import RoomPage
from ui.state import registry
from ui.words.text import Text

REDRAW = 1  # seconds


def following(room: Room, draw: Callable[[], object]) -> None:
    """Draw this every second, and as soon as another window changes the room."""

    @st.fragment
    def part() -> None:
        kept = mine(RoomPage.own).value
        if keys.own_room() is not room:
            st.rerun()
        redraw.listen(room.code, at_the_latest=REDRAW, leads=True)
        draw()
        if mine(RoomPage.own).value is not kept:
            keeping.save("room")

    part()


def live(room: Room, activity: Activity | None, draw: Callable[[], object]) -> None:
    """As `following`, for the screen of this activity. Once the room has moved on, the whole page does."""

    def unless_over() -> None:
        if room.activity is not activity:
            if not room.activity and PROJECTOR.value and _taught_from()[0] == "learn":
                redraw.switch_page("learn")
            st.rerun()
        note_as_seen(activity)
        draw()

    following(room, unless_over)


def note_as_seen(activity: Activity | None) -> bool:
    """Returns whether it has begun since this window last looked."""
    now, state = activity.id if activity else "", st.session_state
    seen, state["room:seen"] = state.get("room:seen", now), now
    return now not in ("", seen)


def bar() -> DeltaGenerator:
    """Fixed at the foot of the screen. Its last button stands on the right, as a slide's Next does."""
    return st.container(key="room-bar", horizontal=True, vertical_alignment="center")


def ask(room: Room, question: Question) -> None:
    words.prepare(question)
    st.session_state.setdefault("room:asked", set()).add(question)
    mine(RoomPage.view).forget()
    with keys.refusals():
        room.ask(question)


def way_back(t: Text) -> str:
    """The label of a button that calls `go_back`."""
    page = _taught_from()[0]
    return t("back_to.slides" if page == "learn" else "back_to.page" if page else "back_to.invitation")


def can_go_back() -> bool:
    return bool(_taught_from()[0])


def go_back() -> None:
    """To the page that the lecturer was teaching from, if any.

    It is for a button's callback. In the page's body, a second press would stop the first one halfway.
    """
    page, borrower = _taught_from()
    if page:
        redraw.switch_page(page, {"from": borrower} if borrower else None)


def finish(room: Room) -> None:
    room.put_away()
    go_back()


def _taught_from() -> tuple[str, str]:
    page, _, borrower = mine(RoomPage.taught_from).value.partition(" ")
    return (page, borrower) if page in registry.PAGES else ("", "")


def freezer(t: Text, room: Room, activity: Activity) -> None:
    """For the board and the forest: stop or resume the phones, and start again."""
    kind, stage = activity.kind, "closed" if activity.stage == "open" else "open"
    st.button(t(f"{kind}.to_{stage}"), key="room-freeze", on_click=room.move, args=(activity.id, stage))
    with st.popover(t(f"{kind}.clear"), key=f"room-clear-{activity.id}"):
        st.button(
            t(f"{kind}.clear_now"), key="room-clear", type="primary", on_click=room.begin, args=(kind, True)
        )


def finisher(t: Text, room: Room) -> None:
    st.button(way_back(t), key="room-done-next", type="primary", on_click=finish, args=(room,))
