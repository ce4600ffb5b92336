"""The table that the page works on: a worked example, bundled data, a typed table or the visitor's own."""

from dataclasses import dataclass, replace
from functools import cache

import pandas as pd
import streamlit as st

from core.cases.forest_examples import EXAMPLES, Example
from core.dataset import BUNDLED_TARGETS, Dataset, bundled
from core.engine.tree_data import LARGEST_TARGET
from ui.app import own_table
from ui.app.memory import remember
from ui.app.text import Text, templates
from ui.kit import widgets
from ui.lessons.forest import settings, typed_table
from ui.lessons.forest.controls import showing

MOST_CLASSES = 60


@dataclass(frozen=True, eq=False)
class Source:
    name: str
    whole: Dataset  # every row and column, in the visitor's language
    identity: object  # the same in both languages

    @property
    def shared(self) -> bool:
        return self.name not in ("own", "typed")

    @property
    def example(self) -> Example | None:
        return EXAMPLES.get(self.name)

    @property
    def names(self) -> list[str]:
        return list(self.whole.features.columns)

    @property
    def columns(self) -> settings.Positions:
        """The positions of the features in use."""
        chosen = sorted({position for position in settings.columns.value if position < len(self.names)})
        return tuple(chosen or range(len(self.names)))[: settings.MOST_COLUMNS]


def choose(t: Text) -> None:
    """The menu of tables."""
    t = _ours(t)
    name = settings.table_name()
    offered = {
        **dict.fromkeys(EXAMPLES, settings.view.value != "big"),
        **{name: name != "wine" or name in BUNDLED_TARGETS for name in settings.REAL_DATA},
        "typed": settings.view.value != "big" and bool(settings.table.value),
        "own": name == "own" or own_table.current() is not None,
    }
    with st.container(key="forest-data"):
        widgets.menu(
            showing(settings.data, name),
            t("data"),
            lambda option: own_table.name(t) if option == "own" else t.plain(f"dataset.{option}"),
            [option for option in offered if offered[option]],
        )


def current(t: Text) -> Source | None:
    """None, with the reason on the page, if the visitor's table is asked for and there is none."""
    name = settings.table_name()
    if name == "typed":
        cells = settings.table.value
        fitting = typed_table.criteria(cells)
        criterion = settings.criterion.value if settings.criterion.value in fitting else fitting[0]
        identity = cells, criterion == "mse"
        table = remember("forest-typed", identity, lambda: typed_table.dataset(*identity))
        return Source(name, table, identity)
    if name != "own":
        return Source(name, _shipped(name, t.language), name)
    own = own_table.current()
    if own is None or own.features.empty:
        own_table.ask_for(t, _ours(t)("needs"))
        return None
    return Source(name, own, own_table.version())


def rows(t: Text, source: Source, columns: settings.Positions, most: int, least: int) -> Dataset | None:
    """These columns' complete rows, or a sample. None, with the reason on the page, if they won't do."""
    t = _ours(t)
    table = remember(
        "forest-rows",
        (source.identity, columns, most, t.language),
        lambda: source.whole.complete([source.names[position] for position in columns]).sample(most),
        shared=source.shared,
    )
    if len(table) < least:
        st.info(t("unfit.rows", n=len(table), least=least))
    elif len(table.classes) > MOST_CLASSES:
        st.info(t("unfit.classes", n=len(table.classes), most=MOST_CLASSES))
    elif not source.shared and (huge := _huge_column(table)):
        st.info(t("unfit.huge", column=huge, most=LARGEST_TARGET))
    else:
        return table
    return None


def account_for(t: Text, used: Dataset) -> None:
    """Say so if rows or columns were left out."""
    if used.dropped or used.sampled_from:
        own_table.account_for(t, used)
    if used.features.shape[1] == settings.MOST_COLUMNS:
        st.caption(_ours(t)("most_columns", n=settings.MOST_COLUMNS))


def _ours(t: Text) -> Text:
    """The views `overfit` and `big` come here with words of their own."""
    return Text("forest", t.language)


def _huge_column(table: Dataset) -> str | None:
    largest = pd.concat([table.features, table.target], axis=1).select_dtypes("number").abs().max()
    return next((str(name) for name, value in largest.items() if value > LARGEST_TARGET), None)


@cache
def _shipped(name: str, language: str) -> Dataset:
    """Names and categories are put into the language where the locale file has a `word` for them."""
    if name in EXAMPLES:
        table = EXAMPLES[name].table
    else:
        table = bundled("penguins", "body_mass_g") if name == "body_mass" else bundled(name)

    def word(text: str) -> str:
        return templates("forest", language).get(f"word.{text}", text.replace("_", " "))

    def translated(column: pd.Series) -> pd.Series:
        named = column.rename(word(str(column.name)))
        return named.cat.rename_categories(word) if column.dtype == "category" else named

    features = pd.concat([translated(column) for _, column in table.features.items()], axis=1)
    return replace(table, features=features, target=translated(table.target))
