"""The views `overfit` and `big`: why one tree fails, and why a big forest works."""

from core.cases.forest_study import REGRESSION_LEAF
from core.forest import grow_trees
from core.importance import impurity_importance, permutation_importance
from ui.app.scene import Case, Fresh
from ui.app.text import Text
from ui.kit import lesson
from ui.kit.prompts import Question
from ui.lessons.forest import full_size, settings, source
from ui.lessons.forest.controls import top_row
from ui.lessons.forest.settings import data, grown, topic, view

LAYERS: tuple[str, ...] = ()
TRIES: dict[str, dict[str, Case]] = {
    "overfit": {},
    "big": {
        "regions": Fresh({view: "big", data: "iris", topic: "regions"}),
        "noise": Fresh({view: "big", data: "iris", settings.columns: (0, 1), topic: "importance"}),
        "many": {grown: "500"},
    },
}


def questions(t: Text) -> list[Question]:
    return []


def show(t: Text) -> lesson.Explanation:
    t = Text("forest_study", t.language)
    beside_views, right = top_row(t)
    if view.value == "overfit":
        return None
    with beside_views:
        source.choose(t)
    picture, panel = lesson.stage()
    with picture:
        table = source.current(t)
    if table is None:
        return None
    full_size.show(t, table, right, picture, panel)
    return lambda: _explain(t)


def _explain(t: Text) -> None:
    lesson.write(t(f"explain.{settings.topic.value}", leaf=REGRESSION_LEAF))
    lesson.source(t, grow_trees, impurity_importance, permutation_importance)
