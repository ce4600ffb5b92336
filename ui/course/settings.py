"""The settings of the page `learn`: where the visitor stands in a lesson or a deck, and their progress."""

import json
import re
from contextlib import suppress
from typing import Any

from ui.course.deck import model, plans
from ui.course.deck.model import Deck
from ui.state.record import Record
from ui.state.settings import Case, Setting, choice, flag, integer, packed, parsed, remembered
from ui.steps import outline


def _step_name(text: str) -> str:
    if not outline.find(text.lower()) and not model.OWN_NAME.fullmatch(text):
        raise ValueError(text)
    return text.lower()


def _deck_name(text: str) -> str:
    if not re.fullmatch(r"[0-9a-f]{8}", text):
        raise ValueError(text)
    return text


def _texts(saved: Any) -> dict[str, str]:
    return {str(name): str(text) for name, text in dict(saved).items()}


class Course(Record):
    page = "learn"
    lesson = choice(list(outline.PARTS), default="")
    step = parsed("", _step_name).but(kept="address")  # with none, the player opens where it was left
    reveal = integer(0, 0, 99).but(kept="address")  # a question's answer counts as its step's first reveal
    view = choice(["step", "contents", "plan", "print", "export"])
    own = parsed("", _deck_name)  # the deck in use, among those that this browser keeps
    presenter = flag(False).but(kept="address")  # this window is the lecturer's, beside the projector's
    # The view of Practice that has sent the visitor to one step. Their place in the course stays as it was.
    back = choice(["review", "lab"], default="").but(kept="address")
    with_notes = Setting(True)  # how the dialog for printing starts
    wanted = Setting("")  # the lesson for which the editor was opened
    # These two only arrive. They then join the browser's decks.
    deck = Setting[Deck | None](None, "address", model.decode, model.encode)
    plan = packed(plans.Plan(), plans.check).but(work=False)

    progress = Setting("", "browser", str)  # JSON, which the player writes: see `player/progress.mjs`
    # Progress as version 0.2 kept it. The player takes it into its own.
    left_at = remembered(dict[str, str](), _texts)
    done = remembered(list[str](), lambda saved: list(map(str, saved)))
    answers = remembered(dict[str, str](), _texts)

    @property
    def lesson_name(self) -> str:
        place = outline.find(self.step) if self.back else None
        return (place.lesson if place else self.lesson) or next(iter(outline.PARTS))

    @property
    def begun(self) -> bool:
        return bool(self.progress or self.done)

    def first_needed(self, lesson: str) -> str:
        """The step that the player will open in this lesson or deck, as far as the server knows."""
        with suppress(ValueError, LookupError, TypeError):
            return self.step or str(json.loads(self.progress)["left"][lesson])
        return self.left_at.get(lesson, "")

    def consequences(self, before: "Course", case: Case) -> Case:
        """A step opens before its reveals. Another lesson or deck opens where it was left."""
        if Course.step in case or (self.lesson, self.own) != (before.lesson, before.own):
            step = case.get(Course.step, "")
            return Course(step=step, reveal=0, view="step").values
        return {Course.view: "step"} if Course.lesson in case else {}

    def changed(self, case: Case) -> "Course":
        """Asking for a lesson, the course or the editor ends the deck in use and a visit from Practice."""
        if Course.lesson in case or Course.back in case or case.get(Course.view) in ("step", "plan"):
            case = {Course.own: "", Course.back: "", **case}
        own, back = case.get(Course.own, self.own), case.get(Course.back, self.back)
        if self.back and not back:  # the step that was visited is not the reader's place
            case = {Course.step: "", **case}
        wanted = case.get(Course.lesson, "") if case.get(Course.view) == "plan" else ""
        if not (own or back) and (place := outline.find(case.get(Course.step, ""))):
            case = {**case, Course.lesson: place.lesson}
        return super().changed({**case, Course.wanted: wanted})
