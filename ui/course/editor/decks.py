"""Choosing a deck: one that is kept, a new one, or one from a file."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from ui.course import kept_pictures, library
from ui.course.deck import file, limits, model, pictures
from ui.course.deck.limits import Refusal
from ui.course.deck.model import Deck
from ui.course.editor import changes
from ui.course.settings import Course
from ui.host import budget
from ui.host.session import stand_in
from ui.kit import widgets
from ui.kit.uploader import uploader
from ui.state import links
from ui.steps import outline
from ui.words.text import Text


def chooser(t: Text, name: str, deck: Deck) -> None:
    labels = library.labels(t.language)
    with st.container(key="deck-chooser", width=290):
        widgets.menu(stand_in("deck", name, library.edit), t("deck"), labels.__getitem__, list(labels))
    with st.popover(t("decks.button"), key=f"deck-menu-{name}"), st.container(key="deck-menu", gap="xsmall"):
        _this_one(t, name, deck)
        st.markdown(t("decks.new"))
        for lesson in outline.PARTS:
            _starter(t(f"lesson.{lesson}"), lesson, lambda lesson=lesson: library.of_lesson(lesson))
        _starter(t("decks.empty"), "empty", lambda: Deck("", (model.own("title"),)))
        uploader(t, "deck", t("decks.open"), t.plain("decks.open_hint"), limits.FILE_MEGABYTES, _take)
        changes.tell_refusal(t, "file")


def _this_one(t: Text, name: str, deck: Deck) -> None:
    def rename(title: str) -> None:
        with changes.refusals():
            changes.change(name, lambda deck: deck._replace(title=title), box="title")

    def delete() -> None:
        library.keep(name, None)
        library.edit(library.latest())

    title = changes.control(name, "title", deck.title, rename)
    widgets.text(title, t("decks.title"), max_chars=limits.LONGEST_LINE, autocomplete="off", live="400ms")
    with st.container(horizontal=True):
        _starter(t("decks.copy"), "copy", lambda: library.in_use() or deck)
        st.button(t("decks.delete"), key="deck-delete", on_click=delete, disabled=len(library.decks()) == 1)


def _starter(label: str, key: str, make: Callable[..., Deck]) -> None:
    def start() -> None:
        with changes.refusals():
            library.edit(library.add(make()))

    st.button(label, key=f"deck-new-{key}", on_click=start)


def _take(_: str, data: bytes) -> None:
    is_json = data.lstrip(b"\xef\xbb\xbf \r\n\t").startswith(b"{")
    changes.later("file", partial(_open_scene if is_json else _open, data))


def _open(data: bytes) -> None:
    memory = pictures.MEMORY if b"data:image/" in data else budget.SMALL
    deck, found = budget.run(partial(file.read, data), memory)
    kept_pictures.hand_over(found)
    library.edit(library.receive(deck))


def _open_scene(data: bytes) -> None:
    """A plan of version 1 was saved as a scene file."""
    try:
        page, query = links.from_file(data)
        saved = links.whole(Course, query if page == Course.page else {"v": ""})
    except links.SceneError as error:
        raise Refusal("newer" if str(error) == "newer" else "damaged") from None
    library.course.change(saved.values, view="plan", own="", presenter=False)
    library.take_in()
