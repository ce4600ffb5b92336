"""The "try this" buttons and "predict first" questions of a lesson."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import streamlit as st

from ui.app.scene import Case, Scene
from ui.app.text import Text

Answer = tuple[str, dict[str, Any]]  # the right option, and the numbers that show why


@dataclass(frozen=True)
class Question:
    """Its words are `predict.<key>.ask`, `predict.<key>.<option>` and `predict.<key>.why`."""

    key: str
    options: Sequence[str]
    case: Case
    reveal: Callable[[], Answer]  # called once the case is set up


def offer(t: Text, scene: Scene, tries: Mapping[str, Case], questions: Sequence[Question]) -> None:
    """One row: the questions behind a button, and a button named by `try.<id>` for each case."""
    popover = f"{scene.page}-predict"

    def commit(question: Question, option: str) -> None:
        scene.set_up(question.case)
        st.session_state[popover] = False
        st.session_state["prediction"] = question.key, option, scene.values()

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


def verdict(t: Text, scene: Scene, questions: Sequence[Question]) -> None:
    """How the last prediction fared, for as long as its case stands."""
    place = st.empty()
    key, option, made_in = st.session_state.get("prediction", (None, None, None))
    for question in questions:
        if key == question.key and made_in == scene.values():
            right, numbers = question.reveal()
            said, why = t(f"predict.{key}.{option}"), t(f"predict.{key}.why", **numbers)
            box = place.container(key="verdict")
            if option == right:
                box.success(t("predicted_right", said=said, why=why))
            else:
                box.info(t("predicted_wrong", said=said, why=why))
