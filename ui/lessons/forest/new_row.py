"""The new row that the trees are asked about."""

import pandas as pd
import streamlit as st

from core.engine.number_parsing import parse_number
from core.engine.tree_data import UNSEEN
from ui.app.memory import remember
from ui.app.settings import Proxy, Setting
from ui.app.text import Text, literal
from ui.kit import widgets
from ui.lessons.forest import settings
from ui.lessons.forest.problem import Problem

MOST_OPTIONS = 200


def _setting(problem: Problem) -> Setting[settings.Changes]:
    return settings.own_row if problem.source.name == "own" else settings.row


def encoded(problem: Problem) -> list[float]:
    """The example's question, or else the table's first row, with the visitor's changes."""
    source, data = problem.source, problem.trees[0].data
    values: list[float] = data.columns[:, 0].tolist()
    if source.example:
        for j, position in enumerate(source.columns):
            asked, known = source.example.question[position], source.example.table.features.iloc[:, position]
            values[j] = list(known.unique()).index(asked) if isinstance(asked, str) else asked
    for j, value in _setting(problem).value:
        if 0 <= j < len(values):
            is_known = j not in data.categories or value in range(len(data.categories[j]))
            values[j] = value if is_known else UNSEEN
    return values


def _category(t: Text, known: list[str], code: float) -> str:
    unseen = t.plain("row.unseen")
    while unseen in known:
        unseen += "?"
    return unseen if code == UNSEEN else known[int(code)]


def current(t: Text, problem: Problem) -> pd.DataFrame:
    source, data = problem.source, problem.trees[0].data

    def build() -> pd.DataFrame:
        cells = [
            _category(t, data.categories[j], value) if j in data.categories else value
            for j, value in enumerate(encoded(problem))
        ]
        return pd.DataFrame([cells], columns=data.names)

    depends_on = source.identity, source.columns, len(problem.table), _setting(problem).value, t.language
    return remember("forest-row", depends_on, build)


def truth(problem: Problem) -> float | None:
    """The real value of the example's own question."""
    example = problem.source.example
    return example.truth if example and not _setting(problem).value else None


def edit(t: Text, problem: Problem) -> None:
    """A control for each feature that some tree asks about, or for all of them if they are few."""
    data, setting = problem.trees[0].data, _setting(problem)
    asked = {node.split.column for tree in problem.trees for node in tree.nodes() if node.split}

    def control(j: int, value: float) -> None:
        shown = Proxy(f"row{j}", value, lambda new: setting.set((*(dict(setting.value) | {j: new}).items(),)))
        label = literal(data.names[j])
        if known := data.categories.get(j):
            codes = dict.fromkeys([*range(min(len(known), MOST_OPTIONS)), int(value), UNSEEN])
            widgets.menu(shown, label, lambda code: _category(t, known, code), list(map(float, codes)))
        else:
            widgets.typed(shown, label, lambda x: t.number(x, ".15g"), parse_number, t("row.bad"))

    values = [(j, x) for j, x in enumerate(encoded(problem)) if j in asked or len(data.names) <= 8]
    for start in range(0, len(values), 2):
        with st.container(horizontal=True):
            for j, value in values[start : start + 2]:
                control(j, value)
