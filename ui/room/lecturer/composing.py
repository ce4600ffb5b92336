"""Choosing or typing the next question. The hall may be watching, so no answer is shown."""

import secrets

import streamlit as st

from ui.course.deck.model import Slide
from ui.host.session import mine
from ui.kit import widgets
from ui.room import words
from ui.room.model import limits
from ui.room.model.questions import YES_NO, Question, parts
from ui.room.settings import OPTIONS, RoomPage
from ui.steps import outline
from ui.words.text import Text, literal

LETTERS = ("A", "B", "C", "D")  # for options that are read out, or stand on a blackboard


def show(t: Text) -> None:
    st.title(t("ask.title"), anchor=False)
    source = widgets.buttons(
        mine(RoomPage.source), t("ask.source"), lambda s: t.plain(f"ask.{s}"), hide_label=True
    )
    with st.container(key="room-compose"):
        {"course": _from_the_course, "exercise": _exercise, "typed": _typed}[source](t)


def composed() -> Question | None:
    """The question as it stands now. Raises Refusal."""
    if mine(RoomPage.source).value == "course":
        place = words.place_of(mine(RoomPage.step).value) or next(iter(_askable().values()), None)
        return words.of_slide(Slide("step", place.step.name)) if place else None
    if mine(RoomPage.source).value == "exercise":
        return _exercise_chosen()
    kind, options = mine(RoomPage.form).value, tuple[str, ...]()
    if kind == "choice":
        typed = (" ".join(option.value.split())[: limits.LONGEST_OPTION] for option in map(mine, OPTIONS))
        options = tuple(dict.fromkeys(filter(None, typed))) or LETTERS
        if len(options) < 2:
            raise limits.Refusal("one_option")
    asked = " ".join(mine(RoomPage.words).value.split())[: limits.LONGEST_QUESTION]
    return Question(kind, asked, YES_NO if kind == "yes_no" else options, number=secrets.randbelow(10**9))


def _askable() -> dict[str, outline.Place]:
    return {place.step.name: place for place in outline.everything() if place.step.ask}


def _from_the_course(t: Text) -> None:
    places = _askable()

    def name(step: str) -> str:
        return f"{places[step].text(t.language).plain('part')}: {places[step].heading(t.language)}"

    question = words.of_slide(
        Slide("step", widgets.menu(mine(RoomPage.step), t("ask.which"), name, list(places)))
    )
    assert question
    worded = words.worded(question, t.language)
    st.markdown("\n".join([worded.body, "", *(f"- {option}" for option in worded.options.values())]))
    st.caption(t("ask.from_a_slide"))


def _exercise_chosen() -> Question:
    whole = Question("exercise", mine(RoomPage.topic).value, number=mine(RoomPage.number).value)
    one = whole._replace(part=mine(RoomPage.part).value)
    return one if parts(one) else whole


def _exercise(t: Text) -> None:
    practice = Text("practice", t.language)
    topic, number, part = st.columns([3, 2, 4])
    with topic:
        widgets.menu(mine(RoomPage.topic), t("ask.topic"), lambda name: practice.plain(f"{name}.name"))
    with number:
        widgets.count(mine(RoomPage.number), t("ask.number"))
    whole = _exercise_chosen()._replace(part="")
    worded = words.worded(whole, t.language)
    names = {"": t.plain("ask.every_part")} | {one.name: worded.ask(one) for one in parts(whole)}
    with part:
        widgets.menu(mine(RoomPage.part), t("ask.part"), names.__getitem__, list(names))
    st.html(worded.statement)
    st.markdown("\n".join(f"- {literal(worded.ask(one))}" for one in parts(_exercise_chosen())))


def _typed(t: Text) -> None:
    look = {"autocomplete": "off", "live": "400ms"}
    hint = t.plain("ask.words_hint")
    widgets.text(
        mine(RoomPage.words), t("ask.words"), max_chars=limits.LONGEST_QUESTION, placeholder=hint, **look
    )
    if (
        widgets.buttons(mine(RoomPage.form), t("ask.form"), lambda form: t.plain(f"ask.as_{form}"))
        == "choice"
    ):
        with st.container(key="room-typed-options"):
            for n, option in enumerate(map(mine, OPTIONS), 1):
                widgets.text(option, t("ask.option", n=n), max_chars=limits.LONGEST_OPTION, **look)
        st.caption(t("ask.letters"))
    st.caption(t("ask.right_later"))
    st.button(t("ask.clear"), key="room-wipe", type="tertiary", on_click=_clear)


def _clear() -> None:
    for setting in (mine(RoomPage.words), *map(mine, OPTIONS)):
        setting.forget()
