"""The player as a component of the app. It asks the server for nothing while the reader moves through it."""

from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import parse_qsl

import streamlit as st

from ui.course import export, library, served
from ui.course import lesson as lessons
from ui.course.compile import Json
from ui.course.deck import model, slides
from ui.course.deck.model import Slide
from ui.course.settings import Course
from ui.host import assets, budget, redraw
from ui.host.assets import as_json, module
from ui.host.charts import load_plotly
from ui.host.session import LANGUAGE, PROJECTOR, Scene, link_query
from ui.kit import keeping
from ui.practice import saved_answers
from ui.state import links, registry
from ui.state.links import Query
from ui.steps import outline
from ui.steps.outline import Place
from ui.words.text import Text

KEY = "course-player"


def compiler(language: str) -> Callable[..., Json]:
    """For the deck in use, or else the lesson. It takes the other arguments of `lesson.lesson`."""
    if deck := library.in_use():
        return partial(slides.lesson, deck, language)
    return partial(lessons.lesson, Scene(Course).now.lesson_name, language)


def show(t: Text, scene: Scene[Course]) -> None:
    """The step in hand is sent first, and the rest of the lesson behind it."""
    s, deck, compile_some = scene.now, library.in_use(), compiler(t.language)
    names = [slide.name for slide in library.slides()]
    needed = s.first_needed(slides.name_of(deck) if deck else s.lesson_name)
    first = compile_some(only=[needed if needed in names else names[0]])
    # It tells one list of slides from another.
    edition = f"{first['name']} {t.language} {library.checksum()}"
    assets.style(*export.SHEETS)

    def take() -> None:
        if isinstance(report := st.session_state[KEY].get("report"), dict):
            move_to(report)
            if isinstance(report.get("progress"), str):
                scene.change(progress=report["progress"])

    @keeping.fragment(scene, "course")
    def player() -> None:
        now = scene.now
        data = {
            "lesson": first,
            "edition": edition,
            "own": now.own,
            "back": now.back,
            "withNotes": now.with_notes,
            "presenter": now.presenter,
            "start": {"step": now.step, "reveal": now.reveal, "view": now.view},
            "arrival": st.session_state.get("arrival", ""),
            "projector": PROJECTOR.value,
            "earlier": _earlier(now),
            "lessons": {each: t.plain(f"lesson.{each}") for each in outline.PARTS},
        }
        draw = module(export.PLAYER / "in_app.mjs")
        wish = draw(key=KEY, data=as_json(data), on_report_change=take, on_go_change=lambda: None).get("go")
        if isinstance(wish, dict):
            _go(scene, wish)

    player()
    with st.container(key="course-unseen"):
        load_plotly()

        def compile_all(progress: budget.Progress) -> bytes:
            return as_json({"lesson": compile_some(progress=progress), "edition": edition})

        rest = budget.with_progress(t, "lesson", edition, compile_all, t("ui.loading"), shared=not deck)
        module(export.PLAYER / "rest.mjs")(key="course-rest", data=rest)


def _earlier(s: Course) -> dict[str, Any]:
    """Progress that the server holds: the player's own, and that of version 0.2."""
    exercises = [one.place.step for one in library.slides() if one.place and one.place.step.exercise]
    typed = {
        f"{step.name}/0/{box}": text
        for step in exercises
        for box, text in saved_answers.typed["{}-{}".format(*step.exercise or ())].items()
    }
    old = {"done": dict.fromkeys(s.done, True), "answers": s.answers, "left": s.left_at, "typed": typed}
    return {"text": s.progress, "old": old}


def move_to(position: dict[str, Any]) -> None:
    """Take in where the player says that it stands."""
    named = {name: str(position.get(name, "")) for name in ("step", "reveal")}
    case, damaged = links.read([Course.step, Course.reveal], named)
    if not damaged:
        Scene(Course).change(case)


def _go(scene: Scene[Course], wish: dict[str, Any]) -> None:
    """To another page, or to another lesson or view of this one."""
    page, query = wish.get("page"), dict(parse_qsl(str(wish.get("query", ""))))
    move_to(wish)
    if page == Course.page:
        scene.change(links.read([Course.lesson, Course.view, Course.own], query)[0])
        PROJECTOR.set(PROJECTOR.value and scene.now.view == "step")
        st.rerun()
    if page in registry.LESSONS:
        redraw.switch_page(page, link_query(Course()) | query | {"from": "learn"})
    if page in registry.PAGES:
        redraw.switch_page(page, query)


def picture_of(place: Place, language: str) -> None:
    """One step's picture and control alone, as they stand once its question is answered."""
    slide = lessons.listed(place, language) | {"packed": lessons.packed(place, language)}
    assets.style(*export.SHEETS)
    module(export.PLAYER / "one_picture.mjs")(
        key="step-picture", data=as_json(lessons.of_slides("", "", language, [slide]))
    )
    with st.container(key="course-unseen"):
        load_plotly()


def shared_place() -> tuple[str, Query]:
    """The slide on show, for reading. A lecturer's own comes alone, since the rest may hold answers."""
    s, deck, language = Scene(Course).now, library.in_use(), LANGUAGE.value
    step, place = {"step": s.step} if s.step else {}, outline.find(s.step)
    slide = deck.find(s.step) if deck else None
    if deck and slide and slides.appearance(slide, deck)[0] != Slide("step", s.step):
        alone = deck.of([slide._replace(shown=True, notes="")])
        return Course.page, {"v": str(links.VERSION), "lang": language, "deck": model.encode(alone)}
    lesson = place.lesson if place else s.lesson_name
    page = served.path(lesson, language)
    return (
        (page, step) if page in served.offered else (Course.page, {"lang": language, "lesson": lesson} | step)
    )
