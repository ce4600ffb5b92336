"""An exercise's statement and answer boxes, and the keeping of what is typed into them."""

from collections.abc import Callable
from pathlib import Path

import streamlit as st

from core.practice.questions import Choice, Question
from ui.app.settings import Setting
from ui.app.text import literal
from ui.kit import markup, readout
from ui.kit.components import assets
from ui.practice.pieces import styles
from ui.practice.settings import Texts
from ui.practice.wording import Wording

LONGEST = 60  # characters in a box
MOST_KEPT = 60  # exercises, or pieces of homework


def keep(kept: Setting[Texts], name: str, texts: dict[str, str]) -> None:
    """Add these texts to those under `name`, which becomes the latest. The oldest names make room."""
    others = [entry for entry in kept.value.items() if entry[0] != name]
    merged = {box: text for box, text in (kept.value.get(name, {}) | texts).items() if text}
    kept.set(dict([*others, (name, merged)][-MOST_KEPT:] if merged else others))


def style() -> None:
    """Once on any page that shows exercises."""
    st.html(styles("exercise.css", "boxes.css"))


def statement(wording: Wording) -> None:
    tolerance = readout.tagged("div", wording.t.html("tolerance", tolerance=wording.tolerance), "remark")
    st.html(readout.tagged("div", markup.join(wording.statement, tolerance), "exercise"))


def working(wording: Wording) -> None:
    st.html(readout.tagged("div", wording.working, "exercise"))


def box(wording: Wording, question: Question, key: str, saved: str, take: Callable[[str], None]) -> str:
    """A box or a row of options that shows `saved`, and hands each change to `take` as it is typed."""
    label, state = literal(wording.ask(question)), st.session_state
    if isinstance(question, Choice):  # the browser remembers an option by its label
        key = f"{key}-{wording.t.language}"
        saved = saved if saved in question.options else ""
    if key in state and (state[key] or "") != saved:
        state[key] = saved or (None if isinstance(question, Choice) else "")
    first = "" if key in state else saved

    def changed() -> None:
        take(state[key] or "")

    if isinstance(question, Choice):
        names = {option: literal(wording.answer(question, option)) for option in question.options}
        index = question.options.index(first) if first else None
        given = st.radio(label, names, index, names.__getitem__, key=key, on_change=changed, horizontal=True)
    else:
        given = st.text_input(label, first, LONGEST, key, autocomplete="off", on_change=changed, live="400ms")
    if (given or "") != saved:  # typed while the server was away: a new session runs no callback
        changed()
    return given or ""


def enter_presses(key: str) -> None:
    """Enter in any box of the container around this call presses its primary button, as in a form.

    A real form would not do: it holds back what is typed, and a reload would lose it.
    """
    with st.container(key=f"enter-{key}"):
        assets.module(Path(__file__).with_name("enter.mjs"))(key=f"enter-key-{key}", data={})
