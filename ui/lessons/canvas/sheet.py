"""The points on the page, drawn or from the visitor's table, and the model fitted to them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import streamlit as st

from core.activations import logit
from core.cases import plane
from core.cases.point_sets import LESSON, SIDE
from core.engine.arrays import Floats, Ints
from core.logistic import Logistic, fit_logistic, train_logistic
from core.metrics import Confusion, confusion
from ui.app import own_table
from ui.app.memory import remember
from ui.app.text import Text
from ui.kit import cells, own_columns
from ui.lessons.canvas import settings

GRID = 128


@dataclass(frozen=True)
class Sheet:
    points: settings.Undoable
    original: cells.Labelled  # what Reset brings back
    extent: plane.Extent
    axes: tuple[str, ...]
    classes: tuple[str, str]
    own: bool


def drawn() -> Sheet:
    return Sheet(settings.points, LESSON, ((0, SIDE), (0, SIDE)), ("x₁", "x₂"), ("0", "1"), own=False)


def from_own_table(t: Text) -> Sheet | None:
    """A copy of two columns, which the visitor can then edit."""
    used = own_columns.two_features(t, 2, settings.MOST_POINTS - 20)  # room to keep a rare class
    if used is None:
        return None
    X, axes = used.features.to_numpy(float), tuple(used.features.columns)
    original = tuple((x1, x2, label) for (x1, x2), label in zip(X.tolist(), used.y.tolist(), strict=True))
    if st.session_state.get("canvas_copy_of") != (own_table.version(), axes):
        st.session_state["canvas_copy_of"] = own_table.version(), axes
        settings.own_points.set(original)
        settings.own_points.history[0].clear()
    return Sheet(settings.own_points, original, plane.around(X), axes, used.sides, own=True)


@dataclass(frozen=True, eq=False)
class Fitted:
    X: Floats
    y: Ints
    extent: plane.Extent
    classify: plane.Classifier
    line: Logistic | None  # if the model is the straight one

    @cached_property
    def scores(self) -> Floats:
        """Rounded, so that weights of 1e-17 do not decide which side of 0.5 a point is on."""
        return self.classify(self.X).round(12)

    @cached_property
    def surface(self) -> Floats:
        return plane.surface(self.classify, self.extent, GRID).round(12)

    def counts(self, threshold: float) -> Confusion:
        return confusion(self.y, self.scores, threshold)

    def shows_a_boundary(self, threshold: float) -> bool:
        if self.line:
            return len(plane.boundary(self.line, float(logit(threshold)), self.extent)) > 0
        return bool(self.surface.min() < threshold <= self.surface.max())


def fit(sheet: Sheet, model: str) -> Fitted:
    """Train from zero. The threshold plays no part."""
    rate, steps = settings.rate.value, settings.steps.value
    degree, depth = settings.degree.value, settings.depth.value

    def train() -> Fitted:
        rows = np.reshape(sheet.points.value, (-1, 3))
        X, y = rows[:, :2], rows[:, 2].astype(np.intp)
        if model != "line" and len(set(y)) == 2:
            bent = (
                plane.polynomial(X, y, degree)
                if model == "polynomial"
                else plane.trees(X, y, depth, model == "forest")
            )
            return Fitted(X, y, sheet.extent, bent, None)
        line = Logistic(np.zeros(2), 0.0)
        if len(y):
            line = fit_logistic(X, y) if sheet.own else train_logistic(X, y, rate, steps)
        return Fitted(X, y, sheet.extent, line.probabilities, line)

    depends_on = sheet.points.value, sheet.extent, model, rate, steps, degree, depth
    return remember("canvas", depends_on, train)
