"""The button that downloads a notebook."""

import streamlit as st

from ui.app.text import Text
from ui.kit import excerpt
from ui.notebook.document import document
from ui.notebook.job import Job


def button(t: Text, job: Job) -> None:
    """The notebook is written when the button is pressed. An excerpt has no button."""
    if excerpt.current():
        return
    words = Text("notebook", t.language)
    st.download_button(
        words("button"),
        lambda: document(t.language, job),
        f"{type(job.model).__name__.lower()}.ipynb",
        "application/x-ipynb+json",
        key="notebook",
        help=words("help"),
        on_click="ignore",
        icon=":material/download:",
    )
