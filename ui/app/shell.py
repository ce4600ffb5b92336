"""What every page has: navigation, the title, and the switches for language, projector and sharing."""

import threading
from functools import cache
from pathlib import Path

import streamlit as st

from ui.app import address, share
from ui.app.scene import LANGUAGE, PAGES, PROJECTOR, Scene
from ui.app.text import Text
from ui.kit import widgets

HERE = Path(__file__).parent
_this_run = threading.local()


def run() -> None:
    """Set the app up, and run the page that the visitor asked for."""
    address.choose_language()
    t = Text("common", LANGUAGE.value)
    pages = [
        st.Page(
            HERE.parents[1] / "pages" / f"{name}.py", title=t.plain(f"page.{name}"), default=name == "home"
        )
        for name in PAGES
    ]
    page = st.navigation(pages, position="top")
    st.set_page_config(page_title=f"{page.title} · Boundary Lab", page_icon=_read("icon.svg"), layout="wide")
    _this_run.in_shell = True
    try:
        page.run()
    finally:
        _this_run.in_shell = False


def begin(scene: Scene) -> Text:
    """The first call of every page. Draws the heading, and returns the page's words."""
    if not getattr(_this_run, "in_shell", False):
        # A fresh server answers a deep link by running the page's file without app.py.
        run()
        st.stop()
    t = Text(scene.page, LANGUAGE.value)
    complaint = address.follow(scene, t)
    st.html(f"<style>{_read('style.css')}{_read('projector.css') if PROJECTOR.value else ''}</style>")

    with st.container(key="heading", horizontal=True, vertical_alignment="center"):
        st.html(f"<script>{_read('history.js')}</script>", unsafe_allow_javascript=True)
        st.title(t("title"), anchor=False, width="stretch")
        with st.container(key="tools", horizontal=True, vertical_alignment="center", width="content"):
            widgets.toggle(PROJECTOR, t("projector"))
            widgets.buttons(LANGUAGE, t("language"), str.upper, hide_label=True)
            if st.button(t("share.button"), key="share"):
                share.dialog(scene, t)
    with st.container(key="complaint"):  # always there, so that what follows keeps its place
        if complaint:
            st.warning(complaint)
    return t


@cache
def _read(name: str) -> str:
    return (HERE / name).read_text("utf-8")
