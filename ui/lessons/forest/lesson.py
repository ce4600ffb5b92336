"""A decision tree and a random forest by hand, and then why a big forest works."""

import streamlit as st

from core.cases.forest_study import REGRESSION_LEAF
from core.engine.splits import score_splits
from core.forest import grow_trees
from core.importance import impurity_importance, permutation_importance
from core.impurity import entropy, gini, mse
from core.tree import grow
from ui.app.scene import Fresh
from ui.app.text import Text
from ui.kit import lesson
from ui.lessons.forest import by_hand, full_size, prompts, settings, source
from ui.lessons.forest.controls import STYLE
from ui.lessons.forest.narration import Narration


def show(t: Text) -> lesson.Explanation:
    st.html(STYLE)
    left, right = st.container(key="forest-top").columns([8, 5], gap="medium")
    with left.container(horizontal=True, vertical_alignment="center"):
        view = lesson.views(t, settings.view)
        source.choose(t)
    picture, panel = lesson.stage()
    with picture:
        table = source.current(t)
    if table and view == "big":
        full_size.show(t, table, right, picture, panel)
        return lambda: explain_big(t)
    told = by_hand.show(t, table, right, picture, panel) if table else None
    return (lambda: explain_step(t, told)) if told else None


def explain_step(t: Text, told: Narration) -> None:
    by_hand.explain(t, told)
    lesson.source(t, gini, entropy, mse, grow, score_splits, grow_trees)


def explain_big(t: Text) -> None:
    lesson.write(t(f"explain.{settings.topic.value}", leaf=REGRESSION_LEAF))
    lesson.source(t, grow_trees, impurity_importance, permutation_importance)


LESSON = lesson.Lesson(
    settings.scene,
    show,
    tries=lambda: {name: Fresh(case) for name, case in prompts.TRIES[settings.view.value].items()},
    questions=prompts.questions,
)
