"""The buttons that download a notebook."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from ui.host import budget
from ui.notebook.document import document
from ui.notebook.job import Job, Model
from ui.words.text import Text


def download(label: str, name: str, write: Callable[[], str], **look: Any) -> None:
    """`write` is called when the button is pressed, outside any run: it cannot read settings."""
    st.download_button(
        label,
        lambda: budget.run(lambda _: write(), budget.SMALL),
        f"{name}.ipynb",
        "application/x-ipynb+json",
        on_click="ignore",
        icon=":material/download:",
        **look,
    )


def notebook_button(t: Text, model: Model, job: Callable[[], Job]) -> None:
    """`job` is called only when the button is pressed."""
    words, name = Text("notebook", t.language), type(model).__name__.lower()
    download(words("button"), name, lambda: document(t.language, job()), key="notebook", help=words("help"))
