"""Keeps the address bar and the page's settings in step."""

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from ui.app.scene import LANGUAGE, Query, Scene, SceneError, fits_in_link
from ui.app.text import Text


def _went_back() -> bool:
    """Whether the browser's Back or Forward button caused this run."""
    context = get_script_run_ctx()
    return bool(context and context.is_history_navigation)


def choose_language() -> None:
    """On a visitor's first run: the link's language, else the browser's, else English."""
    if "language_chosen" not in st.session_state:
        browser = (st.context.locale or "").split("-")[0]
        wishes = [st.query_params.get("lang", "").lower(), browser.lower(), LANGUAGE.default]
        LANGUAGE.set(next(wish for wish in wishes if wish in LANGUAGE.options))
        st.session_state["language_chosen"] = True


def open_file(page: str, query: Query) -> None:
    """Go to a saved scene. Its page checks it on arrival."""
    st.session_state["scene_file"] = query
    st.switch_page(f"pages/{page}.py")


def follow(scene: Scene, t: Text) -> str | None:
    """Take in a link or a file that has just been opened, then write the address. Returns any complaint.

    On other runs the address is not read: over a slow connection it lags behind the settings.
    """
    complaint = None
    try:
        if "scene_file" in st.session_state:
            _load(scene, st.session_state.pop("scene_file"), whole_or_nothing=True)
        elif (st.session_state.get("page") != scene.page or _went_back()) and (
            damaged := _load(scene, st.query_params.to_dict(), whole_or_nothing=False)
        ):
            complaint = t("scene.ignored", names=", ".join(damaged))
    except SceneError as error:
        complaint = t(f"scene.{error}")
    st.session_state["page"] = scene.page
    write(scene)
    return complaint


def write(scene: Scene) -> None:
    query = scene.query()
    if not fits_in_link(query):
        query = scene.query({}) | {"too_big": "1"}
    if query != st.query_params.to_dict():
        st.query_params.from_dict(query)


def _load(scene: Scene, query: Query, whole_or_nothing: bool) -> list[str]:
    values, damaged = scene.read(query)
    if damaged and whole_or_nothing:
        raise SceneError("damaged")
    for setting, value in values.items():
        setting.set(value)
    return damaged
