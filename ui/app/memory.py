"""Bounded memory for results that take time to compute."""

from collections.abc import Callable
from typing import TypeVar

import streamlit as st

T = TypeVar("T")


def remember(slot: str, depends_on: object, compute: Callable[[], T], *, shared: bool = False) -> T:
    """`compute()`, unless it was computed for the same `depends_on` (plain values, compared by `repr`).

    The result stays in the visitor's session, which keeps only the latest for each slot. A `shared` one
    serves every visitor and must not be changed: share only what is made from bundled data.
    """
    key = repr(depends_on)
    if shared:
        return _shared(slot, key, compute)
    if st.session_state.get(f"memory:{slot}", (None,))[0] != key:
        st.session_state[f"memory:{slot}"] = key, compute()
    result: T = st.session_state[f"memory:{slot}"][1]
    return result


@st.cache_resource(max_entries=128, show_spinner=False)
def _shared(slot: str, key: str, _compute: Callable[[], T]) -> T:
    return _compute()
