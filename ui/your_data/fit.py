"""Logistic regression on the table: its coefficients, and its predictions as a file."""

import math

import streamlit as st

from core.dataset import Dataset
from core.tables import Table, TableError
from core.tables.export import predictions, spreadsheet_csv
from core.tables.model import Coefficient, TableModel, fit_table
from ui.app import own_table
from ui.app.memory import remember
from ui.app.text import Text, tag_free
from ui.kit import readout, widgets
from ui.kit.markup import join
from ui.your_data import state
from ui.your_data.wording import say, short

TERMS_IN_VIEW = 15


def show(t: Text, table: Table, dataset: Dataset) -> None:
    columns = _choose_columns(t, list(dataset.features.columns))
    try:
        depends_on = (own_table.version(), columns)
        model = remember("your_data-fit", depends_on, lambda: fit_table(dataset, columns))
    except TableError as error:
        st.error(say(t, error))
        return
    own_table.account_for(t, model.data)
    coefficients = model.coefficients
    positive = short(dataset.positive)
    if model.fit.separated:
        st.warning(t("fit.separated"))
    elif not model.fit.converged:
        st.warning(t("fit.unsettled"))
    elif model.redundant:
        st.warning(t("fit.redundant"))
    elif coefficients:
        first = coefficients[0]
        names = {
            "column": short(first.column),
            "level": short(first.level),
            "reference": short(first.reference),
        }
        key = "fit.per_unit" if first.level is None else "fit.per_level"
        st.markdown(t(key, **names, positive=positive, ratio=_ratio(t, first)))
    with st.container(key="coefficients", height=480 if len(coefficients) > TERMS_IN_VIEW else "content"):
        st.html(_coefficient_table(t, model, coefficients))
    st.caption(t("fit.explained", positive=positive))
    _download(t, table, dataset, model)


def _choose_columns(t: Text, names: list[str]) -> list[str]:
    """No choice means every column."""
    key = f"your_data-columns-{t.language}"
    chosen = st.session_state[key] = [name for name in state.fitted_columns.value if name in names]
    if len(names) > 1:
        st.multiselect(
            t("fit.columns"),
            names,
            key=key,
            on_change=lambda: state.fitted_columns.set(tuple(st.session_state[key])),
            placeholder=t.plain("fit.all_columns", count=len(names)),
            select_all=False,
        )
    return [name for name in names if name in chosen] or names


def _coefficient_table(t: Text, model: TableModel, coefficients: list[Coefficient]) -> str:
    rows = [[t.html("fit.bias"), _weight(t, model.fit.bias), ""]]
    for term in coefficients:
        name = tag_free(short(term.column))
        if term.level is not None:
            against = t.html("fit.against", reference=short(term.reference))
            name = join(name, " = ", short(term.level), " ", readout.tagged("small", against))
        rows.append([name, _weight(t, term.weight), _ratio(t, term) if model.fit.converged else "–"])
    return readout.table([t.html("fit.term"), t.html("fit.weight"), t.html("fit.odds_ratio")], rows)


def _weight(t: Text, weight: float) -> str:
    return t.number(weight, ".6f" if 1e-3 <= abs(weight) < 1e6 else ".7g")


def _ratio(t: Text, term: Coefficient) -> str:
    """A ratio close to 1, as for one đồng of salary, needs more digits to show that it is not 1."""
    digits = 3 - math.floor(math.log10(abs(term.weight))) if term.weight else 0
    return t.number(term.odds_ratio, f".{min(max(4, digits), 14)}g")


def _download(t: Text, table: Table, dataset: Dataset, model: TableModel) -> None:
    headings = t.plain("csv.probability", positive=dataset.positive), t.plain("csv.predicted")
    marks = {",": "csv.comma", ".": "csv.point"}
    with st.container(horizontal=True, vertical_alignment="center"):
        button = st.container(width="content")
        options = [",", "."] if t.language == "vi" else [".", ","]
        decimal = widgets.buttons(
            state.csv_decimal, t("csv.decimal"), lambda o: t.plain(marks[o]), options, True
        )
    button.download_button(
        t("csv.download"),
        lambda: spreadsheet_csv(predictions(table, dataset, model, headings), decimal),
        t.plain("csv.file"),
        "text/csv",
        key="download",
        on_click="ignore",
    )
    st.caption(t("csv.explained"))
