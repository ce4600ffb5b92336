"""What this is, and the path through the lessons."""

import streamlit as st

from ui.app import shell
from ui.app.scene import Scene
from ui.app.text import Text

PATH = {
    "logistic": ("regression", "loss", "softmax", "metrics", "canvas"),
    "forest": ("forest",),
    "then": ("your_data", "practice"),
}

t = shell.begin(Scene("home"))
st.markdown(t("intro"))
first, second = st.container(key="path").columns(2, gap="large")
for part, pages in PATH.items():
    with first if part == "logistic" else second:
        st.header(t(f"part.{part}"), anchor=False)
        for page in pages:
            with st.container(border=True, gap=None):
                st.page_link(
                    f"pages/{page}.py", label=f"**{Text(page, t.language)('title')}**", width="stretch"
                )
                st.caption(t(f"about.{page}"))
