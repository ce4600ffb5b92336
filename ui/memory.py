"""Bounded memory for results that take time to compute."""

from collections.abc import Callable
from typing import TypeVar

import streamlit as st

T = TypeVar("T")


def remember(slot: str, depends_on: object, compute: Callable[[], T], *, private: bool = False) -> T:
    """`compute()`, unless it was computed for the same `depends_on` (plain values, compared by `repr`).

    Results are shared between visitors and must not be changed. A `private` one, as anything from a
    visitor's table must be, stays in their session, which keeps only the latest for each slot.
    """
    key = repr(depends_on)
    if not private:
        return _shared(slot, key, compute)
    if st.session_state.get(f"memory:{slot}", (None,))[0] != key:
        st.session_state[f"memory:{slot}"] = key, compute()
    result: T = st.session_state[f"memory:{slot}"][1]
    return result


@st.cache_resource(max_entries=128, show_spinner=False)
def _shared(slot: str, key: str, _compute: Callable[[], T]) -> T:
    return _compute()
