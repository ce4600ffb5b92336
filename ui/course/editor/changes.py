"""Changes to the deck in use. One that is refused changes nothing, and the page says why."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

import streamlit as st

from ui.course import library
from ui.course.deck.limits import Refusal
from ui.course.deck.model import Deck, Slide
from ui.host import budget
from ui.host.session import LANGUAGE, Control, mine, stand_in
from ui.kit import keeping
from ui.state.settings import Setting
from ui.words.text import Text

T = TypeVar("T")

_refused = mine(Setting[dict[str, str]]({}, name="deck_refused"))  # Markdown, by where it is shown
_boxes = mine(Setting[dict[str, tuple[object, str, str]]]({}, name="deck_boxes"))
_waiting = mine(Setting[tuple[tuple[str, Callable[[], None]], ...]]((), name="deck_waiting"))


@contextmanager
def refusals(where: str = "page") -> Iterator[None]:
    """Around a change, which starts from what other tabs have made of the decks."""
    keeping.catch_up(library.course)
    _refused.forget()
    try:
        yield
    except Refusal as refusal:
        _refused.set({where: refusal.message(LANGUAGE.value)})
    except budget.Full as full:
        _refused.set({where: budget.refusal(Text("course", LANGUAGE.value), full)})


def later(where: str, work: Callable[[], None]) -> None:
    """For a slow change. A run that overtook its callback would draw the deck without it, and be the last.

    It is done as the editor is next drawn, and again if that run is stopped.
    """
    _waiting.set((*_waiting.value, (where, work)))


def catch_up() -> None:
    for where, work in (waiting := _waiting.value):
        with refusals(where):
            work()
    if waiting:
        _waiting.set(tuple(other for other in _waiting.value if other not in waiting))


def tell_refusal(t: Text, where: str = "page") -> None:
    """It stands until the next change."""
    if said := _refused.value.get(where):
        st.error(f"{said} {t('unchanged')}")


def change(name: str, edit: Callable[[Deck], Deck], box: str = "") -> None:
    """Raises Refusal. A control names its own deck, since another may have come into use as it reported."""
    if deck := library.kept(name).value:
        library.keep(name, edit(deck), box)


def control(name: str, box: str, value: T, take: Callable[[T], object]) -> Control[T]:
    """For a box of that deck. It is made anew only if another tab has changed what it shows.

    Otherwise it must stay, since the click that brings the other tab's news may be a click into it.
    """
    key, edition = f"{box}-{name}", keeping.edition(library.kept(name).setting)
    shown, heard, made = _boxes.value.get(key, (value, edition, edition))
    made = edition if heard != edition and shown != value else made
    _boxes.set(_boxes.value | {key: (value, edition, made)})
    return stand_in(key + made, value, take)


def insert(name: str, new: Sequence[Slide]) -> None:
    """After the slide in hand, but a title before it. The last one shown is then in hand. Raises Refusal."""
    beside = library.course.now.step
    change(name, lambda deck: deck.inserted(new, beside, before=new[0].kind == "title"))
    library.edit(name, [new[0], *(slide for slide in new if slide.shown)][-1].name)
