"""The decks' pictures. The browser keeps them apart from its settings, which travel with every request.

The server holds one only on its way there, or while it makes a file of the deck.
"""

from collections.abc import Collection
from typing import NamedTuple

import streamlit as st

from ui.course import library
from ui.course.deck import limits, pictures
from ui.course.deck.pictures import Pictures
from ui.host import assets
from ui.host.session import mine
from ui.state.settings import Setting

KEY = "deck-pictures"

_held = mine(Setting[Pictures]({}, name="deck_pictures"))


class Store(NamedTuple):
    held: Pictures  # on the server
    lacking: list[str]  # those that the browser has looked for in vain
    refused: bool  # it has some only until this tab is closed


def hand_over(new: Pictures) -> None:
    _held.set(_held.value | new)


def exchange(needed: Collection[str] = ()) -> Store:
    """Give the browser the pictures that it lacks, and ask it for those that are `needed` here."""

    def take() -> None:
        found = st.session_state[KEY].get("found")
        for name, address in found.items() if isinstance(found, dict) else ():
            sound = isinstance(address, str) and address.startswith(pictures.PREFIX)
            if name in needed and sound and len(address) < 2 * limits.PICTURE_BYTES:
                hand_over({name: address})

    report = st.session_state.get(KEY, {}).get("report") or {}
    has, lacking = report.get("has", ()), report.get("lacking", [])
    _held.set({name: address for name, address in _held.value.items() if name in needed or name not in has})
    data = {
        "give": {name: address for name, address in _held.value.items() if name not in has},
        "need": [name for name in needed if name not in _held.value],
        "used": sorted({name for deck in library.decks().values() for name in deck.pictures}),
    }
    with st.container(key="deck-unseen"):
        draw = assets.module(assets.HOST / "picture_exchange.mjs")
        draw(key=KEY, data=assets.as_json(data), on_report_change=lambda: None, on_found_change=take)
    return Store(
        _held.value, [name for name in lacking if name not in _held.value], bool(report.get("refused"))
    )
