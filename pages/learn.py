"""The course: learn it alone, or teach it with no slides."""

from pathlib import Path

import streamlit as st

from ui.app import address, keeping, shell
from ui.app.scene import PROJECTOR
from ui.course import contents, planning, printout, settings, slide

VIEWS = {"step": slide.show, "contents": contents.show, "plan": planning.show, "print": printout.show}

t = shell.begin(settings.scene, titled=False)
for sheet in ("style.css", "slides.css")[: 1 + PROJECTOR.value]:
    st.html(Path(slide.__file__).with_name(sheet))


@st.fragment
def course() -> None:
    VIEWS[settings.view.value](t)
    address.write(settings.scene)
    keeping.save("course")


course()
