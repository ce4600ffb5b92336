"""The settings of the page `canvas`."""

import streamlit as st

from core.cases.point_sets import LESSON, SIDE
from ui.app.scene import Scene
from ui.app.settings import Choice, Integer, Number, Packed, Setting
from ui.kit import cells

LIMITS, MOST_POINTS, MOST_UNDOS = [(0.0, SIDE)] * 2, 1000, 50


class Undoable(Setting[cells.Labelled]):
    """Points that remember what they were, however they were changed."""

    @property
    def history(self) -> tuple[list[cells.Labelled], list[cells.Labelled]]:
        """Earlier values and undone values, each with the nearest last."""
        history: tuple[list[cells.Labelled], list[cells.Labelled]] = st.session_state.setdefault(
            f"history:{self.key}", ([], [])
        )
        return history

    def set(self, value: cells.Labelled) -> None:
        if value != self.value:
            earlier, undone = self.history
            earlier[:] = [*earlier, self.value][-MOST_UNDOS:]
            undone.clear()
            super().set(value)

    def undo(self) -> None:
        self._step(*self.history)

    def redo(self) -> None:
        self._step(*reversed(self.history))

    def _step(self, source: list[cells.Labelled], sink: list[cells.Labelled]) -> None:
        if source:
            sink.append(self.value)
            super().set(source.pop())


class LinkedPoints(Undoable, Packed[cells.Labelled]):
    """The same, in the link."""


scene = Scene("canvas")
view = scene.add(Choice("view", ["board", "paint", "replay"]))
data = scene.add(Choice("data", ["drawn", "own"]))
points = scene.add(LinkedPoints("points", LESSON, lambda saved: cells.check(saved, LIMITS, MOST_POINTS)))
pen = scene.add(Integer("pen", 0, 0, 1))  # the class of new points
threshold = scene.add(Number("threshold", 0.5, 0.01, 0.99, step=0.01))
model = scene.add(Choice("model", ["line", "polynomial", "tree", "forest"]))
rate = scene.add(Number("rate", 0.15, 0.001, 10))
steps = scene.add(Integer("steps", 400, 1, 2000))
degree = scene.add(Integer("degree", 2, 2, 8))
depth = scene.add(Integer("depth", 6, 1, 12))
step = scene.add(Integer("step", 0, 0, 2000))  # of the replay

library = scene.add(Setting("library", "NumPy"))
own_points = scene.add(Undoable("own_points", ()))
