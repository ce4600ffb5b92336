"""The yardstick for server time: a slider and two Plotly charts, and nothing else."""

import numpy as np
import plotly.graph_objects as go
import streamlit as st

pace = st.select_slider("Pace", range(1, 51), key="main")
x = np.linspace(0, 1, 100)
for wave in (np.sin, np.cos):
    st.plotly_chart(go.Figure(go.Scatter(x=x, y=wave(pace * x))))
