"""The picture of any view of the page."""

from ui.draw.picture import Layers, Picture
from ui.lessons.forest.experiments import full_size, overfit
from ui.lessons.forest.experiments.study_table import study_of
from ui.lessons.forest.settings import Forest
from ui.lessons.forest.walk import pictures as walk
from ui.state.settings import Case
from ui.words.text import Text

LAYERS = (*walk.LAYERS, *overfit.LAYERS, *full_size.LAYERS)
FURTHER_LAYERS = ("arcs",)


def then(s: Forest) -> list[Case]:
    """What Next adds to this scene as a slide. A small forest has no trees yet at its first step."""
    return [{Forest.step: "vote"}] if s.view == "forest" and s.step in ("1", "bootstrap") else []


def picture(s: Forest, t: Text, layers: Layers = LAYERS) -> Picture:
    if s.by_hand:
        return walk.of_step(s, t, layers, walk.step_in_hand(s, t))
    return (full_size.FullSize if s.view == "big" else overfit.Overfit)(study_of(s, t)).picture(layers)
