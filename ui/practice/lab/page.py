"""The view `lab`."""

import streamlit as st

from ui.words.text import Text


def view(t: Text) -> None:
    st.header(t("view.lab"), anchor=False)
