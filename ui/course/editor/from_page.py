"""The button with which a page puts the scene that it shows into a deck."""

from typing import Any

import streamlit as st

from ui.course import export, library
from ui.course.deck import limits, model, slides
from ui.course.deck.limits import Refusal
from ui.course.deck.model import Deck, Slide
from ui.course.editor import listing
from ui.host import assets
from ui.host.charts import load_plotly
from ui.host.session import Scene
from ui.kit import keeping
from ui.steps import outline
from ui.words.text import Text

NEW_DECK, AT_THE_END = "new", "end"


def button(t: Text, scene: Scene[Any]) -> None:
    """The scene is the one on show, also if the course or a room has lent it."""
    t = Text("course/editor", t.language)
    if said := st.session_state.pop("scene_added", ""):
        st.toast(said)
    if st.button(t("scene.button"), key="to-deck", type="tertiary", icon=":material/add_to_queue:"):
        st.dialog(t("scene.title"), width="large")(_dialog)(t, scene, model.own("scene").name)


def _dialog(t: Text, scene: Scene[Any], name: str) -> None:
    if slides.rests_on_an_upload(scene.now):
        st.info(Refusal("own_table").message(t.language))
        return
    assets.style(*export.SHEETS, listing.HERE / "style.css")
    picture, beside = st.columns([3, 2], gap="medium")
    with beside:
        title = Text(scene.kind.folder, t.language).plain("title")
        heading = st.text_input(
            t("form.heading"), title, limits.LONGEST_LINE, autocomplete="off", live="400ms"
        )
        slide = Slide("scene", name, heading=heading, scene=model.scene_of(scene.now))
        chosen, deck = _choose_deck(t, scene)
        after = _choose_place(t, deck)
        if st.button(t("scene.add"), key="to-deck-now", type="primary"):
            _add(t, chosen, deck, slide, after)
    with picture:
        listing.preview(t, slide, Deck(), "scene-preview")
        with st.container(key="course-unseen"):
            load_plotly()


def _choose_deck(t: Text, scene: Scene[Any]) -> tuple[str, Deck]:
    """A new one is the main path of the lesson that teaches this page."""
    lesson = outline.taught_in(scene.kind.page, scene.now.texts().get("view", ""))[0].get("lesson")
    decks = library.decks() | {NEW_DECK: library.of_lesson(lesson or library.course.now.lesson_name)}

    labels = library.labels(t.language) | {NEW_DECK: t.plain("scene.new_deck", title=decks[NEW_DECK].title)}
    chosen = st.selectbox(
        t("deck"), decks, list(decks).index(library.latest() or NEW_DECK), labels.__getitem__
    )
    return chosen, decks[chosen]


def _choose_place(t: Text, deck: Deck) -> str:
    """At first, after the slide in hand."""
    shown = [slide for slide in deck.slides if slide.shown]
    labels = {one.name: f"{i}. {slides.heading(one, deck, t.language)}" for i, one in enumerate(shown, 1)}
    labels[AT_THE_END] = t.plain("scene.at_the_end")
    in_hand = library.course.now.step
    start = list(labels).index(in_hand if in_hand in labels else AT_THE_END)
    return st.selectbox(t("scene.after"), labels, start, labels.__getitem__)


def _add(t: Text, name: str, deck: Deck, slide: Slide, after: str) -> None:
    try:
        if name == NEW_DECK:
            name = library.receive(deck.inserted([slide], after))
        elif slide.name not in deck.names:  # a second tap
            library.keep(name, deck.inserted([slide], after))
    except Refusal as refusal:
        st.error(refusal.message(t.language))
        return
    library.note_use(name)
    if library.course.now.view == "plan":
        library.edit(name, slide.name)
    st.session_state["scene_added"] = t("scene.added", deck=slides.title_of(deck, t.language))
    keeping.save("to-deck")
    st.rerun()
