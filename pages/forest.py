"""A decision tree and a random forest by hand, and then why a big forest works."""

import streamlit as st

from core.forest import grow_trees
from core.forest_study import REGRESSION_LEAF
from core.importance import impurity_importance, permutation_importance
from core.impurity import entropy, gini, mse
from core.splits import score_splits
from core.tree import grow
from ui import lesson, shell
from ui.forest import by_hand, full_size, prompts, settings, source
from ui.forest.controls import STYLE

t = shell.begin(settings.scene)
st.html(STYLE)
left, right = st.container(key="forest-top").columns([8, 5], gap="medium")
with left.container(horizontal=True, vertical_alignment="center"):
    view = lesson.views(t, settings.view)
    source.choose(t)
picture, panel = lesson.stage()

with picture:
    table = source.current(t)
told = None
if table and view == "big":
    full_size.show(t, table, right, picture, panel)
elif table:
    told = by_hand.show(t, table, right, picture, panel)

prompts.show(t, told)

if lesson.with_prose():
    with lesson.prose():
        if told:
            by_hand.explain(t, told)
            lesson.source(t, gini, entropy, mse, grow, score_splits, grow_trees)
        elif view == "big":
            st.subheader(t("big.why"), anchor=False)
            st.markdown(t(f"explain.{settings.topic.value}", leaf=REGRESSION_LEAF))
            lesson.source(t, grow_trees, impurity_importance, permutation_importance)
