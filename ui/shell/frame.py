"""What every page has: navigation, the title, and the switches for language, projector and sharing."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import streamlit as st

from ui.draw import markup
from ui.host import address, arrivals, assets, callbacks, deep_links, housekeeping, plain_http, requests
from ui.host.assets import HOST, module
from ui.host.session import LANGUAGE, PROJECTOR, Scene, at_hand, stand_in
from ui.kit import keeping, share, widgets
from ui.room import corner
from ui.shell import notices
from ui.state import registry
from ui.state.links import Query
from ui.state.record import Record
from ui.words.text import COMMON, LANGUAGES, ROOT, Text

R = TypeVar("R", bound=Record)

HERE = Path(__file__).parent


@at_hand()
@keeping.one_run()
def run() -> None:
    """Set the app up, and run the page that the visitor asked for."""
    housekeeping.start()
    callbacks.install()
    requests.install()
    address.choose_language()
    t = Text(COMMON, LANGUAGE.value)
    menu = {"": registry.FRONT, t.plain("explore"): registry.EXPLORE}
    page = st.navigation({part: [_page(t, name) for name in menu[part]] for part in menu}, position="top")
    st.set_page_config(
        page_title=f"{page.title} · Boundary Lab", page_icon=assets.source(HERE / "icon.svg"), layout="wide"
    )
    assets.style(HERE / "style.css", HERE.parent / "draw" / "picture.css")
    if not keeping.restore():
        return
    address.choose_language()  # the browser may have remembered one
    if LANGUAGE.value != t.language:
        st.rerun()
    with deep_links.inside_the_app(), arrivals.in_turn(page.url_path):
        page.run()
    st.session_state["resuming"] = False
    if st.session_state.pop("changed_while_away", False):
        st.rerun()
    keeping.redraw_stale_frame()
    keeping.save("last")


def _page(t: Text, name: str) -> st.Page:
    return st.Page(ROOT / "pages" / f"{name}.py", title=t.plain(f"page.{name}"), default=name == "home")


def begin(
    kind: type[R], titled: bool = True, shared: Callable[[], tuple[str, Query]] | None = None
) -> tuple[Text, Scene[R]]:
    """The first call of every page. Draws the heading, and returns the page's words and its scene.

    A page that is not `titled` draws its own `h1`, and its tools stand in the corner. `shared` gives the
    path and the query that Share offers, if they are not those of the page's address.
    """
    deep_links.through(run)
    t = Text(kind.folder, LANGUAGE.value)
    keeping.catch_up(Scene(kind, st.session_state.get("borrower", "")))
    scene, complaint = address.follow(kind, t)
    keeping.note_frame(scene)
    if PROJECTOR.value:
        assets.style(HERE / "projector.css")
    with st.container(key="scripts"):
        st.html(markup.embedded("script", assets.source(HOST / "history.js")), unsafe_allow_javascript=True)
        plain_http.mount()
        keeping.save("first")
        if PROJECTOR.value:
            module(HERE / "clicker.mjs")(key="clicker")
    with st.container(key="heading" if titled else "corner", horizontal=True, vertical_alignment="center"):
        if titled:
            st.title(t("title"), anchor=False, width="stretch")
        with st.container(key="tools", horizontal=True, vertical_alignment="center", width="content"):
            widgets.toggle(PROJECTOR, t("projector"))
            switch = stand_in("lang", LANGUAGE.value, address.switch_language)
            widgets.buttons(switch, t("language"), str.upper, LANGUAGES, hide_label=True)
            if st.button(t("share.button"), key="share"):
                share.dialog(scene, t, shared)
    with st.container(key="complaint"):  # always there, so that what follows keeps its place
        if complaint:
            st.warning(complaint)
        notices.storage(t)
        notices.borrowed(t, scene)
        notices.set_aside(t, scene)
    notices.afresh(t, corner.at_stake(t), corner.give_up)
    corner.show(t, scene)
    return t, scene
