"""The view `formulas`: a lesson's formula sheet. Printed, the page shows nothing else."""

from functools import cache, partial
from pathlib import Path

from ui.draw import markup, prose
from ui.host import assets
from ui.host.session import mine
from ui.kit import widgets
from ui.practice.settings import Practice
from ui.steps import rules
from ui.words.text import Text

HERE = Path(__file__).parent


def lesson_name(lesson: str, language: str) -> str:
    return Text("course", language).plain(f"lesson.{lesson}")


@cache
def sheet(lesson: str, language: str) -> str:
    return markup.render(
        "practice/review/formulas.html.jinja",
        t=Text("practice/review", language),
        lesson=lesson_name(lesson, language),
        parts=rules.of_lesson(lesson, language),
        prose=prose,
    )


def view(t: Text) -> None:
    assets.style(HERE / "formulas.css")
    name = partial(lesson_name, language=t.language)
    lesson = widgets.buttons(mine(Practice.lesson), t("view.formulas"), name, hide_label=True)
    assets.module(HERE / "formula_sheet.mjs")(key="formula-sheet", data={"html": sheet(lesson, t.language)})
