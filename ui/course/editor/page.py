"""The editor's page: the deck's slides in a list, beside the one in hand."""

from contextlib import suppress
from pathlib import Path

import streamlit as st

from ui.course import export, kept_pictures, library
from ui.course.deck import advice, slides
from ui.course.deck.limits import Refusal
from ui.course.deck.model import Deck
from ui.course.editor import adding, changes, decks, form, listing
from ui.course.settings import Course
from ui.host import assets
from ui.host.charts import load_plotly
from ui.host.session import Scene
from ui.words.text import Text


def choose_deck() -> None:
    """The latest with steps of the lesson for which the editor was opened, or else its main path."""
    changes.catch_up()
    s = library.course.now
    if not library.in_use():
        suited = [
            name
            for name in (library.latest(), *library.decks())
            if (deck := library.kept(name).value)
            and (not s.wanted or any(one.place and one.place.lesson == s.wanted for one in deck.slides))
        ]
        with suppress(Refusal):
            suited = suited or [library.first(s.lesson_name)]
        library.edit(next(iter(suited), library.latest()), s.step)
    deck = library.in_use()
    assert deck
    step = s.step if s.step in deck.names else next(iter(deck.names), "")
    library.edit(library.course.now.own, step)


def show(t: Text, scene: Scene[Course]) -> None:
    t, name, deck = Text("course/editor", t.language), scene.now.own, library.in_use()
    assert deck
    assets.style(*export.SHEETS, Path(__file__).with_name("style.css"))
    store = kept_pictures.exchange()
    st.title(t("ui.plan"), anchor=False)
    with st.container(key="deck-tools", horizontal=True, vertical_alignment="center", gap="xsmall"):
        decks.chooser(t, name, deck)
        st.button(t("undo"), key="deck-undo", on_click=library.undo, disabled=not library.can_undo())
        st.button(t("redo"), key="deck-redo", on_click=library.redo, disabled=not library.can_redo())
        st.space("stretch")
        _onward(t, scene, deck)
    with st.container(key="deck-notices"):
        changes.tell_refusal(t)
        if store.refused:
            st.warning(t("pictures_unkept"))
    remarks = advice.remarks(deck, t.language)
    left, right = st.columns([5, 6], gap="medium")
    with left:
        with st.container(key="deck-total", horizontal=True, vertical_alignment="center"):
            played = advice.played(deck)
            minutes = sum(slide.minutes or slides.estimate(slide) for slide in played)
            st.markdown(t("total", slides=len(played), minutes=round(minutes)), width="stretch")
            adding.menu(t, name, deck)
        listing.show(t, name, deck, remarks)
    with right, st.container(key="deck-slide"):
        if slide := deck.find(scene.now.step):
            form.show(t, name, deck, slide, remarks.get(slide.name, []))
        else:
            st.markdown(t("empty"))
    with st.container(key="course-unseen"):
        load_plotly()
        assets.module(assets.HOST / "live_lines.mjs")(key="deck-live-lines")
        in_hand = {"slide": f"{name} {scene.now.step} {library.checksum()}"}
        assets.module(Path(__file__).with_name("unsent.mjs"))(key="deck-unsent", data=in_hand)


def _onward(t: Text, scene: Scene[Course], deck: Deck) -> None:
    st.page_link("pages/room.py", label=t("room"), icon=":material/qr_code:")
    st.button(t("take_away"), key="export", on_click=scene[Course.view].set, args=("export",))
    st.button(
        t("present"),
        key="present",
        type="primary",
        on_click=library.present,
        disabled=not advice.played(deck),
    )
