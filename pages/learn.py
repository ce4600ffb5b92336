"""The course: learn it alone, or teach it with no slides."""

from pathlib import Path

import streamlit as st

from ui.app import keeping, shell
from ui.app.scene import PROJECTOR
from ui.course import contents, planning, printout, rehearsal, settings, slide

VIEWS = {"step": slide.show, "contents": contents.show, "plan": planning.show, "print": printout.show}

t = shell.begin(settings.scene, titled=False)
for sheet in ("style.css", "slides.css")[: 1 + PROJECTOR.value]:
    st.html(Path(slide.__file__).with_name(sheet))


@keeping.fragment(settings.scene, "course")
def course() -> None:
    VIEWS[settings.view.value](t)


course()
if PROJECTOR.value:
    rehearsal.load_scripts(t)
