"""Puts a figure on the page."""

import plotly.graph_objects as go
import streamlit as st

from ui.charts.legend import legend
from ui.charts.style import Figure, enlarged
from ui.scene import PROJECTOR


def for_this_screen(figure: Figure) -> Figure:
    return dict(enlarged(figure)) if PROJECTOR.value else figure


def plot(figure: Figure, key: str, alt: str, height: int = 440) -> None:
    """`alt` says in plain text what the chart shows. In the projector view it fills the stage's height."""
    with st.container(key=f"plot-{key}", gap=None):
        if entries := legend(figure):
            st.html(entries)
        st.plotly_chart(
            go.Figure(for_this_screen(figure), _validate=False),  # slow, so it is left to the tests
            key=f"chart-{key}",
            alt=alt,
            height="stretch" if PROJECTOR.value else height - 30 * bool(entries),
            config={"displayModeBar": False},
        )
