"""The view from which a lesson or a deck is taken away: as a file, for Moodle, on paper or by a link."""

import re
from collections.abc import Callable
from functools import partial

import streamlit as st

from ui.course import export, kept_pictures, library, playing
from ui.course.compile import Json
from ui.course.deck import file, slides
from ui.course.deck.model import Deck
from ui.course.deck.pictures import Pictures
from ui.course.settings import Course
from ui.host import budget
from ui.host.session import Scene, mine, stand_in
from ui.kit import lesson, phones, widgets
from ui.state import links
from ui.state.settings import Setting
from ui.steps import outline
from ui.words.text import Text, literal

_with_notes = mine(Setting(False, name="export_notes"))


def show(t: Text, scene: Scene[Course]) -> None:
    st.title(t("ui.take_away"), anchor=False)
    deck, is_ready = library.in_use(), True
    if deck:
        st.markdown(f"**{literal(slides.title_of(deck, t.language))}**")
        store = kept_pictures.exchange(deck.pictures)
        is_ready = all(name in store.held or name in store.lacking for name in deck.pictures)
        if lacking := set(store.lacking) & set(deck.pictures):
            st.warning(t("export.lacking", n=len(lacking)))
        compiler = partial(playing.compiler(t.language), pictures=store.held)
        name = "-".join(re.findall(r"\w+", slides.title_of(deck, t.language)))[:60] or "deck"
    else:
        name = f"{_choose_lesson(t, scene)}-{t.language}"
        compiler = partial(playing.compiler(t.language))

    def offer(kind: str, ending: str, mime: str, write: Callable[[Json], str | bytes]) -> None:
        def make() -> str | bytes:
            return budget.run(lambda progress: write(compiler(notes=notes, progress=progress)), export.MEMORY)

        with st.container(border=True):
            st.markdown(t(f"export.{kind}_about"))
            label = t(f"export.{kind}")
            st.download_button(
                label, make, f"{name}.{ending}", mime, on_click="ignore", disabled=not is_ready
            )

    def to_print() -> None:
        scene.change(view="print", with_notes=_with_notes.value)

    with lesson.prose():
        if deck:
            _own_file(t, deck, store.held, name, is_ready)
        if library.slides():
            notes = widgets.toggle(_with_notes, t("export.notes"))
            offer("page", "html", "text/html", export.page)
            offer("scorm", "zip", "application/zip", export.scorm)
            with st.container(border=True):
                st.markdown(t("export.paper_about"))
                st.button(t("ui.print"), key="print", on_click=to_print)
            if deck:
                _link(t, deck if notes else deck.for_students(), notes)
        back = partial(scene.change, own=scene.now.own, view="plan" if deck else "step")
        label = t("export.back" if deck else "back_to.learn")
        st.button(label, key="course-return", type="tertiary", on_click=back)


def _choose_lesson(t: Text, scene: Scene[Course]) -> str:
    chosen = stand_in("lesson", scene.now.lesson_name, lambda name: scene.change(lesson=name, view="export"))
    return widgets.buttons(chosen, t("lessons"), lambda n: t.plain(f"lesson.{n}"), list(outline.PARTS), True)


def _own_file(t: Text, deck: Deck, pictures: Pictures, name: str, is_ready: bool) -> None:
    with st.container(border=True):
        st.markdown(t("export.deck_about"))
        write = partial(file.write, deck, pictures)
        st.download_button(
            t("export.deck"), write, f"{name}.md", "text/markdown", on_click="ignore", disabled=not is_ready
        )


def _link(t: Text, deck: Deck, to_edit: bool) -> None:
    query = links.query_of(Course(deck=deck, view="plan" if to_edit else "step")) | {"lang": t.language}
    with st.container(border=True):
        if deck.pictures or not links.fits_in_link(query):
            st.markdown(t("export.no_link"))
        else:
            st.markdown(t("export.link_to_edit" if to_edit else "export.link_about"))
            st.code(phones.link(Course.page, query), language=None, wrap_lines=True, height=90)
            phones.chooser(t.language, key="deck")
