"""The view in which a student does their own variant of the homework. It shows no mark and no solution."""

from functools import partial
from string import ascii_lowercase

import streamlit as st

from core.practice import hand_in
from core.practice.assignment import Assignment, LinkError
from core.practice.hand_in import Given, NoAnswer
from core.practice.labs.homework import LabHomework
from core.practice.questions import Question
from core.practice.spelling import student_number
from ui.host.memory import remember
from ui.host.session import Scene, mine
from ui.kit import keeping, lesson
from ui.notebook.button import download
from ui.practice import boxes, fields, marking, saved_answers
from ui.practice.lab import notebook
from ui.practice.settings import Practice
from ui.practice.wording import Wording
from ui.words.text import Text, literal

Answered = dict[str, tuple[Question, Given]]  # by label, such as 2b


def view(t: Text) -> None:
    own = Text("practice/homework", t.language)
    try:
        assignment = Assignment.from_link(mine(Practice.task).value)
    except LinkError as error:
        st.error(own(f"student.{error}"))
        return
    with lesson.prose():
        st.header(literal(assignment.title), anchor=False)
        if student := _who(own):
            answered = _exercises(t, own, assignment, student)
            _hand_in(own, assignment, student, answered)


def _who(own: Text) -> str | None:
    st.markdown(own("student.intro"))
    with st.container(key="who", horizontal=True, vertical_alignment="bottom"):
        typed = fields.text(mine(Practice.student), own("student.number"), max_chars=40)
        student = student_number(typed)
        pressed = st.button(own("student.start"), key="start", type="secondary" if student else "primary")
    if student:
        st.caption(own("student.yours" if keeping.browser_keeps() else "student.not_kept", number=student))
    elif pressed or typed.strip():
        st.error(own("student.no_number"))
    return student


def _exercises(t: Text, own: Text, assignment: Assignment, student: str) -> Answered:
    name, answered = f"{assignment.tag.hex()}_{student}", {}
    variant = remember("homework", (assignment.token, student), lambda: assignment.variant(student))
    st.caption(t("how_to_type"))
    for n, (topic, exercise) in enumerate(variant.items(), 1):
        wording = Wording.of_homework(t.language, topic, exercise)
        with st.container(border=True):
            heading = own("student.exercise", n=n, name=wording.name, points=assignment.points[topic])
            st.subheader(heading, anchor=False)
            boxes.statement(wording)
            if isinstance(exercise, LabHomework):
                _notebook(wording.t, notebook.Homework(assignment.title, student, exercise), name)
            _boxes(wording, name)
        typed = saved_answers.homework[name]
        for letter, question in zip(ascii_lowercase, exercise.questions, strict=False):
            answered[f"{n}{letter}"] = question, _given(question, typed.get(f"{topic}_{question.name}", ""))
    return answered


def _notebook(t: Text, homework: notebook.Homework, name: str) -> None:
    lesson = homework.exercise.lesson
    write = partial(notebook.document, lesson, t.language, homework=homework)
    download(t("download.homework"), f"lab-{lesson}-{name}", write, key=f"notebook-{lesson}")
    st.caption(t("how_to_open"))


def _boxes(wording: Wording, name: str) -> None:
    """Typing redraws these alone, unless a hand-in code is on the page."""

    def take(box: str, text: str) -> None:
        saved_answers.homework.keep(name, {box: text})
        if st.session_state.pop("code_on_page", False):
            st.session_state["code_outdated"] = True

    @keeping.fragment(Scene(Practice), wording.topic)
    def draw() -> None:
        if st.session_state.pop("code_outdated", False):
            st.rerun()
        saved = saved_answers.homework[name]
        for letter, question in zip(ascii_lowercase, wording.exercise.questions, strict=False):
            box = f"{wording.topic}_{question.name}"
            key = f"{name}_{box}{saved_answers.homework.edition(name, box)}"
            with st.container(key=f"question-{box}"):
                boxes.box(wording, question, key, saved.get(box, ""), partial(take, box), letter)

    draw()


def _given(question: Question, typed: str) -> Given:
    try:
        return marking.read(question, typed) if typed.strip() else NoAnswer.BLANK
    except ValueError:
        return NoAnswer.UNREADABLE


def _hand_in(own: Text, assignment: Assignment, student: str, answered: Answered) -> None:
    """The code is shown on request, and goes as soon as an answer changes, so that no old one is copied."""
    code = hand_in.write(assignment, student, list(answered.values()))
    whose = assignment.tag, student
    if st.button(own("student.finish"), key="finish", type="primary"):
        st.session_state["hand_in_code"] = whose, code
    shown_for, shown = st.session_state.get("hand_in_code", (None, None))
    st.session_state["code_on_page"] = shown == code
    if shown != code:
        if shown_for == whose:
            st.info(own("student.changed"))
        return
    for kind, say in ((NoAnswer.UNREADABLE, st.error), (NoAnswer.BLANK, st.warning)):
        if labels := [label for label, (_, given) in answered.items() if given is kind]:
            say(own(f"student.{kind.value}", labels=", ".join(labels)))
    st.markdown(own("student.paste"))
    with st.container(key="code"):
        st.code(code, language=None, wrap_lines=True)
