"""This server's rooms, and the one to which this browser holds the key."""

from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256

import streamlit as st

from ui.host import redraw
from ui.host.session import mine
from ui.room.model import codes, limits, record
from ui.room.model.limits import Refusal
from ui.room.model.open_rooms import OpenRooms
from ui.room.model.record import Record
from ui.room.model.room import Room
from ui.room.settings import PAST, RoomPage
from ui.words.text import Text

rooms = OpenRooms(redraw.wake)
LIMITS = {
    "rooms": limits.MOST_ROOMS,
    "seats": limits.MOST_SEATS,
    "rounds": limits.MOST_ROUNDS,
    "hours": limits.LIFETIME // limits.HOUR,
    "unattended": limits.UNATTENDED // limits.HOUR,
}  # for the messages


@contextmanager
def refusals() -> Iterator[None]:
    """For callbacks: the page says why when it is next drawn."""
    try:
        yield
    except Refusal as refusal:
        mine(RoomPage.refused).set(str(refusal))


def tell_refusal(t: Text) -> None:
    if why := mine(RoomPage.refused).value:
        mine(RoomPage.refused).forget()
        st.warning(t(f"refused.{why}", **LIMITS))


def open_room() -> None:
    if own_room():  # a double click
        return
    with refusals():
        secret = codes.new_secret()
        room = rooms.open(secret)
        mine(RoomPage.own).set(Record(record.VERSION, secret, room.code, room.opened))
        mine(RoomPage.view).forget()
        mine(RoomPage.taught_from).forget()


def own_room() -> Room | None:
    """The lecturer's room, reopened if the server has restarted. It also updates their browser's record."""
    kept = mine(RoomPage.own).value
    if not kept:
        return None
    room = rooms.attend(kept.secret) or _reopen(kept)
    if not room:
        return None
    if not {result.id for result in kept.results} <= {result.id for result in room.results}:
        room.take_back(kept.results)
    for collection in kept.collections:
        room.take_back_collection(collection)
    room.close_if_due()
    activity = room.activity
    asking = activity.question if activity and activity.stage == "open" else None
    now = kept._replace(results=room.results, asking=asking, collections=room.collections())
    if room.ended:
        _retire(now, room.ended)
        return None
    if now != kept:
        mine(RoomPage.own).set(now)
    return room


def _reopen(kept: Record) -> Room | None:
    try:
        room = rooms.open(kept.secret, kept.opened)
    except Refusal as refusal:
        if str(refusal) == "too_many_rooms":  # the key stays good for when a place comes free
            mine(RoomPage.refused).set(str(refusal))
        else:
            _retire(kept, str(refusal))
        return None
    room.take_back(kept.results)
    if kept.asking and not room.activity:
        with refusals():
            room.ask(kept.asking)
            mine(RoomPage.refused).set("asked_anew")
    return room


def _retire(kept: Record, why: str) -> None:
    """The secret goes, and the results join those of earlier rooms."""
    mine(RoomPage.own).forget()
    if why != "closed":
        mine(RoomPage.refused).set(why)
    if kept.results:
        earlier = [old for old in past() if old.code != kept.code]
        ended = kept._replace(secret="", asking=None, collections=())
        for slot, old in zip(map(mine, PAST), [ended, *earlier], strict=False):
            slot.set(old)


def past() -> list[Record]:
    """The latest first."""
    return [slot.value for slot in map(mine, PAST) if slot.value]


def joined_room() -> Room | None:
    """The room in which this browser has a seat, while it lasts."""
    room = rooms.find(mine(RoomPage.sat_in).value)
    return room if room and not room.ended else None


def seat_in(room: Room) -> str:
    """This browser's name in that room. Its lecturer's browser keeps it, so it is of no use in another."""
    return sha256(f"{room.code} {mine(RoomPage.seat).value}".encode()).hexdigest()[:16]


def leave() -> None:
    if room := joined_room():
        room.leave(seat_in(room))
    mine(RoomPage.sat_in).forget()
