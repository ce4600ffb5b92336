"""The settings of the page `practice`."""

from collections.abc import Collection
from typing import Any

from core.practice.assignment import MOST_POINTS
from core.practice.sheets import MOST_VARIANTS
from core.practice.topics import TOPICS
from ui.state.record import Record
from ui.state.settings import Case, Setting, choice, flag, integer, parsed, remembered
from ui.steps import exercises, outline

ONE_A_LESSON: tuple[str, ...] = ("cut", "loss", "softmax", "metrics", "step", "gini")
FOR_LECTURERS = ["assign", "gradebook", "sheets"]


def _ticked(default: tuple[str, ...], among: Collection[str]) -> Setting[tuple[str, ...]]:
    """Any of these names, in their own order. A link joins them with dots, or says `none`."""

    def read(text: str) -> tuple[str, ...]:
        named = set(text.split(".")) - {"none"}
        if not named <= set(among):
            raise ValueError(text)
        return tuple(name for name in among if name in named)

    return parsed(default, read, lambda names: ".".join(names) or "none")


def _points(kept: Any) -> dict[str, int]:
    return {topic: min(max(int(points), 1), MOST_POINTS) for topic, points in dict(kept).items()}


class Practice(Record):
    page = "practice"
    topic = choice(list(TOPICS))
    seed = integer(0, 1, exercises.LAST_NUMBER)  # 0 until an exercise is shown: see `changed`
    view = choice(["exercise", "review", "lab", "formulas", "sheets", "assign", "gradebook", "homework"])
    lesson = choice(list(outline.PARTS))  # of the lab, and of the formula sheet
    task = parsed("", lambda text: text[:1000])  # an assignment's token as it came, damaged or not
    solution = flag(False)
    topics = _ticked(ONE_A_LESSON, TOPICS)
    labs = _ticked((), outline.PARTS)  # for a homework
    variants = integer(4, 1, MOST_VARIANTS)
    worked_key = flag(False)

    phrase = Setting("")
    again = Setting("")

    ordered = remembered("", str)  # the variants and topics of the last worksheets
    title = remembered("", str)
    points = remembered(dict[str, int](), _points)
    made = remembered("", str)  # the token of the homework that was last set
    link = remembered("", str)  # of the homework to mark
    were_uploaded = remembered(list[str](), list)  # which of the gradebook's two files, and no more
    last_task = remembered("", str, "opened")  # the token of the homework that was last opened
    student = remembered("", str)

    @property
    def offered(self) -> list[str]:
        """The lecturer's views stand beside the student's only for whoever uses them."""
        lectures = bool(self.view in FOR_LECTURERS or self.made or self.link)
        if self.view == "homework" and not lectures:
            return ["homework", "exercise"]
        return [
            *["homework"] * bool(self.last_task or self.view == "homework"),
            "exercise",
            "review",
            *["formulas"] * (self.view == "formulas"),
            "lab",
            *FOR_LECTURERS * lectures,
        ]

    def changed(self, case: Case) -> "Practice":
        """An exercise on show always has a number, so its address names it.

        If none was given it is the topic's first. But in a whole scene, no number has always meant 1.
        """
        after = super().changed(case)
        if after.seed or after.view != "exercise":
            return after
        if all(setting in case for setting in self.linked()):
            return after.but(seed=1)
        return after.but(seed=exercises.first(after.topic), solution=case.get(Practice.solution, False))

    def consequences(self, before: "Practice", case: Case) -> Case:
        """Naming an exercise shows it, and a new one hides its solution. A number is of one topic.

        Only the homework's own view has its `task` in the address, so no other link gives it away.
        """
        names_one = Practice.topic in case or Practice.seed in case
        view = case.get(Practice.view, "exercise" if names_one else self.view)
        task = self.task if view == before.view else before.last_task if view == "homework" else ""
        solution = self.solution and (self.topic, self.seed) == (before.topic, before.seed)
        seed = self.seed if self.topic == before.topic else 0
        opened = self.task or before.last_task
        return Practice(view=view, seed=seed, task=task, solution=solution, opened=opened).values
