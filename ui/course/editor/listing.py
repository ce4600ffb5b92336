"""The list of a deck's slides, which switches and moves them. The browser's half is `listing.mjs`."""

import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path

import streamlit as st

from ui.course import lesson as lessons
from ui.course import library
from ui.course.compile import Json
from ui.course.deck import advice, slides
from ui.course.deck.model import Deck, Slide
from ui.course.editor import changes
from ui.draw import prose
from ui.host import assets, budget
from ui.host.session import mine
from ui.state.settings import Setting
from ui.words.text import Text, templates

HERE = Path(__file__).parent
MOST_AT_ONCE = 12  # small pictures in one reply: about a screenful

_heard = mine(Setting(0, name="deck_heard"))  # the time of the list's last report


def show(t: Text, name: str, deck: Deck, remarks: Mapping[str, Sequence[str]]) -> None:
    """A slide is compiled when the list asks for it, which is when it comes into view.

    Only the list is then drawn again: a run of the whole page would close a dialog.
    """
    heard = _heard.value

    @st.fragment
    def listing() -> None:
        if _heard.value != heard:
            st.rerun()
        _draw(t, name, deck, remarks)

    listing()


def _draw(t: Text, name: str, deck: Deck, remarks: Mapping[str, Sequence[str]]) -> None:
    key, language = f"deck-list-{name}", t.language

    def take() -> None:
        for entry in st.session_state[key].get("journal") or ():
            match entry:
                case {"at": int(at), "order": list(order), "switched": dict(on), "inHand": str(in_hand)}:
                    if at > _heard.value:
                        _heard.set(at)
                        _apply(name, list(map(str, order)), on, in_hand)

    wanted = st.session_state.get(key, {}).get("want") or []
    rows, minute, played = [], 0.0, {slide.name for slide in advice.played(deck)}
    for slide in deck.slides:
        rows.append(row := _row(slide, deck, language))
        row["remarks"] = [prose.line(remark) for remark in remarks.get(slide.name, ())]
        if slide.name in played:
            minute += row["minutes"]
            row["until"] = t.plain("list.until", minutes=minute)
    asked = [(row, slide) for row, slide in zip(rows, deck.slides, strict=True) if row["look"] in wanted]
    for row, slide in asked[:MOST_AT_ONCE]:
        row["packed"] = _packed(t, slide, deck)
    own_words = templates("course/editor", language)
    data = lessons.of_slides("", "", language, rows) | {
        "says": {
            key.removeprefix("list."): text for key, text in own_words.items() if key.startswith("list.")
        },
        "inHand": library.course.now.step,
        "heard": _heard.value,
    }
    draw = assets.module(HERE / "listing.mjs")
    draw(key=key, data=assets.as_json(data), on_journal_change=take, on_want_change=lambda: None)


def _apply(name: str, order: list[str], switched: dict[str, bool], in_hand: str) -> None:
    with changes.refusals():
        changes.change(name, lambda deck: deck.ordered(order).switched(switched))
    if library.course.now.own == name:
        library.edit(name, in_hand)


def _row(slide: Slide, deck: Deck, language: str) -> Json:
    look = f"{zlib.crc32(repr((slides.appearance(slide, deck), language)).encode()):x}"
    is_main = not (slide.place and slide.place.step.deeper)
    return slides.listed(slide, deck, language) | {"shown": slide.shown, "isMain": is_main, "look": look}


def _packed(t: Text, slide: Slide, deck: Deck) -> str:
    try:
        return budget.run(lambda progress: slides.packed(slide, deck, t.language))
    except budget.Full:
        return ""  # the list asks again


def preview(t: Text, slide: Slide, deck: Deck, key: str) -> None:
    """One slide as the projector shows it."""
    row = _row(slide, deck, t.language) | {"packed": _packed(t, slide, deck)}
    says = {name: t.plain(f"preview.{name}") for name in ("read", "too_long")}
    data = lessons.of_slides("", "", t.language, [row]) | {"says": says, "isReworded": bool(slide.words)}
    assets.module(HERE / "preview.mjs")(key=key, data=assets.as_json(data))
