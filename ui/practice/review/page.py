"""The view `review`."""

import streamlit as st

from ui.words.text import Text


def view(t: Text) -> None:
    st.header(t("view.review"), anchor=False)
