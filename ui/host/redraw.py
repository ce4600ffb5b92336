"""Redraws a fragment from the server's side: when its room changes, or when some time has passed.

`run_every` would not do. 300 phones that poll every 2 s take most of a core, and a poll that is sent while
the page is changing leaves it blank. Streamlit has no public way to rerun another visitor's fragment, so this
reaches into its runtime and its sessions.
"""

import asyncio
from dataclasses import dataclass
from typing import Any
from weakref import WeakValueDictionary

import streamlit as st
from streamlit import runtime
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.runtime.scriptrunner_utils.script_run_context import ThreadState, get_script_run_ctx

AT_ONCE = 3  # runs. More would be no quicker, and the lecturer's own run would wait behind them.
PAUSE = 0.05  # seconds: a head start for the lecturer's screen, and the wait for a session that is busy
TICK = 0.001
SLOW = 0.25  # seconds after which a run no longer holds the others up


@dataclass
class _Listener:
    session: str
    page: str
    fragment: str
    code: str
    leads: bool
    stale: bool = False


_listeners: WeakValueDictionary[str, _Listener] = WeakValueDictionary()  # by session, which holds its own
_wakers: list[asyncio.Task[None]] = []
_lecturers: set[str] = set()  # the sessions whose changes are being passed on


def listen(code: str = "", at_the_latest: float = 0, leads: bool = False) -> None:
    """Rerun the calling fragment once, when this room changes or after so many seconds.

    Call it before looking at the room. A session has one such fragment at a time. A lecturer's
    `leads`: when their other window changes the room, it is drawn before the phones.
    """
    context, fragment = get_script_run_ctx(), ThreadState.get().fragment_id
    if context and fragment and runtime.exists():
        listener = _Listener(context.session_id, context.page_script_hash, fragment, code, leads)
        _listeners[context.session_id] = st.session_state["room:listener"] = listener
        if at_the_latest:
            _loop().call_soon_threadsafe(_loop().call_later, at_the_latest, _time_is_up, listener)


def wake(code: str) -> None:
    """From any thread. Without a server, it does nothing."""
    if runtime.exists():
        context = get_script_run_ctx(suppress_warning=True)
        _loop().call_soon_threadsafe(_room_has_changed, code, context.session_id if context else "")


def switch_page(page: str, query: dict[str, str] | None = None) -> None:
    """A request for one of the old page's fragments, if it came now, would leave the new page blank."""
    if context := get_script_run_ctx():
        context.fragment_storage.clear()  # so that it is dropped
    st.switch_page(f"pages/{page}.py", query_params=query)


def _loop() -> asyncio.AbstractEventLoop:
    return runtime.get_instance()._get_async_objs().eventloop


# The rest runs on the server's event loop, as the browsers' own requests do, so none can slip in between.


def _time_is_up(listener: _Listener) -> None:
    if _busy(listener):
        _loop().call_later(PAUSE, _time_is_up, listener)
    else:
        _rerun(listener)


def _room_has_changed(code: str, lecturer: str) -> None:
    _lecturers.add(lecturer)
    for listener in (listener for listener in _everyone() if listener.code == code):
        if not listener.leads:
            listener.stale = True
        elif listener.session != lecturer:
            _lecturers.add(listener.session)
            _time_is_up(listener)
    if all(waker.done() for waker in _wakers):
        _wakers[:] = [asyncio.create_task(_wake_the_stale())]


async def _wake_the_stale() -> None:
    now = _loop().time
    running: list[tuple[str, float]] = []
    while stale := [listener for listener in _everyone() if listener.stale]:
        await asyncio.sleep(PAUSE)
        # Streamlit's one sender goes through the sessions in order. It must not be kept chasing our runs.
        for listener in reversed(stale):
            while len(running := [(s, at) for s, at in running if _runs(s) and now() - at < SLOW]) >= AT_ONCE:
                await asyncio.sleep(TICK)
            await _give_way()
            if not _busy(listener):
                _rerun(listener)
                running.append((listener.session, now()))
    _lecturers.clear()


async def _give_way() -> None:
    """Among the phones' runs, each message to the lecturer waits for Python's lock: seconds in all."""
    until = _loop().time() + SLOW
    while any(map(_is_served, _lecturers)) and _loop().time() < until:
        await asyncio.sleep(TICK)


def _is_served(name: str) -> bool:
    """Whether this session is running, or has messages that have not left yet."""
    connected: Any = runtime.get_instance()._session_mgr.get_active_session_info(name)
    return bool(connected) and (
        _runs(name)
        or not connected.session._browser_queue.is_empty()
        or not connected.client._send_queue.empty()
    )


def _everyone() -> list[_Listener]:
    """`valuerefs` copies in one step, while other threads add to the dictionary."""
    return [listener for reference in _listeners.valuerefs() if (listener := reference())]


def _session(name: str) -> Any:
    """None for a phone that is asleep. It reruns by itself when it reconnects."""
    connected = runtime.get_instance()._session_mgr.get_active_session_info(name)
    return connected and connected.session


def _runs(name: str) -> bool:
    return bool((session := _session(name)) and session._scriptrunner)


def _busy(listener: _Listener) -> bool:
    """It must wait its turn: our request would replace one that holds the visitor's tap."""
    return _listeners.get(listener.session) is listener and _runs(listener.session)


def _rerun(listener: _Listener) -> None:
    listener.stale, session = False, _session(listener.session)
    if _listeners.get(listener.session) is not listener or not session:
        return
    if session.page_script_hash == listener.page and session.has_fragment(listener.fragment):
        request = ClientState(
            page_script_hash=listener.page, fragment_id=listener.fragment, is_auto_rerun=True
        )
        request.query_string = session._client_state.query_string
        if session._client_state.HasField("context_info"):
            request.context_info.CopyFrom(session._client_state.context_info)
        session.request_rerun(request)
