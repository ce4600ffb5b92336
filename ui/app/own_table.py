"""The visitor's own table. It lives in their session alone: never on disk, in a link or in a shared cache."""

from uuid import uuid4

import streamlit as st

from core.dataset import Dataset
from ui.app.memory import remember
from ui.app.settings import Choice
from ui.app.text import Text
from ui.kit import widgets


def store(dataset: Dataset | None) -> None:
    """Hand the table to the lessons. Call this when the table or a choice about it changes."""
    st.session_state["own_table"] = dataset, uuid4().hex


def current() -> Dataset | None:
    """All usable columns and the target, with missing cells still in them: see `Dataset.complete`."""
    dataset: Dataset | None = st.session_state.get("own_table", (None, ""))[0]
    return dataset


def version() -> str:
    """Changes whenever the table does: for the key of `remember`."""
    return str(st.session_state.get("own_table", (None, ""))[1])


def offer(t: Text, setting: Choice) -> str:
    """The choice of data, named by `dataset.<id>`. The option `own` shows once it is of any use."""
    options = [option for option in setting.options if option != "own" or current() or setting.value == "own"]
    if len(options) == 1:
        return options[0]
    return widgets.buttons(
        setting,
        t("data"),
        lambda o: t.plain("own.name" if o == "own" else f"dataset.{o}"),
        options,
        hide_label=True,
    )


def ask_for(t: Text, needs: str) -> None:
    """Say what this lesson needs of a table, and lead to the page that takes one."""
    st.info(t("own.unfit" if current() else "own.none", needs=needs))
    st.page_link("pages/your_data.py", label=t("own.go"), icon=":material/arrow_forward:")


def usable(t: Text, table: Dataset, columns: list[str], most_rows: int) -> Dataset | None:
    """The complete rows of these columns, or a sample. None, with the reason, if under two classes remain."""
    depends_on = version(), columns, most_rows
    used = remember("own-rows", depends_on, lambda: table.complete(columns).sample(most_rows))
    if len(used.classes) < 2:
        st.info(t("own.one_class", columns=", ".join(columns)))
        return None
    account_for(t, used)
    return used


def account_for(t: Text, used: Dataset) -> None:
    """Say how many rows are in use, how many were incomplete, and whether they are a sample."""
    said = [
        t("own.sampled", n=len(used), total=used.sampled_from)
        if used.sampled_from
        else t("own.rows", n=len(used))
    ]
    if used.dropped:
        said.append(t("own.dropped", n=used.dropped))
    st.caption(" ".join(said))
