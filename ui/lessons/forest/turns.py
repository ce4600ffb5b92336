"""Long computations that show their progress, are done once, and leave the server free for others."""

import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Generic, TypeVar

import streamlit as st

from ui.app.memory import remember

T = TypeVar("T")
Progress = Callable[[float], object]

# Python runs one thread at a time. However many forests are growing, only one competes with the pages.
_turn = threading.Lock()
REST = 0.0005  # seconds, in which the turn changes hands


def taking_turns() -> AbstractContextManager[bool]:
    """Long work goes inside this, and calls `rest` every few milliseconds."""
    return _turn


def rest(meanwhile: Callable[[], None] = lambda: None) -> None:
    _turn.release()
    try:
        meanwhile()
        time.sleep(REST)
    finally:
        _turn.acquire()


class _Job(Generic[T]):
    """Whoever holds the lock computes. The others wait, and take over if that visitor leaves."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.share = 0.0
        self.result: T | None = None


def patiently(slot: str, depends_on: object, compute: Callable[[Progress], T], label: str, shared: bool) -> T:
    """`compute(progress)`, remembered. It must call `progress` often, with the share that is done."""
    job: _Job[T] = remember(slot, depends_on, _Job, shared=shared)
    bar, shown_at = st.empty(), 0.0

    def show() -> None:
        nonlocal shown_at
        if time.monotonic() - shown_at > 0.2:
            shown_at = time.monotonic()
            bar.progress(job.share, label)  # Streamlit stops the run here if the visitor has moved on

    def progress(share: float) -> None:
        job.share = share
        rest(show)

    while job.result is None:
        show()
        if job.lock.acquire(timeout=0.2):
            try:
                if job.result is None:
                    with taking_turns():
                        job.result = compute(progress)
            finally:
                job.lock.release()
    bar.empty()
    return job.result
