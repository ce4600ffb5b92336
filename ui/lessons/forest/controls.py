"""Controls whose value is worked out from the table, rather than read straight from a setting."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from ui.app.settings import Proxy, Setting
from ui.app.text import Text
from ui.kit import excerpt, lesson, widgets
from ui.lessons.forest import settings

T = TypeVar("T")
STYLE = Path(__file__).with_name("style.css")


def showing(setting: Setting[T], value: T) -> Proxy[T]:
    return Proxy(setting.name, value, setting.set)


def top_row(t: Text) -> tuple[DeltaGenerator, DeltaGenerator]:
    """Draws the choice of view. Returns room beside it for a menu of tables, and room above the panel."""
    if part := excerpt.current():
        return part.panel, part.panel
    left, right = st.container(key="forest-top").columns([8, 5], gap="medium")
    row = left.container(horizontal=True, vertical_alignment="center")
    with row:
        lesson.views(Text("forest", t.language), settings.view)
    return row, right


def choose_columns(t: Text, names: Sequence[str], chosen: settings.Positions) -> None:
    """Draws and the new row count the chosen columns, so they start again with a new choice."""

    def take(picked: list[str]) -> None:
        settings.columns.set(tuple(sorted(map(names.index, picked))) if len(picked) < len(names) else ())
        settings.forget(settings.draws, settings.row, settings.own_row)

    label = Text("forest", t.language)("columns")
    widgets.several(Proxy("columns", [names[position] for position in chosen], take), label, names)
