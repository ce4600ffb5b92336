"""Decides when a browser's request runs. No public call of Streamlit sees one before it does.

- A request waits until the callbacks of the one before it have run. Otherwise it would stop them, and of two
  taps that poor Wi-Fi delivers together, the first would be lost.
- A request for the whole page replaces those for fragments that have not run yet, and takes their changes.
- A request from a page that the server has turned away from is dropped. On a slow link, a second press of the
  clicker still names the old page, and would lead back to it.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any
from weakref import WeakKeyDictionary

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.runtime import Runtime
from streamlit.runtime.scriptrunner_utils.script_requests import ScriptRequestType, _coalesce_widget_states
from streamlit.runtime.scriptrunner_utils.script_run_context_attr import SCRIPT_RUN_CONTEXT_ATTR_NAME

TICK = 0.005  # seconds between two looks: most callbacks are done by the first


@dataclass
class _Connection:
    waiting: deque[BackMsg] = field(default_factory=deque)
    last_page: str | None = None  # that it asked for


_streamlits_own = Runtime.handle_backmsg
# Not by session: a browser that has lost its connection may never have heard of the new page.
_connections: WeakKeyDictionary[object, _Connection] = WeakKeyDictionary()


@cache
def install() -> None:
    Runtime.handle_backmsg = _receive  # type: ignore[assignment]


def _receive(runtime: Runtime, session_id: str, message: BackMsg, *, client: Any) -> None:
    run = partial(_streamlits_own, runtime, session_id, client=client)
    connected = runtime._session_mgr.get_active_session_info(session_id)
    if not (connected and message.HasField("rerun_script")):
        run(message)
        return
    connection = _connections.setdefault(client, _Connection())
    connection.waiting.append(message)
    if len(connection.waiting) == 1:
        _pass_on(connection, connected.session, run)


def _pass_on(connection: _Connection, session: Any, run: Callable[[BackMsg], None]) -> None:
    while connection.waiting and not _is_in_callbacks(session):
        message = connection.waiting.popleft()
        request = message.rerun_script
        is_left = connection.last_page == request.page_script_hash != session.page_script_hash
        if _is_link(request) or not is_left:
            connection.last_page = request.page_script_hash
            _take_over_queued(request, session)
            run(message)
    if connection.waiting:
        asyncio.get_running_loop().call_later(TICK, _pass_on, connection, session, run)


def _is_link(request: ClientState) -> bool:
    """Such a request holds one control only: the restorer, which is on no page."""
    return len(request.widget_states.widgets) <= 1


def _take_over_queued(request: ClientState, session: Any) -> None:
    queue = session._scriptrunner and session._scriptrunner._requests
    if queue and queue._state == ScriptRequestType.RERUN and not request.fragment_id:
        queued = queue._rerun_data.widget_states
        if merged := queued if _is_link(request) else _coalesce_widget_states(queued, request.widget_states):
            request.widget_states.CopyFrom(merged)


def _is_in_callbacks(session: Any) -> bool:
    """Whether a run has been started, and has not yet come to the page itself."""
    if not session._scriptrunner:
        return False
    context = getattr(session._scriptrunner._script_thread, SCRIPT_RUN_CONTEXT_ATTR_NAME, None)
    return not (context and context.has_script_started)
