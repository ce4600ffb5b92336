"""Bounded memory for results that take time to compute."""

import threading
import time
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar
from weakref import WeakSet

import streamlit as st

T = TypeVar("T")
IDLE = 20  # seconds without use, after which a private result may go to make room
MOST_SHARED = 128


class Memory:
    """One session's results: for each slot, the key, the result and when it was last asked for."""

    def __init__(self) -> None:
        self.slots: dict[str, tuple[str, Any, float]] = {}


_memories: WeakSet[Memory] = WeakSet()
_listing = threading.Lock()


def remember(slot: str, depends_on: object, compute: Callable[[], T], *, shared: bool = False) -> T:
    """`compute()`, unless it was computed for the same `depends_on` (plain values, compared by `repr`).

    The result stays in the visitor's session, which keeps only the latest for each slot, and may lose it when
    memory is short. A `shared` one serves every visitor and must not be changed: share only what is made from
    bundled data.
    """
    key = repr(depends_on)
    if shared:
        lock, results = _shared(slot, key)
        with lock:
            if not results:
                results.append(compute())
        everyones: T = results[0]
        return everyones
    slots = private().slots
    kept = slots.pop(slot, None)
    if kept and kept[0] == key:
        result: T = kept[1]
    else:
        del kept  # before the new result takes its own memory
        result = compute()
    slots[slot] = key, result, time.monotonic()
    return result


def private() -> Memory:
    """This session's results."""
    memory: Memory | None = st.session_state.get("memory")
    if memory is None:
        memory = st.session_state["memory"] = Memory()
        with _listing:
            _memories.add(memory)
    return memory


def forget_idle() -> None:
    """Drop the private results that nobody has asked for lately, in every session."""
    with _listing:
        memories = list(_memories)
    for memory in memories:
        for slot, (_, _, used_at) in memory.slots.copy().items():
            if time.monotonic() - used_at > IDLE:
                memory.slots.pop(slot, None)


@lru_cache(MOST_SHARED)
def _shared(slot: str, key: str) -> tuple[threading.Lock, list[Any]]:
    """A place for one result. `st.cache_resource` would take longer to find it than a chart takes to draw."""
    return threading.Lock(), []
