"""An exercise in words, from its topic's templates `given`, `ask.<question>` and `working`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Literal, Self

from core.practice.exercise import Exercise
from core.practice.labs.homework import LABS, LabHomework
from core.practice.questions import Choice, Number, Question
from core.practice.topics import exercise
from ui.draw import markup, readout
from ui.practice import applied_values, forest_values, logistic_values
from ui.practice.lab import notebook
from ui.practice.pieces import Values, fill, joined, lines, number
from ui.words.text import Html, Text

VALUES: dict[str, Callable[[Text, Any], Values]] = {
    "cut": logistic_values.cut,
    "outlier": logistic_values.outlier,
    "sigmoid": logistic_values.sigmoid,
    "loss": logistic_values.cross_entropy,
    "saturation": logistic_values.saturation,
    "models": logistic_values.models,
    "softmax": logistic_values.softmax,
    "metrics": logistic_values.four_metrics,
    "prevalence": logistic_values.prevalence,
    "step": logistic_values.step,
    "boundary": logistic_values.boundary,
    "gini": forest_values.gain,
    "entropy": forest_values.gain,
    "split": forest_values.best_split,
    "bootstrap": forest_values.bootstrap,
    "vote": forest_values.vote,
    "ratio": forest_values.gain_ratio,
    "macro": applied_values.macro,
    "validation": applied_values.choosing,
    "standardise": applied_values.standardise,
    "odds": applied_values.odds_ratio,
}
_numbered = lru_cache(maxsize=256)(exercise)  # for all visitors: it is made from a topic and a number


def words_of(topic: str, language: str) -> Text:
    """Where a topic's name and its mistakes are found. In homework, a lab is a topic too."""
    return Text(notebook.FOLDER if topic in LABS else "practice", language)


@dataclass(frozen=True)
class Wording:
    """The statement and the working are HTML. The rest holds no markup, and can stand anywhere."""

    t: Text
    topic: str
    exercise: Exercise
    medium: Literal["words", "moodle"] = "words"  # Moodle's boxes take nothing but numbers

    @classmethod
    def numbered(cls, language: str, topic: str, seed: int) -> Self:
        """The practice exercise with this number."""
        return cls(Text("practice", language), topic, _numbered(topic, seed))

    @staticmethod
    def of_homework(language: str, topic: str, exercise: Exercise) -> "Wording":
        return (LabWording if topic in LABS else Wording)(words_of(topic, language), topic, exercise)

    @cached_property
    def _values(self) -> Values:
        return VALUES[self.topic](self.t, self.exercise)

    def _fill(self, key: str) -> Html:
        if_undefined = self.t.html(f"if_undefined.{self.medium}")
        return fill(self.t, f"{self.topic}.{key}", if_undefined=if_undefined, **self._values)

    @property
    def name(self) -> str:
        return self.t.plain(f"{self.topic}.name")

    @property
    def statement(self) -> Html:
        return lines(self._fill("given"))

    @property
    def working(self) -> Html:
        return lines(self._fill("working"))

    @property
    def tolerance(self) -> float:
        return min(question.tolerance for question in self.exercise.questions if isinstance(question, Number))

    def ask(self, question: Question) -> str:
        return self._fill(f"ask.{question.name}")

    def answer(self, question: Question, answer: Any) -> str:
        """A number, an option or some rows, as a person would write it."""
        if isinstance(question, Number):
            return number(self.t, answer)
        if isinstance(question, Choice):
            named: dict[str, str] = self._values.get("options", {})
            return named.get(answer) or self._fill(f"option.{answer}")
        return joined(self.t, sorted(answer))

    def right(self, question: Question) -> str:
        return f" {self.t.plain('or')} ".join(self.answer(question, answer) for answer in question.accepted)

    def mistake(self, name: str) -> tuple[str, str]:
        """What was done, and the remedy."""
        said, remedy = self.t.plain(f"mistake.{name}").splitlines()
        return said, remedy


class LabWording(Wording):
    """The numbers of a lab's homework are in its notebook, and its working is code."""

    exercise: LabHomework

    @cached_property
    def _values(self) -> Values:
        return {}

    @property
    def statement(self) -> Html:
        return lines(self.t.html("homework.given"))

    @property
    def working(self) -> Html:
        code = readout.tagged("pre", notebook.CODE["homework"][self.exercise.lesson])
        return markup.join(lines(self.t.html("homework.working")), code)
