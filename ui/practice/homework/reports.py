"""A gradebook in words: as tables, as a workbook, and as each student's marked solution. No Streamlit."""

import io
import math
import zipfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from core.practice.class_list import ClassList
from core.practice.forms import Form
from core.practice.gradebook import OUT_OF, Gradebook, HandIn, Student, Work
from core.practice.hand_in import Given, NoAnswer
from core.practice.questions import Question
from core.tables.spreadsheet import LONGEST_TEXT, Cell, Link, write_xlsx
from ui.draw import markup
from ui.practice.pieces import styles
from ui.practice.wording import Wording, words_of
from ui.words.text import Text


def two_places(points: Fraction) -> float:
    """A final 5 rounds up, as a lecturer would do it."""
    return math.floor(points * 100 + Fraction(1, 2)) / 100


@dataclass(frozen=True)
class Report:
    language: str
    book: Gradebook
    form: Form
    class_list: ClassList

    @property
    def t(self) -> Text:
        return Text("practice/homework", self.language)

    def name(self, topic: str) -> str:
        return words_of(topic, self.language).plain(f"{topic}.name")

    def where(self, handed: HandIn) -> str:
        return self.t.plain(f"where.{handed.entry.source}", line=handed.entry.line)

    def said_of(self, handed: HandIn) -> str:
        code = handed.entry.code
        values = {"coded": code.student if code else "", "said": handed.entry.said}
        return self.t.plain(f"problem.{handed.problem}", **values) if handed.problem else ""

    def describe(self, handed: HandIn) -> str:
        """Where and when it was handed in, by whom, and its mark."""
        assert handed.work
        entry, column = handed.entry, self.form.time_column
        when = entry.cells[column] if entry.source == "form" and column is not None else ""
        total = self.t.number(two_places(handed.work.total), ".2f")
        return " · ".join(filter(None, [f"{total}/{OUT_OF}", self.where(handed), when, _who(entry.cells)]))

    def problems(self, student: Student) -> list[tuple[str, str, str]]:
        """Whom each of this student's problems concerns, where it is, and what it is."""
        found = [
            (_who(handed.entry.cells, or_else=self.about(student)), self.where(handed), self.said_of(handed))
            for handed in student.hand_ins
            if handed.problem
        ]
        if student.problem:
            where = self.t.plain("where.list", line=student.member.line) if student.member else ""
            found.append((self.about(student), where, self.t.plain(f"problem.{student.problem}")))
        return found

    def about(self, student: Student) -> str:
        """Enough of their row in the class list, or of their hand-in, to tell who this is."""
        cells = student.member.cells if student.member else student.shown.entry.cells if student.shown else ()
        return _who(cells, or_else=" ".join(cells))

    def mistakes(self) -> list[tuple[str, str, str, int]]:
        """The topic, the mistake, what is said of it and how many students made it."""
        return [
            (topic, name, words_of(topic, self.language).plain(f"mistake.{name}").splitlines()[0], students)
            for topic, name, students in self.book.mistakes
        ]

    def workbook(self, steps: Mapping[tuple[str, str], Link]) -> bytes:
        """`steps` has the step of the course for each topic and mistake."""
        t, students = self.t, self.book.students
        sheets: dict[str, list[Sequence[Cell]]] = {
            "marks": [self._marks_header(), *map(self._marks_row, students)],
            "problems": [
                self._words("student", "who", "where", "problem"),
                *([s.number, *problem] for s in students for problem in self.problems(s)),
            ],
            "hand_ins": [
                [*self._words("where", "student", "counts", "total", "problem"), *self._form_columns()],
                *map(self._hand_in_row, self.book.hand_ins),
            ],
            "mistakes": [
                self._words("topic", "mistake", "students", "step"),
                *(
                    (self.name(topic), said, students, steps[topic, name])
                    for topic, name, said, students in self.mistakes()
                ),
            ],
        }
        return write_xlsx({t.plain(f"sheet.{name}"): rows for name, rows in sheets.items()})

    def solution(self, work: Work) -> str:
        """One student's page. It says nothing of anybody else."""
        assignment = self.book.assignment
        wordings = [Wording.of_homework(self.language, *entry) for entry in work.exercises.items()]

        def given(wording: Wording, question: Question, answer: Given) -> str:
            return "—" if isinstance(answer, NoAnswer) else wording.answer(question, answer)

        style = styles("picture.css", "paper.css")
        write = markup.macro("practice/paper.html.jinja", "marked")
        return write(self.t, style, assignment, work, wordings, given, two_places)

    def solutions(self, progress: Callable[[float], object]) -> bytes:
        """A ZIP archive, with a file named by each student's number."""
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            for done, student in enumerate(self.book.students):
                progress(done / len(self.book.students))
                if student.work:
                    archive.writestr(f"{student.number}.html", self.solution(student.work))
        return file.getvalue()

    def _words(self, *keys: str) -> list[Cell]:
        return [self.t.plain(f"column.{key}") for key in keys]

    @property
    def _any_pasted(self) -> bool:
        return bool(self.book.entries) and self.book.entries[-1].source == "pasted"

    def _form_columns(self) -> list[Cell]:
        return [*_texts(self.form.columns), *self._words("pasted") * self._any_pasted]

    def _form_cells(self, handed: HandIn | None) -> list[Cell]:
        blank = [""] * len(self.form.columns)
        if handed and handed.entry.source == "pasted":
            return _texts([*blank, *handed.entry.cells])
        return _texts([*(handed.entry.cells if handed else blank), *[""] * self._any_pasted])

    def _marks_header(self) -> list[Cell]:
        topics = (
            self.t.plain("column.points", name=self.name(topic), points=points)
            for topic, points in self.book.assignment.points.items()
        )
        own = [*_texts(self.class_list.columns), *self._form_columns()]
        return [*self._words("student"), *own, *topics, *self._words("total", "notes")]

    def _marks_row(self, student: Student) -> list[Cell]:
        listed = _texts(student.member.cells if student.member else [""] * len(self.class_list.columns))
        work, topics = student.work, self.book.assignment.points
        marks = (
            [*map(two_places, [*work.points.values(), work.total])] if work else [None] * (len(topics) + 1)
        )
        notes = " ".join(f"{where}: {what}" if where else what for _, where, what in self.problems(student))
        return [student.number, *listed, *self._form_cells(student.shown), *marks, *_texts([notes])]

    def _hand_in_row(self, handed: HandIn) -> list[Cell]:
        counts = self.t.plain("column.yes" if handed.counts else "column.no")
        total = two_places(handed.work.total) if handed.work else None
        return [
            self.where(handed),
            handed.student,
            counts,
            total,
            self.said_of(handed),
            *self._form_cells(handed),
        ]


def _who(cells: Sequence[str], or_else: str = "") -> str:
    """The cells that could be a name: they have letters, and no digits."""
    words = " ".join(c for c in cells if any(map(str.isalpha, c)) and not any(map(str.isdigit, c)))
    return (words or or_else)[:50]


def _texts(cells: Sequence[str]) -> list[Cell]:
    return [cell if len(cell) <= LONGEST_TEXT else cell[: LONGEST_TEXT - 1] + "…" for cell in cells]
