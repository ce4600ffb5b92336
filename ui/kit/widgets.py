"""Streamlit's controls, each tied to a setting.

Labels are Markdown, from `t(...)`. Option names are plain text, from `t.plain(...)` or the visitor's table.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import pandas as pd
import streamlit as st

from ui.app.scene import LANGUAGE
from ui.app.settings import Choice, Integer, Setting
from ui.app.text import Text, literal

T = TypeVar("T")
N = TypeVar("N", int, float)
Rows = list[list[str]]


def _bind(
    setting: Setting[T], shown: T, hide_label: bool = False, options: Mapping[T, str] | None = None
) -> dict[str, Any]:
    """Arguments that make a widget show this value and change this setting.

    The browser remembers an option by its label. So the key holds the language, and the value is sent again
    whenever its label changes. A widget that stands on several pages is a new one on each.
    """
    page = "" if setting.page else st.session_state["page"]
    key = f"{page}{setting.key}-{LANGUAGE.value}"
    state = st.session_state
    label = options[shown] if options else None
    if key not in state or state[key] != shown or (options and state.get(f"{key}:label") != label):
        state[key], state[f"{key}:label"] = shown, label

    def take() -> None:
        if options is None or state[key] in options:  # a label that is out of date comes back as itself
            setting.set(state[key])

    return {"key": key, "on_change": take, "label_visibility": "collapsed" if hide_label else "visible"}


def _among(setting: Setting[Any], options: Sequence[Any] | None) -> tuple[Sequence[Any], Any]:
    """The options, and the setting's value if it is one of them, or else the first."""
    if options is None:
        assert isinstance(setting, Choice)
        options = setting.options
    return options, setting.value if setting.value in options else options[0]


def toggle(setting: Setting[bool], label: str) -> bool:
    st.toggle(label, **_bind(setting, setting.value))
    return setting.value


def buttons(
    setting: Setting[T],
    label: str,
    name: Callable[[T], str] = str,
    options: Sequence[T] | None = None,
    hide_label: bool = False,
) -> T:
    """A row of a few options."""
    among, value = _among(setting, options)
    labels = {option: literal(name(option)) for option in among}
    bound = _bind(setting, value, hide_label, labels)
    st.segmented_control(label, among, required=True, format_func=labels.__getitem__, wrap=True, **bound)
    chosen: T = value
    return chosen


def menu(
    setting: Setting[T], label: str, name: Callable[[T], str] = str, options: Sequence[T] | None = None
) -> T:
    """A drop-down list."""
    among, value = _among(setting, options)
    labels = {option: name(option) for option in among}
    st.selectbox(label, among, format_func=labels.__getitem__, **_bind(setting, value, options=labels))
    chosen: T = value
    return chosen


def several(setting: Setting[list[str]], label: str, options: Sequence[str]) -> list[str]:
    """Any of the options. Until the visitor chooses some, all of them count."""
    chosen = [option for option in setting.value if option in options] or list(options)
    st.multiselect(label, options, **_bind(setting, chosen))
    return chosen


def slider(setting: Setting[N], label: str, steps: Sequence[N] | None = None) -> N:
    """A slider that reports on release. Unlike `st.slider`, it writes the language's decimal mark."""
    t = Text("common", LANGUAGE.value)
    options = sorted({setting.value}.union(steps or getattr(setting, "steps", ())))
    labels = {option: t.number(option) for option in options}
    st.select_slider(label, options, format_func=labels.get, **_bind(setting, setting.value))
    return setting.value


def count(setting: Integer, label: str, high: int | None = None) -> int:
    """A whole number with plus and minus buttons. `high` lowers the setting's own limit."""
    high = setting.high if high is None else high
    value = min(setting.value, high)
    st.number_input(label, setting.low, high, step=1, **_bind(setting, value))
    return value


def typed(
    setting: Setting[T], label: str, show: Callable[[T], str], parse: Callable[[str], T], error: str
) -> T:
    """A line of text. If `parse` raises ValueError, the text stays, with `error`, and so does the value."""
    key = f"{setting.key}-{LANGUAGE.value}"

    def take() -> None:
        try:
            setting.set(parse(st.session_state[key]))
            st.session_state[f"{key}:refused"] = False
        except ValueError:
            st.session_state[f"{key}:refused"] = True
        st.session_state[f"{key}:for"] = setting.value

    if key not in st.session_state or st.session_state.get(f"{key}:for") != setting.value:
        st.session_state.update(
            {key: show(setting.value), f"{key}:for": setting.value, f"{key}:refused": False}
        )
    st.text_input(label, key=key, on_change=take, max_chars=2000)
    if st.session_state[f"{key}:refused"]:
        st.error(error)
    return setting.value


def table(
    setting: Setting[T],
    columns: Sequence[str],
    show: Callable[[T], Rows],
    parse: Callable[[Rows], T],
    alt: str,
    height: int = 320,
) -> None:
    """A table of text cells, in which rows can be added and deleted.

    `parse` gets the rows that are not blank. If it raises ValueError, its message (Markdown) is shown, the
    cells stay as typed, and the setting keeps its value.
    """
    slot = f"{setting.key}-table"
    state = st.session_state.get(slot)
    stands_for = (setting.value, LANGUAGE.value, tuple(columns))
    if not state or state["for"] != stands_for or state["key"] not in st.session_state:
        edition = state["edition"] + 1 if state else 0
        state = {
            "edition": edition,
            "key": f"{slot}-{edition}",
            "rows": show(setting.value),
            "for": stands_for,
        }
        st.session_state[slot] = state

    def take() -> None:
        try:
            setting.set(parse(_edited(state["rows"], len(columns), st.session_state[state["key"]])))
            state.update({"for": (setting.value, *stands_for[1:]), "error": None})
        except ValueError as error:
            state["error"] = str(error)

    st.data_editor(
        pd.DataFrame(state["rows"], columns=[f"c{j}" for j in range(len(columns))], dtype=str),
        column_config={f"c{j}": st.column_config.TextColumn(name) for j, name in enumerate(columns)},
        num_rows="dynamic",
        hide_index=True,
        height=height,
        placeholder="",
        key=state["key"],
        on_change=take,
        alt=alt,
    )
    if state.get("error"):
        st.error(state["error"])


def _edited(rows: Rows, width: int, edits: dict[str, Any]) -> Rows:
    """The rows after the editor's changes, additions and deletions."""
    changes = {int(i): cells for i, cells in edits["edited_rows"].items()}
    kept = [(row, changes.get(i, {})) for i, row in enumerate(rows) if i not in edits["deleted_rows"]]
    added = [([""] * width, cells) for cells in edits["added_rows"]]
    cells = [[(new.get(f"c{j}", old[j]) or "").strip() for j in range(width)] for old, new in kept + added]
    return [row for row in cells if any(row)]
