"""The lab's words with numbers put into them, and its pictures in the course's look."""

import re
from dataclasses import dataclass
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.colors import LinearSegmentedColormap


def chance_at(z: Any) -> Any:
    """The sigmoid, in a form that gives its blank's answer away to nobody."""
    return (1 + np.tanh(z / 2)) / 2


@dataclass
class Paper:
    words: dict[str, str]
    decimal_mark: str
    colours: list[str]  # of class 0, of class 1, and then for curves

    def say(self, key: str, /, **values: Any) -> str:
        def filled(place: re.Match[str]) -> str:
            value = values[place[1]]
            return format(value, place[2]).replace(".", self.decimal_mark) if place[2] else str(value)

        return re.sub(r"<<(\w+)(?::([^>]+))?>>", filled, self.words[key])

    def axes(self, across: str, up: str, place: tuple[int, int] = (1, 1)) -> Any:
        """A chart with these words on its axes. `place` says which of how many it is."""
        if place[0] == 1:
            plt.figure(figsize=(2 + 4 * place[1], 3.6), layout="constrained")
        ax = plt.subplot(1, place[1], place[0])
        for axis, key in [(ax.xaxis, across), (ax.yaxis, up)]:
            axis.set_label_text(self.say(f"axis.{key}") if key else "")
            axis.set_major_formatter(lambda x, _: f"{x:g}".replace(".", self.decimal_mark))
        ax.spines[["top", "right"]].set_visible(False)
        return ax

    def rows(self, ax: Any, X: Any, y: Any, size: int = 50) -> None:
        for label, marker in enumerate("o^"):
            look = {"color": self.colours[label], "marker": marker, "edgecolors": "white", "linewidths": 0.5}
            ax.scatter(*X[y == label].T, size, label=self.say("label.class", k=label), zorder=3, **look)

    def regions(self, ax: Any, low: Any, high: Any, answer: Any) -> None:
        """Shades a box by `answer(row)`, from 0 to 1."""
        across, up = np.meshgrid(*np.linspace(low, high, 80).T)
        answers = np.reshape([answer(row) for row in np.c_[across.ravel(), up.ravel()]], across.shape)
        shades = LinearSegmentedColormap.from_list("", [self.colours[0], "white", self.colours[1]])
        box = low[0], high[0], low[1], high[1]
        ax.imshow(answers, shades, aspect="auto", alpha=0.25, vmin=0, vmax=1, origin="lower", extent=box)
