"""Redraws the phones of a room when it changes, so that they need not keep asking.

Each poll would cost the server a run, and 300 phones polling every 2 s would take most of a core. Streamlit
has no public way to rerun another visitor's fragment, so this reaches into its runtime and its sessions.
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
HEAD_START = 0.05  # seconds for the lecturer's screen
TICK = 0.001
SLOW = 0.25  # seconds after which a run no longer holds the others up


@dataclass
class _Listener:
    code: str
    fragment: str
    stale: bool = False


_listeners: WeakValueDictionary[str, _Listener] = WeakValueDictionary()  # by session, which holds its own
_wakers: set[asyncio.Task[None]] = set()


def listen(code: str) -> None:
    """Rerun the calling fragment when this room changes. Call it before looking at the room."""
    context, fragment = get_script_run_ctx(), ThreadState.get().fragment_id
    if context and fragment:
        _listeners[context.session_id] = st.session_state["room:listener"] = _Listener(code, fragment)


def wake(code: str) -> None:
    """From any thread. Without a server, it does nothing."""
    if runtime.exists():
        server = runtime.get_instance()
        server._get_async_objs().eventloop.call_soon_threadsafe(_begin, server, code)


def _now_listening() -> dict[str, _Listener]:
    """`valuerefs` copies in one step, while other threads add to the dictionary."""
    references: list[Any] = list(_listeners.valuerefs())
    return {reference.key: listener for reference in references if (listener := reference())}


def _begin(server: Any, code: str) -> None:
    for listener in _now_listening().values():
        listener.stale |= listener.code == code
    if all(waker.done() for waker in _wakers):
        _wakers.clear()
        _wakers.add(asyncio.create_task(_wake_the_stale(server)))


async def _wake_the_stale(server: Any) -> None:
    now = asyncio.get_running_loop().time
    running: list[tuple[Any, float]] = []
    while any(listener.stale for listener in _now_listening().values()):
        await asyncio.sleep(HEAD_START)
        for name in _now_listening():
            while len(running := [(s, at) for s, at in running if _busy(s) and now() - at < SLOW]) >= AT_ONCE:
                await asyncio.sleep(TICK)
            listener, info = _listeners.get(name), server._session_mgr.get_active_session_info(name)
            # A busy session waits its turn: our request would replace one that holds the visitor's tap.
            if not listener or not listener.stale or (info and _busy(info.session)):
                continue
            listener.stale = False
            if info and info.session.has_fragment(listener.fragment):  # a sleeper reruns when it reconnects
                request = ClientState(fragment_id=listener.fragment, is_auto_rerun=True)
                request.query_string = info.session._client_state.query_string
                request.page_script_hash = info.session.page_script_hash
                if info.session._client_state.HasField("context_info"):
                    request.context_info.CopyFrom(info.session._client_state.context_info)
                info.session.request_rerun(request)
                running.append((info.session, now()))


def _busy(session: Any) -> bool:
    return session._scriptrunner is not None
