"""From hand-ins to a row for each student. Every mark is worked out here, from the answers."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from . import hand_in
from .assignment import Assignment
from .forms import ClassList, Entry, Member, same_but_zeros
from .hand_in import Code, Given
from .questions import Mark
from .sheets import Variant

OUT_OF = 10


@dataclass(frozen=True)
class Work:
    """One student's answers, marked. Each question of a topic has an equal share of its points."""

    student: str  # the number that drew the exercises
    exercises: Variant
    answers: Mapping[str, Sequence[Given]]
    marks: Mapping[str, Sequence[Mark]]
    points: Mapping[str, Fraction]
    total: Fraction  # out of 10


@dataclass(frozen=True)
class HandIn:
    """`problem` is a code's fault, or: no_code, other_assignment, replaced, twice, borrowed, shared (none of
    which counts); lent, other_number (which do).
    """

    entry: Entry
    student: str | None  # whose row it belongs to
    work: Work | None
    problem: str | None = None
    counts: bool = False


@dataclass
class Student:
    """A row of the gradebook. `problem` is missing, not_listed, listed_twice or no_number."""

    number: str | None
    member: Member | None = None
    hand_ins: list[HandIn] = field(default_factory=list)
    problem: str | None = None

    @property
    def work(self) -> Work | None:
        return next((h.work for h in self.hand_ins if h.counts), None)

    @property
    def shown(self) -> HandIn | None:
        """The hand-in that counts, or else the last."""
        return max(reversed(self.hand_ins), key=lambda h: h.counts, default=None)


@dataclass(frozen=True)
class Gradebook:
    assignment: Assignment
    students: Sequence[Student]
    hand_ins: Sequence[HandIn]

    @property
    def works(self) -> list[Work]:
        return [work for student in self.students if (work := student.work)]

    @property
    def mistakes(self) -> list[tuple[str, str, int]]:
        """A topic, a mistake and how many students made it, the commonest first."""
        made = Counter(
            (topic, name)
            for work in self.works
            for topic, marks in work.marks.items()
            for name in dict.fromkeys(mark.mistake for mark in marks)
            if name
        )
        return [(topic, name, students) for (topic, name), students in made.most_common()]


def mark_code(assignment: Assignment, code: Code) -> Work:
    """Draw the student's exercises again, and mark the answers. Raises ValueError if they do not fit."""
    assert code.student and not code.fault
    exercises = assignment.variant(code.student)
    questions = {topic: exercise.questions for topic, exercise in exercises.items()}
    given = iter(code.answers([question for asked in questions.values() for question in asked]))
    answers = {topic: [next(given) for _ in asked] for topic, asked in questions.items()}
    marks = {topic: list(map(hand_in.mark, asked, answers[topic])) for topic, asked in questions.items()}
    points = {
        topic: Fraction(worth * marks[topic].count(Mark("right")), len(marks[topic]))
        for topic, worth in assignment.points.items()
    }
    total = OUT_OF * sum(points.values(), Fraction(0)) / sum(assignment.points.values())
    return Work(code.student, exercises, answers, marks, points, total)


def gradebook(
    assignment: Assignment,
    entries: Sequence[Entry],
    class_list: ClassList | None = None,
    progress: Callable[[float], object] = lambda share: None,
) -> Gradebook:
    """Entries come in the order in which they were handed in. Each ends up in exactly one student's row."""
    members = class_list.members if class_list else ()
    register = _Register((member.number for member in members), entries)
    by_student: dict[str | None, list[HandIn]] = defaultdict(list)
    for done, entry in enumerate(entries):
        progress(done / len(entries))
        handed = register.place(entry, *_marked(assignment, entry.code))
        by_student[handed.student].append(handed)

    lent = {
        register.find(h.work.student)
        for hs in by_student.values()
        for h in hs
        if h.problem == "borrowed" and h.work
    }
    nameless = [Student(None, None, [handed]) for handed in by_student.pop(None, [])]
    rows = {number: _settle(hand_ins, number in lent) for number, hand_ins in by_student.items()}
    students, seen = [], set()
    for member in members:
        if member.number is None or member.number in seen:
            students.append(
                Student(member.number, member, [], "listed_twice" if member.number else "no_number")
            )
        elif member.number in rows:
            own, *others = rows.pop(member.number)
            students += [replace(own, member=member), *others]
        else:
            students.append(Student(member.number, member, [], "missing"))
        seen.add(member.number)
    for own, *others in rows.values():
        students += [replace(own, problem="not_listed" if members else None), *others]
    students += nameless
    settled = {handed.entry: handed for student in students for handed in student.hand_ins}
    return Gradebook(assignment, students, [settled[entry] for entry in entries])


def _marked(assignment: Assignment, code: Code | None) -> tuple[Work | None, str | None]:
    if code is None or code.fault:
        return None, code.fault if code else "no_code"
    if code.tag != assignment.tag:
        return None, "other_assignment"
    try:
        return mark_code(assignment, code), None
    except ValueError:
        return None, "altered"


class _Register:
    """The numbers of the class, as its list spells them."""

    def __init__(self, numbers: Iterable[str | None], entries: Sequence[Entry]) -> None:
        self.listed = {number for number in numbers if number}
        self.without_zeros = defaultdict(list)
        for number in self.listed:
            self.without_zeros[number.lstrip("0")].append(number)
        self.in_person = {self.find(entry.said) for entry in entries if entry.said}
        self.users = defaultdict(set)  # for each number in a code, those who handed such a code in
        for entry in entries:
            if entry.said and entry.code and entry.code.student:
                self.users[self.find(entry.code.student)].add(self.find(entry.said))

    def find(self, number: str) -> str:
        alike = self.without_zeros.get(number.lstrip("0"), [])
        return alike[0] if len(alike) == 1 else number

    def place(self, entry: Entry, work: Work | None, problem: str | None) -> HandIn:
        """Whose hand-in this is. The number in the form and the number in the code may differ."""
        coded = self.find(entry.code.student) if entry.code and entry.code.student else None
        said = self.find(entry.said) if entry.said else None
        if not (said and coded) or (same_but_zeros(said, coded) and said not in self.listed) or said == coded:
            return HandIn(entry, coded or said, work, problem)
        elsewhere = any(number in self.in_person for number in {coded, coded.lstrip("0")} - {said})
        if coded in self.listed and said not in self.listed and not elsewhere:  # a slip in the form
            return HandIn(entry, coded, work, problem or "other_number")
        borrowed = elsewhere or coded in self.listed or len(self.users[coded]) > 1
        return HandIn(entry, said, work, problem or ("borrowed" if borrowed else "other_number"))


def _settle(hand_ins: list[HandIn], lent: bool) -> list[Student]:
    """The row of one number, where the last sound hand-in counts, and one for anyone else who used it."""
    sound = [handed for handed in hand_ins if handed.work and handed.problem != "borrowed"]
    first = {handed.entry.source: handed.entry.person for handed in reversed(sound)}

    def is_another(entry: Entry) -> bool:
        return bool(first[entry.source] and entry.person) and entry.person != first[entry.source]

    others = {handed.entry for handed in sound if is_another(handed.entry)}
    own = [handed.entry for handed in sound if handed.entry not in others]

    def settled(handed: HandIn) -> HandIn:
        if handed.entry in others:
            return replace(handed, problem="shared")
        if handed.entry not in own:
            return handed
        if handed.entry is not own[-1]:
            return replace(handed, problem="twice" if handed.entry.code == own[-1].code else "replaced")
        return replace(handed, counts=True, problem=handed.problem or ("lent" if lent or others else None))

    done = list(map(settled, hand_ins))
    # The longest spelling is the one that has kept its zeros.
    spellings = [n for h in done for n in (h.entry.said, h.entry.code and h.entry.code.student) if n]
    number = done[0].student or ""
    number = max([number, *(other for other in spellings if same_but_zeros(other, number))], key=len)
    row = Student(number, None, [handed for handed in done if handed.problem != "shared"])
    return [row, *(Student(number, None, [handed]) for handed in done if handed.problem == "shared")]
