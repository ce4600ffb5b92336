"""The Share dialog: a link that phones can reach, its QR code, and scene files."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from ui.host import address
from ui.host.session import Scene
from ui.kit import own_table, phones, work_file
from ui.kit.uploader import uploader
from ui.state.links import Query, SceneError, fits_in_link, from_file, to_file
from ui.words.text import Text


def dialog(scene: Scene[Any], t: Text, place: Callable[[], tuple[str, Query]] | None = None) -> None:
    """Open the dialog. `place` gives the path and the query of the link, if they are not the scene's own."""
    t = Text("kit", t.language)

    @st.dialog(t("title"), width="large")
    def show() -> None:
        picture, words = st.columns([5, 4], gap="medium")
        query = scene.query()
        path, shared = place() if place else (scene.kind.page, query)
        with words:
            if "projector" in shared and not st.toggle(t("as_projector"), value=True):
                del query["projector"]
            link = _link(path, shared, t)
            st.caption(t("table_stays" if own_table.current() else "no_tables"))
            st.download_button(
                t("save"),
                to_file(scene.kind.page, shared if "v" in shared else query),
                f"{scene.kind.page}-scene.json",
                "application/json",
                on_click="ignore",
            )
            open_scene(t, "scene", t("open"), t.plain("open_hint"))
        if link:
            with picture:
                phones.qr_code(link, t.language)

    show()


def _link(page: str, query: Query, t: Text) -> str | None:
    if not fits_in_link(query):
        st.info(t("too_big_for_link"))
        return None
    link = phones.link(page, query)
    st.code(link, language=None, wrap_lines=True, height=110)
    phones.chooser(t.language, key="share")
    return link


def open_scene(t: Text, name: str, label: str, hint: str) -> None:
    """An uploader that goes to the scene in a file, or takes in a file of all one's work."""

    def take(_name: str, data: bytes) -> None:
        st.session_state[f"{name}_upload"] = data

    uploader(t, name, label, hint, work_file.MEGABYTES, take)
    if f"{name}_upload" in st.session_state:
        try:
            data = st.session_state.pop(f"{name}_upload")
            work_file.open_if_one(data)
            address.open_file(*from_file(data))
        except SceneError as error:
            st.error(t(f"scene.{error}"))
