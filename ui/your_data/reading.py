"""How the file was read, and the controls that read it another way."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import streamlit as st

from core.tables.delimited import ONE_COLUMN
from ui.app.settings import Proxy
from ui.app.text import Text
from ui.kit import widgets
from ui.your_data import state
from ui.your_data.state import File, Loaded
from ui.your_data.wording import say, short

SEPARATORS = {",": "comma", ";": "semicolon", "\t": "tab", "|": "bar", " ": "space", ONE_COLUMN: "none"}
CODE_PAGES = {"cp1258": "vietnamese", "cp1252": "western"}
HEADER_LINES = 30
CELLS_LOST = ("stray_text", "infinite")
NOTES_IN_VIEW = 6


def account(t: Text, loaded: Loaded) -> None:
    """Every note of the reader. Cells that could not be used come first, as a warning."""
    table = loaded.table
    lost = [say(t, note) for note in table.notes if note.code in CELLS_LOST]
    others = [note for note in table.notes if note.code not in (*CELLS_LOST, "two_readings")]
    others.sort(key=lambda note: note.code == "missing")
    rest = [say(t, note) for note in others]
    doubts = [note for note in table.notes if note.code == "two_readings"]

    if lost:
        st.warning("\n\n".join(lost[:2]))
    if doubts:
        readings = two_readings(t, doubts[0].values)
        mark = _choice(loaded.file, "decimal", table.read_as.decimal)
        widgets.buttons(mark, say(t, doubts[0]), readings.__getitem__, list(readings))
    lines = [f"- {line}" for line in (*lost[2:], *rest)]
    st.markdown("\n".join(lines[:NOTES_IN_VIEW]) or t("nothing_to_note"))
    if lines[NOTES_IN_VIEW:]:
        st.expander(t("more_notes", count=len(lines) - NOTES_IN_VIEW)).markdown(
            "\n".join(lines[NOTES_IN_VIEW:])
        )


def other_ways(t: Text, loaded: Loaded) -> None:
    file, read_as = loaded.file, loaded.table.read_as
    with st.expander(t("read_differently")):
        with st.container(horizontal=True):
            layout_menus(t, file, "loaded", delimited=not loaded.table.sheets)
            if read_as.encoding in CODE_PAGES:
                encoding = _choice(file, "encoding", read_as.encoding)
                name = _namer(t, "code_page", CODE_PAGES)
                widgets.menu(encoding, t("encoding"), name, list(CODE_PAGES))
        widgets.toggle(_choice(file, "merge_case", read_as.merge_case), t("merge_case"))


def two_readings(t: Text, values: Mapping[str, Any]) -> dict[str, str]:
    """For each decimal mark, what it makes of a number like 1.250: 1250 or 1.25."""
    return {".": t.number(values["point"]), ",": t.number(values["comma"])}


def sheet_menu(t: Text, file: File, sheets: Sequence[str], sheet: str | None, where: str) -> None:
    widgets.menu(_choice(file, "sheet", sheet, where), t("sheet"), short, sheets)


def layout_menus(t: Text, file: File, where: str, delimited: bool) -> None:
    """The separator and the header's line. `auto` leaves either to the reader."""

    def header_name(line: int | str) -> str:
        return t.plain("auto" if line == "auto" else "header_at" if line else "no_header", line=line)

    if delimited:
        separator = _choice(file, "separator", file.choices.separator, where)
        widgets.menu(separator, t("separator"), _namer(t, "mark", SEPARATORS), ["auto", *SEPARATORS])
    header = _choice(file, "header_line", file.choices.header_line, where)
    widgets.menu(header, t("header"), header_name, ["auto", *range(HEADER_LINES + 1)])


def _namer(t: Text, table: str, names: Mapping[str, str]) -> Callable[[str], str]:
    return lambda option: t.plain(f"{table}.{names[option]}" if option in names else "auto")


def _choice(file: File, name: str, value: object, where: str = "loaded") -> Proxy[Any]:
    """One field of `Choices`. Changing it reads the file again."""

    def change(chosen: object) -> None:
        automatic = chosen == "auto" and name != "sheet"
        state.read_again(file, **{name: None if automatic else chosen})

    return Proxy(f"{where}-{name}", "auto" if value is None else value, change)
