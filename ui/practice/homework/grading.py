"""The view in which a lecturer turns hand-in codes into a gradebook."""

from fractions import Fraction
from statistics import mean

import streamlit as st

from core.practice import forms
from core.practice.assignment import Assignment, LinkError
from core.practice.class_list import ClassList, NoNumbers, read_class_list
from core.practice.gradebook import Gradebook, gradebook
from core.tables.spreadsheet import XLSX_TYPE, Link
from ui.draw import markup, readout
from ui.host import budget
from ui.host.session import mine, stand_in
from ui.kit import phones, widgets
from ui.practice import fields, links
from ui.practice.homework import assigning, collecting
from ui.practice.homework.collecting import Sheet
from ui.practice.homework.reports import Report, two_places
from ui.practice.printing import download
from ui.practice.settings import Practice
from ui.state.settings import Setting
from ui.words.text import COMMON, Text

BYTES_AN_EXERCISE = 3000  # once it is marked
MOST_MISTAKES = 10  # on the page. The workbook has them all.

Marked = tuple[Gradebook, forms.Form, ClassList]

chosen = mine(Setting[dict[str, str]]({}, name="chosen_codes"))  # by student number
asked = mine(Setting(False, name="mark_pressed"))  # until then, nothing is said to be missing


def view(t: Text) -> None:
    own = Text("practice/homework", t.language)
    inputs, results = st.container(key="marking").columns([5, 8], gap="large")
    with inputs:
        assignment = _assignment(t, own)
        export = collecting.rows_of(own, collecting.export)
        pasted = fields.area(collecting.pasted, own("mark.pasted"), height=80)
        listed = collecting.rows_of(own, collecting.class_list)
        st.button(own("mark.go"), key="mark", type="primary", on_click=asked.set, args=(True,))
        if asked.value:
            if not (mine(Practice.link).value.strip() and mine(Practice.phrase).value):
                st.error(own("mark.no_assignment"))
            elif export and not export.rows and not pasted.strip():
                st.error(own("mark.no_codes"))
    with results:
        if not assignment or export is None or listed is None or not (export.rows or pasted.strip()):
            st.markdown(own("mark.intro"))
            return
        files = collecting.export.value, collecting.class_list.value
        codes = min(len(export.rows) + pasted.count("-") // 3, forms.MOST_ROWS)
        try:
            book, form, class_list = budget.with_progress(
                own,
                "gradebook",
                (assignment.token, files, pasted),
                lambda progress: mark(assignment, export, pasted, listed, progress),
                own("mark.marking"),
                memory=budget.SMALL + codes * len(assignment.points) * BYTES_AN_EXERCISE,
            )
        except forms.TooMany:
            st.error(own("mark.too_many", limit=forms.MOST_ROWS))
            return
        except NoNumbers:
            st.error(own("mark.no_numbers"))
            return
        _results(Report(t.language, book.choosing(chosen.value), form, class_list))


def mark(assignment: Assignment, export: Sheet, pasted: str, listed: Sheet, step: budget.Progress) -> Marked:
    """Pasted codes count as handed in after the form's."""
    form = forms.read_form(export.rows)
    entries = [*form.entries, *forms.read_pasted(pasted)]
    handed_in = {entry.code.student for entry in entries if entry.code and entry.code.student}
    class_list = read_class_list(listed.rows, handed_in, listed.skipped)
    return gradebook(assignment, entries, class_list, step), form, class_list


def _assignment(t: Text, own: Text) -> Assignment | None:
    """The assignment of the link, if the phrase is its own. Students have the link too."""
    link = fields.text(mine(Practice.link), own("mark.link"), max_chars=4000)
    phrase = fields.secret(mine(Practice.phrase), t("print.phrase"))
    if not link.strip():
        return None
    try:
        assignment = Assignment.from_link(link)
    except LinkError as error:
        st.error(own(f"mark.{error}"))
        return None
    if phrase and not assigning.is_own(assignment):
        if asked.value:  # and not while it is being typed
            st.error(own("mark.wrong_phrase", title=assignment.title))
        return None
    return assignment if phrase else None


def _results(report: Report) -> None:
    t, book = report.t, report.book
    works, assignment = book.works, book.assignment
    problems = [
        [student.number or "?", *problem] for student in book.students for problem in report.problems(student)
    ]
    average = two_places(mean(work.total for work in works) if works else Fraction(0))
    if works:
        st.success(t("mark.done", title=assignment.title, n=len(works), mean=average))
    else:
        st.warning(t("mark.none", title=assignment.title))
    steps = {(topic, name): _step(t.language, topic, name) for topic, name, _ in book.mistakes}
    ending, size = assignment.tag.hex(), len(book.hand_ins)
    with st.container(horizontal=True):
        name = f"{t.plain('file.gradebook')}-{ending}.xlsx"
        download(t("mark.gradebook"), name, XLSX_TYPE, lambda _: report.workbook(steps), size)
        if works:
            name = f"{t.plain('file.solutions')}-{ending}.zip"
            download(t("mark.solutions"), name, "application/zip", report.solutions, size)
    _columns_used(report)

    tabs = st.tabs([t("mark.problems", n=len(problems)), t("sheet.marks"), t("sheet.mistakes")])
    with tabs[0]:
        if problems:
            _choose(report)
            _table([t.plain(f"column.{key}") for key in ("student", "who", "where", "problem")], problems)
        else:
            st.markdown(t("mark.no_problems"))
    with tabs[1]:
        _marks(report)
    with tabs[2]:
        _mistakes(report, steps)


def _choose(report: Report) -> None:
    """Lets the lecturer say which of a student's hand-ins counts."""
    t = report.t
    students = {
        s.number: s
        for s in report.book.students
        if s.number and any(not h.counts or h.problem == "chosen" for h in s.candidates.values())
    }
    if not students:
        return
    with st.expander(t("mark.choose"), key="choose-hand-in"):
        number = st.selectbox(t("column.student"), list(students), key="choose-for")
        candidates = students[number].candidates
        counted = next((code for code, handed in candidates.items() if handed.counts), "")
        names = {"": "—"} if not students[number].work else {}
        names |= {code: report.describe(handed) for code, handed in candidates.items()}
        choice = stand_in(f"counts-{number}", counted, lambda code: chosen.set(chosen.value | {number: code}))
        widgets.menu(choice, t("mark.counts"), names.__getitem__, list(names))


def _columns_used(report: Report) -> None:
    """Which columns were taken for student numbers and times, so that a wrong guess can be seen."""
    t, said = report.t, []
    form, listed = report.form, report.class_list
    used: list[tuple[str, forms.Form | ClassList, int | None]] = [
        ("in_form", form, form.number_column),
        ("in_list", listed, listed.number_column),
        ("by_time", form, form.time_column),
    ]
    for key, table, column in used:
        if column is not None:
            said.append(t(f"mark.{key}", column=table.columns[column].strip() or str(column + 1)))
    if not report.class_list.members:
        said.append(t("mark.no_list"))
    st.caption(" ".join(said))


def _marks(report: Report) -> None:
    t, students = report.t, report.book.students
    totals = [t.number(two_places(s.work.total), ".2f") if s.work else "—" for s in students]
    rows = [[s.number or "?", report.about(s), total] for s, total in zip(students, totals, strict=True)]
    _table([t.plain(f"column.{key}") for key in ("student", "who", "total")], rows)
    if works := {student.number: student.work for student in students if student.work}:
        with st.container(horizontal=True, vertical_alignment="bottom"):
            number = st.selectbox(t("column.student"), list(works), key="solution-of")
            download(
                t("mark.solution"), f"{number}.html", "text/html", lambda _: report.solution(works[number]), 1
            )


def _mistakes(report: Report, steps: dict[tuple[str, str], Link]) -> None:
    t = report.t
    if not (mistakes := report.mistakes()[:MOST_MISTAKES]):
        st.markdown(t("mark.no_mistakes"))
        return
    names = {topic: report.name(topic) for topic in report.book.assignment.points}
    draw = markup.macro("practice/mistakes.html.jinja", "mistakes")
    st.html(draw(t, mistakes, names, steps, len(report.book.works)))


def _step(language: str, topic: str, mistake: str) -> Link:
    """Where the course clears a mistake up."""
    place = links.step(topic, mistake)
    url = phones.link("learn", {"lang": language} | (place.query if place else {}))
    return Link(url, place.heading(language) if place else Text(COMMON, language).plain("page.learn"))


def _table(head: list[str], rows: list[list[str]]) -> None:
    st.html(readout.tagged("div", readout.table(head, rows), "register"))
