"""Makes both of two changes count when they come a moment apart. No public call of Streamlit does this.

They may be leaving a box and tapping a button, or two taps on a slow link:

- The browser may send both as one request to rerun the box's fragment. The button's callback is then called,
  and the page around the fragment is never drawn again. Such a request now reruns the whole page.
- Each request holds the value of every control. If the first makes the server change a control, as Undo does,
  the second would change it back. A value that it merely repeats is now no change.
"""

import math
import time
from dataclasses import replace
from functools import cache
from typing import Any

from streamlit.runtime.scriptrunner import ScriptRunContext, get_script_run_ctx
from streamlit.runtime.scriptrunner_utils.script_requests import ScriptRequestType
from streamlit.runtime.state import SessionState

ROUND_TRIP = 2  # seconds: enough for poor Wi-Fi, and too few to see a change, reverse it and make another

_streamlits_own = SessionState._call_callbacks
_streamlits_ending = SessionState.on_script_finished


@cache
def install() -> None:
    SessionState._call_callbacks = _call_callbacks  # type: ignore[assignment]
    SessionState.on_script_finished = _note_ending  # type: ignore[assignment]


def _note_ending(state: SessionState, drawn: frozenset[str], *, remove_stale_widgets: bool = True) -> None:
    """A request's reply is its first complete run. The next request may wait behind that for long."""
    _streamlits_ending(state, drawn, remove_stale_widgets=remove_stale_widgets)
    if remove_stale_widgets and "last_request" in state:
        state["replied_at"] = min(state["replied_at"], time.monotonic())


def _call_callbacks(state: SessionState, **replayed: Any) -> None:
    context = get_script_run_ctx()
    assert context and context.script_requests
    whole_page = _changed_outside(state, context.fragment_ids_this_run)
    for name in _outdated(state):
        state._old_state[name] = state._new_widget_state.get(name)
    _streamlits_own(state, **replayed)
    if whole_page and not _is_leaving(context):
        pressed = state._filter_active_trigger_widget_states(state._current_interaction_widget_states)
        request = replace(state._build_full_app_rerun(context), replay_trigger_states=pressed)
        context.script_requests.request_rerun(request)


def _changed_outside(state: SessionState, fragments: list[str] | None) -> bool:
    """Whether only these fragments are about to run, and a control outside them has changed."""
    if not fragments:
        return False
    controls = (state.get_widget_metadata(name) for name in state._new_widget_state)
    return any(c and c.fragment_id not in fragments and state._widget_changed(c.id) for c in controls)


def _is_leaving(context: ScriptRunContext) -> bool:
    """Whether a callback has switched to another page. A rerun of this one would cancel that."""
    requests: Any = context.script_requests
    is_asked = requests._state == ScriptRequestType.RERUN
    return bool(is_asked and requests._rerun_data.page_script_hash != context.page_script_hash)


def _outdated(state: SessionState) -> set[str]:
    """The controls that seem changed only because this request left before the last one's reply came.

    If nothing else in it is new, the visitor has set the control back.
    """
    request = state._current_interaction_widget_states
    if not request or not request.widgets:
        return set()
    pressed = state._filter_active_trigger_widget_states(request)
    values = {control.id: hash(control.SerializeToString()) for control in request.widgets}
    for button in pressed.widgets if pressed else ():
        del values[button.id]
    earlier, replied_at = (state["last_request"], state["replied_at"]) if "last_request" in state else ({}, 0)
    state["last_request"], state["replied_at"] = values, math.inf
    changed = set(filter(state._widget_changed, values))
    repeated = {name for name in changed if values[name] == earlier.get(name)}
    is_quick = time.monotonic() - replied_at < ROUND_TRIP
    return repeated if is_quick and (pressed or repeated != changed) else set()
