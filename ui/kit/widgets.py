"""Streamlit's widgets, each tied to a control's value.

Labels are Markdown, from `t(...)`. Option names are plain text, from `t.plain(...)` or the visitor's table.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

import streamlit as st

from ui.host.session import LANGUAGE, Control, at_hand, stand_in
from ui.kit.drafts import Draft
from ui.words.text import COMMON, Text, literal

T = TypeVar("T")
N = TypeVar("N", int, float)


def _draw(
    widget: Callable[..., object],
    control: Control[T],
    shown: T,
    start: dict[str, Any],
    labels: Mapping[T, str] | None = None,
) -> T:
    """Make a widget show this value and change this control. `start` gives it the value as an argument.

    The browser remembers an option by its label. So the key holds the language, and the value is sent again
    whenever its label changes. A widget that stands on several pages is a new one on each.
    """
    state, setting = st.session_state, control.setting
    key = f"{'' if setting.page else state['page']}{setting.key}-{LANGUAGE.value}"
    sent, label, known = state.setdefault("labels_sent", {}), labels[shown] if labels else "", key in state
    reported = shown

    @at_hand()
    def take() -> None:
        """Streamlit also calls this for a widget that has just left the page, though it has not changed."""
        nonlocal reported
        if state[key] == reported:
            return
        if labels is None or state[key] in labels:  # a label that is out of date comes back as itself
            control.set(reported := state[key])

    if not known and state.get("resuming"):
        # The browser's value is the later one, if it was changed while the old session was dying.
        sent[key] = label
        if widget(key=key, on_change=take, **start) != shown:
            take()
            state["changed_while_away"] = True
        return shown
    if not known or state[key] != shown or sent.get(key) != label:
        state[key], sent[key] = shown, label
        widget(key=key, on_change=take)
    else:  # a browser that is behind skips the run that set the value, and starts the widget from this one
        widget(key=key, on_change=take, **start)
    return shown


def _among(control: Control[T], options: Sequence[T] | None) -> tuple[Sequence[T], T]:
    """The options, and the control's value if it is one of them, or else the first."""
    among = control.setting.options if options is None else options
    return among, control.value if control.value in among else among[0]


def toggle(control: Control[bool], label: str) -> bool:
    return _draw(partial(st.toggle, label), control, control.value, {"value": control.value})


def buttons(
    control: Control[T],
    label: str,
    name: Callable[[T], str] = str,
    options: Sequence[T] | None = None,
    hide_label: bool = False,
) -> T:
    """A row of a few options."""
    among, value = _among(control, options)
    labels = {option: literal(name(option)) for option in among}
    look: dict[str, Any] = {"wrap": True, "label_visibility": "collapsed" if hide_label else "visible"}
    widget = partial(st.segmented_control, label, among, required=True, format_func=labels.get, **look)
    return _draw(widget, control, value, {"default": value}, labels)


def menu(
    control: Control[T], label: str, name: Callable[[T], str] = str, options: Sequence[T] | None = None
) -> T:
    """A drop-down list."""
    among, value = _among(control, options)
    labels = {option: name(option) for option in among}
    widget = partial(st.selectbox, label, among, format_func=labels.__getitem__)
    return _draw(widget, control, value, {"index": list(among).index(value)}, labels)


def several(control: Control[list[str]], label: str, options: Sequence[str]) -> list[str]:
    """Any of the options. Until the visitor chooses some, all of them count."""
    chosen = [option for option in control.value if option in options] or list(options)
    return _draw(partial(st.multiselect, label, options), control, chosen, {"default": chosen})


def slider(control: Control[N], label: str, steps: Sequence[N] | None = None) -> N:
    """A slider that reports on release. Unlike `st.slider`, it writes the language's decimal mark."""
    t = Text(COMMON, LANGUAGE.value)
    options = sorted({control.value}.union(steps or control.setting.options))
    labels = {option: t.number(option) for option in options}
    widget = partial(st.select_slider, label, options, format_func=labels.get)
    return _draw(widget, control, control.value, {"value": control.value})


def count(control: Control[int], label: str) -> int:
    """A whole number with plus and minus buttons."""
    widget = partial(st.number_input, label, control.setting.low, control.setting.high, step=1)
    return _draw(widget, control, control.value, {"value": control.value})


def text(control: Control[str], label: str, **look: Any) -> str:
    """A line of text, taken as it is. `look` goes to `st.text_input`."""
    return _draw(partial(st.text_input, label, **look), control, control.value, {"value": control.value})


def lines(control: Control[str], label: str, longest: int, **look: Any) -> str:
    """Several lines of text, taken as they are."""
    widget = partial(st.text_area, label, max_chars=longest, **look)
    return _draw(widget, control, control.value, {"value": control.value})


def typed(
    control: Control[T],
    label: str,
    show: Callable[[T], str],
    parse: Callable[[str], T],
    error: str = "",
    private: bool = False,
) -> T:
    """A line of text that stands for a value. If `parse` raises ValueError, the text stays, and the value.

    Under it then stands `error`, or else the exception's own message, as Markdown. `private` text may quote
    an upload, and stays out of the browser's storage.
    """
    draft = Draft(control, parse, private)
    refused = draft.pending()
    written: str = show(control.value) if refused is None else refused
    text(stand_in(control.setting.name, written, draft.enter), label, max_chars=2000)
    if complaint := draft.complaint():
        st.error(error or complaint)
    return control.value
