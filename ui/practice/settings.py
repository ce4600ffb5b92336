"""The settings of the page `practice`."""

from typing import Any

from core.practice.sheets import MOST_VARIANTS
from core.practice.topics import TOPICS
from ui.app.scene import Scene
from ui.app.settings import Choice, Flag, Integer, Kept, Parsed, Setting, T


class _OfTheExercise(Setting[T]):
    """A new exercise starts with its solution hidden."""

    def set(self, value: T) -> None:
        if value != self.value:
            solution.set(False)
        super().set(value)


class _Topic(_OfTheExercise[str], Choice): ...


class _Seed(_OfTheExercise[int], Integer): ...


def _topics(text: str) -> tuple[str, ...]:
    named = set(text.split(".")) - {"none"}
    if not named <= set(TOPICS):
        raise ValueError(text)
    return tuple(topic for topic in TOPICS if topic in named)


ONE_A_LESSON: tuple[str, ...] = ("cut", "loss", "softmax", "metrics", "step", "gini")

scene = Scene("practice")
view = scene.add(Choice("view", ["exercise", "sheets"]))
topic = scene.add(_Topic("topic", list(TOPICS)))
seed = scene.add(_Seed("seed", 1, 1, 999_999))
solution = scene.add(
    Flag("solution", False)
)  # after the two that hide it, since a link is read in this order
topics = scene.add(Parsed("topics", ONE_A_LESSON, _topics, lambda topics: ".".join(topics) or "none"))
variants = scene.add(Integer("variants", 4, 1, MOST_VARIANTS))
worked_key = scene.add(Flag("worked_key", False))

# Plain settings stay out of links and scene files.
phrase = scene.add(Setting("phrase", ""))
ordered: Setting[object] = scene.add(Setting("ordered", None))  # what the sheets were last made from

Texts = dict[str, dict[str, str]]


def _texts(kept: Any) -> Texts:
    if not isinstance(kept, dict) or not all(isinstance(texts, dict) for texts in kept.values()):
        raise TypeError(kept)
    return {name: {box: str(text) for box, text in texts.items()} for name, texts in kept.items()}


# By exercise, the latest last, and then by question.
typed: Kept[Texts] = scene.add(Kept("typed", {}, _texts))
checked: Kept[Texts] = scene.add(Kept("checked", {}, _texts))  # what stood in the boxes at the last check
