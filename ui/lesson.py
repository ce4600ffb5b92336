"""The parts that every lesson is made of, in the order in which they stand on the page."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from ui import widgets
from ui.scene import PROJECTOR, Case, Scene
from ui.settings import Choice
from ui.text import Text

Working = Callable[[], None] | None  # what a view returns: a function that writes its explanation


def views(t: Text, setting: Choice) -> str:
    """The choice between a lesson's views, named by `view.<id>`. Only the chosen one should run."""
    with st.container(key="views", width="content"):
        return widgets.buttons(setting, t("views"), lambda view: t.plain(f"view.{view}"), hide_label=True)


def stage() -> tuple[DeltaGenerator, DeltaGenerator]:
    """Room for the main picture, and beside it for its control and result. On a phone they stack."""
    picture, panel = st.container(key="stage").columns([8, 5], gap="medium")
    return picture, panel


def minor(t: Text) -> DeltaGenerator:
    """Where controls that are not the point of the view are folded away."""
    return st.expander(t("more_settings"))


def folded(label: str, key: str) -> DeltaGenerator | None:
    """An expander for something costly: None while it is closed."""
    expander = st.expander(label, key=key, on_change="rerun")
    return expander if expander.open else None


@dataclass(frozen=True)
class Question:
    """Its words are `predict.<key>.ask`, `predict.<key>.<option>` and `predict.<key>.why`."""

    key: str
    options: Sequence[str]
    case: Case
    reveal: Callable[[], tuple[str, dict[str, Any]]]  # the right option and the numbers, from `core`


def prompts(t: Text, scene: Scene, tries: Mapping[str, Case], questions: Sequence[Question]) -> None:
    """A row of "try this" buttons, named by `try.<id>`, and the "predict first" questions."""
    popover = f"{scene.page}-predict"

    def commit(question: Question, option: str) -> None:
        scene.set_up(question.case)
        st.session_state[popover] = False
        st.session_state["prediction"] = question.key, option, scene.page, scene.query()

    with st.container(key="prompts", horizontal=True, vertical_alignment="center"):
        box = st.popover(t("predict_first"), type="primary", key=popover, on_change="rerun")
        st.markdown(t("try_this"), width="content")
        for name, case in tries.items():
            st.button(t(f"try.{name}"), key=f"try-{name}", on_click=scene.set_up, args=(case,))
    for question in questions if box.open else ():
        box.markdown(t(f"predict.{question.key}.ask"))
        row = box.container(horizontal=True)
        for option in question.options:
            label, key = t(f"predict.{question.key}.{option}"), f"predict-{question.key}-{option}"
            row.button(label, key=key, on_click=commit, args=(question, option))

    key, option, *made_in = st.session_state.get("prediction", (None, None))
    with st.container(key="verdict"):
        for question in questions:
            if key == question.key and made_in == [scene.page, scene.query()]:
                right, numbers = question.reveal()
                said, why = t(f"predict.{key}.{option}"), t(f"predict.{key}.why", **numbers)
                if option == right:
                    st.success(t("predicted_right", said=said, why=why))
                else:
                    st.info(t("predicted_wrong", said=said, why=why))


def with_prose() -> bool:
    """Whether to go on below the picture. The projector view stops there."""
    return not PROJECTOR.value


def prose() -> DeltaGenerator:
    """A column narrow enough to read, for the working and the explanation."""
    return st.container(key="prose")


def explain(t: Text, working: Working) -> None:
    """Under the prompts: the formulas with the current numbers in them."""
    if working and with_prose():
        with prose():
            st.subheader(t("working"), anchor=False)
            working()


def source(t: Text, *functions: Callable[..., object]) -> None:
    """The code in `core` that did the work."""
    st.expander(t("source")).code(_source(functions))


@cache
def _source(functions: tuple[Callable[..., object], ...]) -> str:
    return "\n\n".join(inspect.getsource(function) for function in functions)
