"""The course: learn it alone, or make a deck of it and teach from that."""

from contextlib import suppress
from pathlib import Path

import streamlit as st

from ui.course import library, playing, taking_away
from ui.course.deck.limits import Refusal
from ui.course.editor import page as editor
from ui.course.settings import Course
from ui.host import address, assets
from ui.host.session import PROJECTOR
from ui.shell import frame

with suppress(Refusal):
    library.take_in()  # a plan that the browser has kept, before a link can replace it
t, scene = frame.begin(Course, titled=False, shared=playing.shared_place)
assets.style(Path(playing.__file__).with_name("style.css"))
with st.container(key="course-complaint"):
    try:
        library.take_in()
    except Refusal as refusal:
        st.warning(refusal.message(t.language))
    if scene.now.own and not library.in_use():
        st.warning(t("other_browser"))
        scene.update(lambda s: s.but(own=""))
if PROJECTOR.value and scene.now.view == "plan" and library.slides():  # the editor shows notes and answers
    scene.update(lambda s: s.but(view="step"))
if scene.now.view == "export":
    show = taking_away.show
elif scene.now.view == "plan" or not library.slides():
    editor.choose_deck()
    show = editor.show
else:
    show = playing.show
address.write(scene)
show(t, scene)
