"""The view in which a lesson's lab is downloaded."""

import streamlit as st

from core.practice.assignment import Assignment, LinkError
from ui.host.session import Scene, mine
from ui.kit import lesson, widgets
from ui.notebook.button import download
from ui.practice.lab import notebook
from ui.practice.lab.outline import PARTS
from ui.practice.settings import Practice
from ui.words.text import Text


def view(t: Text) -> None:
    t = Text(notebook.FOLDER, t.language)
    with lesson.prose():
        st.markdown(t("intro"))
        chosen = widgets.buttons(
            mine(Practice.lesson), t("which"), lambda name: t.plain(f"lab_{name}.lesson"), hide_label=True
        )
        _offer(t, chosen, "blank", type="primary")
        st.caption(t("how_to_open"))
        _parts(t, chosen)
        if not _is_own_homework(chosen):
            with st.expander(t("lecturers")):
                st.markdown(t("about_solved"))
                with st.container(horizontal=True):
                    _offer(t, chosen, "solved")
                    st.button(t("assign"), key="assign-lab", on_click=_assign, args=(chosen,))


def _offer(t: Text, chosen: str, kind: str, type: str = "secondary") -> None:
    download(
        t(f"download.{kind}"),
        t.plain(f"file.{kind}", lesson=chosen),
        lambda: notebook.document(chosen, t.language, solved=kind == "solved"),
        key=f"lab-{kind}",
        type=type,
    )


def _parts(t: Text, chosen: str) -> None:
    """Each leads to its step of the course."""
    st.markdown(t("you_write"))
    with st.container(gap="xsmall"):
        for n, part in enumerate(PARTS[chosen], 1):
            label = t("part_link", n=n, title=t(f"part.{part.name}.title"))
            query = {"step": part.step, "back": "lab"}
            st.page_link("pages/learn.py", label=label, icon=":material/school:", query_params=query)


def _is_own_homework(chosen: str) -> bool:
    """Whether this is a student whose latest homework has the lab. Its solution is not put in their way."""
    try:
        task = Assignment.from_link(mine(Practice.last_task).value)
    except LinkError:
        return False
    return f"lab_{chosen}" in task.points and not (mine(Practice.made).value or mine(Practice.link).value)


def _assign(chosen: str) -> None:
    Scene(Practice).change(view="assign", topics=(), labs=(chosen,))
