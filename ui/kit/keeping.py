"""The visitor's browser keeps their settings, and hands them to each new session.

A session is new after a reload, a long sleep or a restart. The browser's half is `restorer.mjs`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any
from uuid import uuid4

import streamlit as st

from ui.host import address
from ui.host.assets import HOST, module
from ui.host.session import LANGUAGE, PROJECTOR, Scene, at_hand, visitor
from ui.kit import own_table
from ui.state.registry import PAGES
from ui.state.settings import Setting
from ui.words.text import COMMON, Text

MOST_KEPT = 3_000_000  # characters: more than every page can fill

_sent_in_this_run: ContextVar[list[dict[str, str]]] = ContextVar("sent")


def restore() -> bool:
    """Take in what the browser has kept. False while its answer is on the way."""
    state = st.session_state
    session = state.setdefault("session", uuid4().hex)
    # Only a browser reports a time zone. Any other client has nothing to hand over.
    waiting = "restored" not in state and st.context.timezone is not None
    data = {"session": session, "pages": PAGES, "wipe": "wipe" in state}
    with st.container(key="restorer"):
        kept = module(HOST / "restorer.mjs")(key="kept", data=data, on_kept_change=lambda: None).get("kept")
    kept = kept if isinstance(kept, dict) else {}
    state["own_address"] = waiting and (kept.get("resuming") is True or kept.get("reloaded") is True)
    if "wipe" in state or (waiting and not kept):
        return False
    if waiting:
        visitor().take(_texts(kept))
        visitor().damaged = kept.get("damaged") is True
        state["resuming"] = kept.get("resuming") is True  # until a run has drawn the whole page
    state["editions"] = _texts({"texts": kept.get("editions")})
    state["restored"], state["unsaved"] = True, kept.get("unsaved") is True
    return True


def edition(setting: Setting[Any]) -> str:
    """Changes when another tab changes the setting.

    A control with this in its key is then made anew, so the browser cannot send its old text over the new.
    """
    found: str = st.session_state.get("editions", {}).get(setting.key, "")
    return found


def browser_keeps() -> bool:
    """False while this tab holds something that the browser's storage has refused: it is full or blocked."""
    return not st.session_state.get("unsaved")


def _texts(report: dict[str, object]) -> dict[str, str | None]:
    texts = report.get("texts")
    if not isinstance(texts, dict):
        return {}
    texts = {slot: text for slot, text in texts.items() if isinstance(text, str | None)}
    return texts if sum(len(slot) + len(text or "") for slot, text in texts.items()) <= MOST_KEPT else {}


def catch_up(scene: Scene[Any]) -> None:
    """Take in what other tabs have done. This tab keeps its scene, and sets their work on its page aside.

    A callback that builds on their work calls this first: their news may have come with the same request.
    """
    state = st.session_state
    report = state.get("kept", {}).get("kept")
    news = report.get("news") if isinstance(report, dict) else None
    if isinstance(news, dict) and news.get("at") != state.get("news_at"):
        shown = scene.now
        visitor().take(_texts(news))
        state["news_at"] = news.get("at")
        if st.session_state.get("page") == scene.kind.page and scene.now.texts() != shown.texts():
            scene.open({setting: shown[setting] for setting in shown.linked()}, own=True)


@contextmanager
def one_run() -> Iterator[None]:
    """Within it, settings are saved a second time only if they have changed."""
    token = _sent_in_this_run.set(_sent_in_this_run.get([]))
    try:
        yield
    finally:
        _sent_in_this_run.reset(token)


def save(place: str) -> None:
    """Hand the settings to the browser. A plain fragment that changes any must call this itself."""
    sent = _sent_in_this_run.get([])
    if sent[-1:] == [visitor().texts]:
        return
    sent.append(dict(visitor().texts))
    number = st.session_state["saves"] = st.session_state.get("saves", 0) + 1
    t = Text(COMMON, LANGUAGE.value)
    wait = t.plain("reconnecting" if browser_keeps() else "reconnecting_unsaved")
    says = {"reconnecting": wait, "loading": t.plain("loading")}  # for the style sheet to show
    data = {"session": st.session_state["session"], "number": number, "texts": visitor().texts, "says": says}
    module(HOST / "saver.mjs")(key=f"saver-{place}", data=data)


def note_frame(scene: Scene[Any]) -> None:
    """Call it as the frame around a page is drawn."""
    st.session_state["frame"] = scene, _frame(scene)


def redraw_stale_frame() -> None:
    """Rerun the whole page if something that its frame shows has changed since."""
    if "frame" in st.session_state:
        scene, drawn = st.session_state["frame"]
        if _frame(scene) != drawn:
            st.rerun()


def _frame(scene: Scene[Any]) -> object:
    return LANGUAGE.value, PROJECTOR.value, len(scene.now.set_aside), visitor().damaged


def fragment(scene: Scene[Any], place: str) -> Callable[[Callable[[], None]], Callable[[], None]]:
    """`st.fragment`, for controls that change settings: the address and the browser's copy follow them."""

    def decorate(draw: Callable[[], None]) -> Callable[[], None]:
        @st.fragment
        @wraps(draw)
        def run() -> None:
            with at_hand(), one_run():
                redraw_stale_frame()
                draw()
                redraw_stale_frame()
                address.write(scene)
                save(place)

        return run

    return decorate


def start_afresh() -> None:
    """Forget everything, here and in the browser, which then loads the page anew."""
    own_table.clear()
    st.session_state.clear()
    st.session_state["wipe"] = True
