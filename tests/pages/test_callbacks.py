import math

import pytest
from streamlit.testing.v1 import AppTest

from ui.host import callbacks


def with_a_reset():
    import streamlit as st

    state = st.session_state
    state["box"] = state.setdefault("text", "")
    st.text_input("Box", key="box", on_change=lambda: state.update(text=state["box"]))
    st.button("Reset", key="reset", on_click=lambda: state.update(text=""))
    st.button("Other", key="other")


@pytest.mark.parametrize(
    ("round_trip", "presses", "text"), [(math.inf, True, ""), (math.inf, False, "typed"), (0, True, "typed")]
)
def test_a_repeated_value_is_no_change_in_a_quick_request_with_other_news(
    monkeypatch, round_trip, presses, text
):
    callbacks.install()
    monkeypatch.setattr(callbacks, "ROUND_TRIP", round_trip)
    at = AppTest.from_function(with_a_reset).run()
    at.text_input("box").set_value("typed").run().button("reset").click().run()
    at.text_input("box").set_value("typed")
    (at.button("other").click() if presses else at).run()
    assert at.text_input("box").value == text
