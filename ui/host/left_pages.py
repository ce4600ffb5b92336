"""Drops a request from a page that the server has already turned away from.

Each request names its page. On a slow link, a second press of the clicker still names the old one, and would
lead back to it. No public call of Streamlit sees a request before it runs.
"""

from functools import cache
from typing import Any
from weakref import WeakKeyDictionary

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.runtime import Runtime

_streamlits_own = Runtime.handle_backmsg
# By connection: a browser that has lost one may never have heard of the new page.
_last_asked_for: WeakKeyDictionary[object, str] = WeakKeyDictionary()


@cache
def install() -> None:
    Runtime.handle_backmsg = _handle  # type: ignore[assignment]


def _handle(runtime: Runtime, session_id: str, message: BackMsg, **more: Any) -> None:
    connected = runtime._session_mgr.get_active_session_info(session_id)
    if connected and message.HasField("rerun_script"):
        page, controls = message.rerun_script.page_script_hash, message.rerun_script.widget_states.widgets
        is_left = _last_asked_for.get(connected.client) == page != connected.session.page_script_hash
        if is_left and len(controls) > 1:  # a link's request has only the restorer, which is on no page
            return
        _last_asked_for[connected.client] = page
    _streamlits_own(runtime, session_id, message, **more)
