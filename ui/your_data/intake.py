"""Taking a table in: the uploader, the box to paste into, and what to say when a file is refused."""

from pathlib import Path

import streamlit as st

from core.tables.limits import MAX_BYTES, MEGABYTE
from ui.app.text import Text
from ui.kit import widgets
from ui.kit.uploader import uploader
from ui.your_data import reading, state
from ui.your_data.wording import name_of, say

STYLE = Path(__file__).with_name("style.css").read_text("utf-8")
CHOICES_CAN_HELP = {"long_row", "open_quote", "long_cell", "header_only", "no_such_line", "too_many_columns"}


def ask(t: Text) -> None:
    """The uploader or the box, and the reading of whatever has just come in."""
    st.html(f"<style>{STYLE}</style>")
    with st.container(key="intake", horizontal=True, vertical_alignment="center"):
        options = ["upload", "paste"]
        way = widgets.buttons(state.source, t("source_of"), lambda o: t.plain(o), options, hide_label=True)
        with st.container(key="way"):
            (_uploader if way == "upload" else _paste_box)(t)
    with st.container(key="refusal"):
        if state.waiting.value:
            with st.spinner(t("reading")):
                state.read(state.waiting.value)
        _refusal(t)


def _uploader(t: Text) -> None:
    def take(name: str, data: bytes) -> None:
        state.waiting.set(state.File(name, data))

    megabytes = MAX_BYTES // MEGABYTE
    hint = t.plain("upload_hint", limit=megabytes)
    uploader(t, "your_data", t("upload"), hint, megabytes, take, hide_label=True)


def _paste_box(t: Text) -> None:
    key = "your_data-pasted"

    def take() -> None:
        state.waiting.set(state.File("", st.session_state[key].encode(errors="replace")))

    st.session_state[key] = state.draft.value
    st.text_area(
        t("paste"),
        key=key,
        on_change=lambda: state.draft.set(st.session_state[key]),
        placeholder=t.plain("paste_hint"),
        label_visibility="collapsed",
    )
    st.button(t("read_pasted"), key="read_pasted", type="primary", on_click=take)


def _refusal(t: Text) -> None:
    if not state.refused.value:
        return
    file, error = state.refused.value
    doubt = error.code == "ambiguous_number"
    said = [t("doubtful" if doubt else "unread", name=name_of(t, file)), say(t, error)]
    if state.shown.value:
        said.append(t("still_loaded", name=name_of(t, state.shown.value.file)))
    (st.warning if doubt else st.error)(" ".join(said))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        for mark, label in reading.two_readings(t, error.values).items() if doubt else ():
            choose = {"file": file, "decimal": mark}
            st.button(
                t("read_as", cell=label), key=f"decimal{mark}", on_click=state.read_again, kwargs=choose
            )
        if len(error.sheets) > 1:
            reading.sheet_menu(t, file, error.sheets, error.sheet, "refused")
        if error.code in CHOICES_CAN_HELP:
            reading.layout_menus(t, file, "refused", delimited=not error.sheets)
        st.button(t("dismiss"), key="dismiss", type="tertiary", on_click=state.refused.set, args=(None,))
