from types import SimpleNamespace

import pytest
from streamlit.testing.v1 import AppTest

from ui.host import callbacks


def with_a_reset(clock, run_takes):
    import streamlit as st

    state = st.session_state
    state["box"] = state.setdefault("text", "")
    st.text_input("Box", key="box", on_change=lambda: state.update(text=state["box"]))
    st.button("Reset", key="reset", on_click=lambda: state.update(text=""))
    st.button("Other", key="other")
    clock.now += run_takes


@pytest.mark.parametrize("run_takes", [0, 60])
@pytest.mark.parametrize(
    ("pause", "presses", "text"), [(1, True, ""), (1, False, "typed"), (3, True, "typed")]
)
def test_a_repeated_value_is_no_change_in_a_request_with_other_news_soon_after_the_reply(
    monkeypatch, run_takes, pause, presses, text
):
    callbacks.install()
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(callbacks, "time", clock)
    at = AppTest.from_function(with_a_reset, args=(clock, run_takes)).run()
    at.text_input("box").set_value("typed").run().button("reset").click().run()
    clock.now += pause
    at.text_input("box").set_value("typed")
    (at.button("other").click() if presses else at).run()
    assert at.text_input("box").value == text
