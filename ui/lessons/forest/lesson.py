"""A decision tree and a random forest by hand, and then why a big forest works."""

import streamlit as st

from core.engine.splits import score_splits
from core.forest import grow_trees
from core.impurity import entropy, gini, mse
from core.tree import grow
from ui.app.text import Text
from ui.kit import lesson
from ui.lessons.forest import by_hand, prompts, settings, source, study
from ui.lessons.forest.controls import STYLE, top_row
from ui.lessons.forest.narration import Narration


def show(t: Text) -> lesson.Explanation:
    st.html(STYLE)
    if settings.view.value in study.TRIES:
        return study.show(t)
    beside_views, right = top_row(t)
    with beside_views:
        source.choose(t)
    picture, panel = lesson.stage()
    with picture:
        table = source.current(t)
    told = by_hand.show(t, table, right, picture, panel) if table else None
    return (lambda: explain_step(t, told)) if told else None


def explain_step(t: Text, told: Narration) -> None:
    by_hand.explain(t, told)
    lesson.source(t, gini, entropy, mse, grow, score_splits, grow_trees)


LESSON = lesson.Lesson(
    settings.scene,
    show,
    layers=study.LAYERS,
    tries=lambda: (prompts.TRIES | study.TRIES)[settings.view.value],
    questions=lambda t: [*prompts.questions(t), *study.questions(t)],
)
