"""The first rows of the table with each column's type, and the control that changes a type."""

from functools import partial
from typing import Any, get_args

import pandas as pd
import streamlit as st

from core.tables.columns import Kind
from ui.app.settings import Proxy
from ui.app.text import Text, tag_free
from ui.kit import widgets
from ui.your_data import reading, state
from ui.your_data.state import Loaded
from ui.your_data.wording import name_of, say, short

ROWS = 5


def heading(t: Text, loaded: Loaded) -> None:
    table = loaded.table
    rows, columns = table.frame.shape
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(t("size", name=name_of(t, loaded.file), rows=rows, columns=columns), width="stretch")
        st.button(t("forget"), key="forget", type="tertiary", on_click=state.forget)
    if len(table.sheets) > 1:
        reading.sheet_menu(t, loaded.file, table.sheets, table.read_as.sheet, "loaded")


def first_rows(t: Text, loaded: Loaded) -> None:
    kinds = loaded.table.kinds
    styles = [f"{kind} target" if name == loaded.target else kind for name, kind in kinds.items()]
    roles = [
        t.html("kind.target" if name == loaded.target else f"kind.{kind}") for name, kind in kinds.items()
    ]
    head = "".join(
        f'<th class="{style}">{tag_free(short(name))}<small>{role}</small></th>'
        for name, style, role in zip(kinds, styles, roles, strict=True)
    )
    body = "".join(
        "<tr>"
        + "".join(f'<td class="{s}">{_cell(t, cell)}</td>' for s, cell in zip(styles, row, strict=True))
        for row in loaded.table.frame.head(ROWS).to_numpy(object)
    )
    st.html(
        f'<div class="preview" tabindex="0" role="region" aria-label="{t.html("preview")}">'
        f"<table><thead><tr>{head}</tr></thead>{body}</table></div>"
    )


def _cell(t: Text, cell: Any) -> str:
    if pd.isna(cell):
        return f"<i>{t.html('missing')}</i>"
    return t.number(cell, ".12g") if isinstance(cell, float) else tag_free(short(cell))


def kind_control(t: Text, loaded: Loaded) -> None:
    with st.container(key="kinds", horizontal=True, vertical_alignment="bottom"):
        name = widgets.menu(state.column, t("change_kind"), str, list(loaded.table.columns))
        kind = Proxy("kind", loaded.table.kinds[name], partial(state.choose_kind, name))
        widgets.buttons(kind, t("kind_of"), lambda o: t.plain(f"kind.{o}"), get_args(Kind), hide_label=True)
    error = state.kind_refused.value
    if error and error.values["column"] == name:
        st.error(say(t, error))
