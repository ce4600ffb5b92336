"""Exercises, revision and coding labs; and for a lecturer, worksheets, homework and its gradebook."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import streamlit as st

from ui.course.settings import Course
from ui.host import assets
from ui.host.session import mine
from ui.kit import widgets
from ui.practice import boxes, printing, scoring, solving
from ui.practice.homework import answering, assigning, grading
from ui.practice.lab import page as lab
from ui.practice.review import course_progress, formulas, sitting
from ui.practice.review import page as review
from ui.practice.settings import FOR_LECTURERS, Practice
from ui.shell import frame
from ui.words.text import Text

FOLDER = Path(boxes.__file__).parent

t, scene = frame.begin(Practice)
assets.style(FOLDER / "page.css")
boxes.style()
course = mine(Course.progress)
scoring.take_in_earlier_answers()
course_progress.take_in_scores(course.value)

VIEWS: dict[str, Callable[[Text], None]] = {
    "homework": answering.view,
    "exercise": solving.view,
    "review": partial(review.view, course=course),
    "formulas": formulas.view,
    "lab": lab.view,
    "sheets": printing.view,
    "assign": assigning.view,
    "gradebook": grading.view,
}
s, chosen = scene.now, scene[Practice.view]
with st.container(key="views", horizontal=True, horizontal_alignment="distribute"):
    view = widgets.buttons(chosen, t("views"), lambda to: t.plain(f"view.{to}"), s.offered, hide_label=True)
    showing = f"{view} {s.topic} {s.seed} {sitting.CURRENT.value.is_open} {sitting.CURRENT.value.at}"
    assets.module(FOLDER / "to_top.mjs")(key="to-top", data={"showing": showing})
    assets.module(FOLDER / "review" / "course_news.mjs")(key="course-news", data={"slot": course.setting.key})
    if FOR_LECTURERS[0] not in s.offered and view != "homework":
        first = FOR_LECTURERS[:1]
        st.button(t("for_lecturers"), key="lecturers", type="tertiary", on_click=chosen.set, args=first)
VIEWS[view](t)
