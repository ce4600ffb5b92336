"""Puts a figure on the page."""

import plotly.graph_objects as go
import streamlit as st

from ui.app.scene import PROJECTOR
from ui.kit.legend import legend
from ui.kit.style import Figure, enlarged


class _Finished(go.Figure):  # type: ignore[misc]
    """Hands a figure to Streamlit as it is. Plotly's checks and copies would take half of each run.

    The page tests do check every figure.
    """

    def __init__(self, figure: Figure) -> None:
        self._figure = figure

    def to_dict(self) -> Figure:
        # Streamlit writes the visitor's theme into the template.
        return self._figure | {"layout": self._figure["layout"] | {"template": {"layout": {}}}}


def for_this_screen(figure: Figure) -> Figure:
    return dict(enlarged(figure)) if PROJECTOR.value else figure


def plot(figure: Figure, key: str, alt: str, height: int = 440) -> None:
    """`alt` says in plain text what the chart shows. In the projector view it fills the stage's height."""
    with st.container(key=f"plot-{key}", gap=None):
        if entries := legend(figure):
            st.html(entries)
        st.plotly_chart(
            _Finished(for_this_screen(figure)),
            key=f"chart-{key}",
            alt=alt,
            height="stretch" if PROJECTOR.value else height - 30 * bool(entries),
            config={"displayModeBar": False},
        )
