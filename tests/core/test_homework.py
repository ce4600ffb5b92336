"""From the link to the gradebook."""

import textwrap
from fractions import Fraction
from functools import cache
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.practice import forms, hand_in
from core.practice.assignment import NUMBERED, Assignment, LinkError
from core.practice.class_list import NoNumbers, read_class_list
from core.practice.gradebook import gradebook, mark_code
from core.practice.hand_in import NoAnswer
from core.practice.labs.homework import LABS
from core.practice.questions import Number, Rows
from core.practice.sheets import variants
from core.practice.spelling import check_of, student_number
from core.practice.topics import TOPICS, is_for_sheets

PHRASE = "twelve green herons"
WEEK = Assignment.set_by(PHRASE, "Tuần 3", {"gini": 1, "sigmoid": 3})
EVERYTHING = Assignment.set_by(PHRASE, "All", dict.fromkeys(TOPICS, 2))


def questions(assignment, student):
    return [question for e in assignment.variant(student).values() for question in e.questions]


@cache
def code(student, right=5, everything=False):
    """So many right answers, and then the first named mistake of each question."""
    assignment = EVERYTHING if everything else WEEK
    asked = enumerate(questions(assignment, student))
    answers = [(q, q.accepted[0] if i < right or not q.named else q.named[0][1]) for i, q in asked]
    return hand_in.write(assignment, student, answers)


def only(text):
    ((found, _, _),) = hand_in.find(text)
    return found


def book(rows=(), pasted="", listed=()):
    form = forms.read_form(list(enumerate(rows, 1)))
    entries = [*form.entries, *forms.read_pasted(pasted)]
    handed = {entry.code.student for entry in entries if entry.code and entry.code.student}
    made = gradebook(WEEK, entries, read_class_list(list(enumerate(listed, 1)), handed))
    assert [h.entry for h in made.hand_ins if h.problem != "under_other"] == entries
    return made


def summary(made):
    return [
        (s.number, s.work and s.work.total, *(p for p in (*(h.problem for h in s.hand_ins), s.problem) if p))
        for s in made.students
    ]


# The link


def test_every_topic_has_its_number():
    assert sorted(NUMBERED) == sorted([*TOPICS, *LABS])


@pytest.mark.parametrize(
    "link",
    [
        WEEK.token,
        f" http://a.edu/practice?v=1&view=homework&task={WEEK.token}&fbclid=1.\n",
        f"Link: http://a.edu/practice?task={WEEK.token[:20]}\n{WEEK.token[20:].upper()} by Monday",
        "https://safe.example/?url=" + quote(f"http://a.edu/practice?task={WEEK.token}") + "&data=1",
    ],
)
def test_a_link_as_it_travels(link):
    assert Assignment.from_link(link) == WEEK


def test_a_link_that_is_cut_or_changed_is_refused():
    token = WEEK.token
    changed = [token[:i] + ("7" if token[i] != "7" else "8") + token[i + 1 :] for i in range(len(token))]
    for text in (*changed, *(token[:end] for end in range(1, len(token)))):
        with pytest.raises(LinkError, match="damaged"):
            Assignment.from_link(text)
    newer = "2" + token[1:-6].upper()
    with pytest.raises(LinkError, match="newer"):
        Assignment.from_link(newer + check_of(newer))
    with pytest.raises(LinkError, match="no_link"):
        Assignment.from_link("http://a.edu/practice?topic=gini")


def test_only_its_phrase_owns_an_assignment():
    assert WEEK.is_set_by("  Twelve GREEN herons")
    assert not WEEK.is_set_by("twelve green herons!") and not WEEK.is_set_by("")


def test_points_can_change_but_a_title_makes_another_assignment():
    reweighted = Assignment.set_by(PHRASE, "tuần  3", {"sigmoid": 1, "gini": 9})
    assert reweighted.tag == WEEK.tag and reweighted.variant("1") == WEEK.variant("1")
    other = Assignment.set_by(PHRASE, "Tuần 4", WEEK.points)
    assert other.tag != WEEK.tag and other.variant("1") != WEEK.variant("1")


def test_a_variant_has_no_practice_number_and_tells_nothing_of_the_phrases_sheets():
    variant = EVERYTHING.variant("001")
    assert all(map(is_for_sheets, variant.values()))
    assert variant != EVERYTHING.variant("01") and variant != variants(PHRASE, TOPICS, 1)[0]


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        (" 00 123\u200b\u00a0", "00123"),
        ("b20đccn-001", "B20DCCN001"),
        ("46.01.104.000", "4601104000"),
        ("'００７", "007"),
        ("20120001.0", "20120001"),
        *((typed, None) for typed in ("", "An", "Lớp 12", "1@a.edu", "2.01E+07", "1" * 21)),
    ],
)
def test_student_numbers(typed, number):
    assert student_number(typed) == number


# The code


def test_every_topics_answers_come_back_and_are_marked():
    for student in ("001", "B20DCCN417", "ABL1"):
        assert mark_code(EVERYTHING, only(code(student, 99, True))).total == 10
        marks = mark_code(EVERYTHING, only(code(student, 0, True))).marks
        named = [q.named[0][0] if q.named else None for q in questions(EVERYTHING, student)]
        assert [mark.mistake for topic in marks.values() for mark in topic] == named


@given(st.lists(st.floats(-1e9, 1e9) | st.none() | st.sampled_from(NoAnswer), min_size=1, max_size=9))
@settings(max_examples=50)
def test_numbers_are_kept_to_four_decimals(answers):
    question = Number("any", 1)
    text = hand_in.write(WEEK, "7", [(question, answer) for answer in answers])
    for sent, read in zip(answers, only(text).answers([question] * len(answers)), strict=True):
        assert abs(sent - read) <= 5.1e-5 if isinstance(sent, float) else sent is read


@pytest.mark.parametrize(
    "change",
    [
        str.lower,
        lambda text: f"Dear Dr B, my code is “{text}”thanks",
        lambda text: "\r\n ".join(textwrap.wrap(text, 7)),
        " ".join,
        lambda text: text.replace("-", "–\u200b"),
    ],
)
def test_a_code_as_it_is_pasted(change):
    assert summary(book(pasted=change(code("007")))) == [("007", 10)]


def test_no_cut_or_changed_code_is_marked_and_none_takes_the_next_with_it():
    text = code("007")
    changed = [text[:i] + ("7" if text[i] != "7" else "8") + text[i + 1 :] for i in range(len(text))]
    for damaged in (*changed, *(text[:i] for i in range(1, len(text))), text[1:]):
        first, second = forms.read_pasted(f"{damaged}\n{code('008')}")
        assert (not first.code or first.code.fault) and second.code.text == code("008")


def test_a_forged_check_gains_nothing():
    for forged in (code("007")[:-7].replace("007", "008"), code("007")[:-15], code("007")[:-7] + "00000"):
        (student,) = book(pasted=f"{forged}-{check_of(forged)}").students
        assert student.hand_ins[0].problem == "altered" or student.work.total < 5


@given(st.text("BL1-0AZ \n", max_size=60))
@settings(max_examples=200)
def test_any_paste_gets_a_gradebook(text):
    assert bool(book(pasted=text).hand_ins) == bool(text.strip())


# The gradebook


def test_points_by_topic_and_the_total():
    work = mark_code(WEEK, only(code("007", right=2)))
    assert work.points == {"sigmoid": 2, "gini": 0}
    assert mark_code(WEEK, only(code("007", right=4))).total == Fraction(35, 4)


def test_every_kind_of_trouble_is_listed():
    other = hand_in.write(EVERYTHING, "104", [])
    answers = [
        ("0101", code("0101")),
        ("102", code("102")[:-9]),
        ("103", code("103").replace("103", "113", 1)),
        ("104", other),
        ("105", code("105", right=4)),
        ("105", code("105")),
        ("107", code("106")),
        ("106", code("106")),
        ("108", "I forgot"),
        ("1110", code("110")),
        ("999", code("999")),
        ("", "BL2-111-ABC-DEF"),
        ("", "hello"),
    ]
    rows = [["Timestamp", "MSSV", "Code"], *(["12/31/2026 9:00:00", *row] for row in answers)]
    numbers = [101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 109, ""]
    listed = [
        ["Class of 2026", "", ""],
        ["No.", "Name", "ID"],
        *([str(i), "X", str(n)] for i, n in enumerate(numbers)),
    ]
    assert summary(book(rows, listed=listed)) == [
        ("0101", 10),
        ("102", None, "cut_off"),
        ("103", None, "altered"),
        ("104", None, "other_assignment"),
        ("105", 10, "replaced"),
        ("106", 10, "lent"),
        ("107", None, "borrowed"),
        ("108", None, "no_code"),
        ("109", None, "missing"),
        ("110", 10, "other_number"),
        ("111", None, "newer"),
        ("109", None, "listed_twice"),
        (None, None, "no_number"),
        ("999", 10, "not_listed"),
        (None, None, "no_code"),
    ]


def test_one_number_has_one_row_whatever_else_its_hand_ins_say():
    rows = [
        ["Email", "Time taken", "Comment", "Code"],
        ["an@school.vn", "5 mins", "first try", code("001", right=4)],
        ["an@gmail.com", "1 hour", "sorry, again", code("001")],
    ]
    assert summary(book(rows)) == [("001", 10, "replaced")]
    pasted = f"An: here it is {code('001', right=4)}\nPlease take this one {code('001')}"
    assert summary(book(pasted=pasted)) == [("001", 10, "replaced")]


def test_the_lecturer_chooses_which_hand_in_counts():
    first = code("001", right=4)
    made = book(pasted=f"{first}\n{code('001')}")
    assert summary(made.choosing({"001": first})) == [("001", 8.75, "chosen", "passed_over")]
    assert summary(made.choosing({"001": code("002")})) == summary(made)


@pytest.mark.parametrize("newest_first", [False, True])
@pytest.mark.parametrize(
    "times",
    [
        ("12/31/2026 23:00:00", "1/1/2027 8:00:00", "1/2/2027 7:00:00"),
        ("30/01/2027 9:00:00", "31/01/2027 10:00:00", "01/02/2027 8:00:00"),
        ("2027/01/02 9:00:00 AM GMT+7", "2027/01/02 11:00:00 AM GMT+7", "2027/01/02 1:00:00 PM GMT+7"),
        ("02/01/2027 9:00:00 SA", "02/01/2027 11:00:00 SA", "02/01/2027 1:00:00 CH"),
        ("2027-01-09 09:00:00", "2027-01-10 09:00:00", "2027-01-10 09:00:00"),
        ("9 January 2027  9:00 AM", "Sunday, 10 January 2027, 8:00 AM", "1 February 2027 7:00 AM"),
        ("Thứ Bảy, 9 tháng 1 2027, 9:00 PM", "10 tháng 1 2027 8:00 AM", "1 tháng 2 năm 2027 7:00 AM"),
    ],
)
def test_times_decide_which_hand_in_is_later(times, newest_first):
    rows = list(map(list, zip(times, [code("002"), code("001", right=4), code("001")], strict=True)))
    made = book([["When", "Code"], *(rows[::-1] if newest_first else rows)])
    assert summary(made) == [("002", 10), ("001", 10, "replaced")]


@pytest.mark.parametrize("example", ["BL1-MSSV-...", "BL1-20210001-ABC-DEFGHJ"])
def test_a_header_may_show_what_a_code_looks_like(example):
    assert summary(book([["Tên", f"Mã nộp bài (dạng {example})"], ["An", code("001")]])) == [("001", 10)]


def test_a_sound_code_under_a_classmates_number_lists_both():
    rows = [["Number", "Code"], ["103", code("103")], ["104", code("104")], ["102", code("101")]]
    made = book(rows, listed=[["ID"], ["101"], ["102"]])
    assert summary(made)[:2] == [("101", None, "under_other"), ("102", None, "borrowed")]
    assert summary(made.choosing({"101": code("101")}))[0] == ("101", 10, "chosen")
    rows.insert(1, ["102", code("102", right=4)])
    assert {("102", 8.75), ("101", 10, "other_number")} < set(summary(book(rows)))


@pytest.mark.parametrize("address", ["{}@stu.edu.vn", "an.{}@stu.edu.vn", "an.nv{}@sis.edu.vn"])
def test_a_class_list_may_have_its_numbers_in_addresses(address):
    listed = [["First name", "Email address"], *(["An", address.format(n)] for n in ("2101", "2102"))]
    assert summary(book(pasted=code("2101"), listed=listed)) == [("2101", 10), ("2102", None, "missing")]


def test_a_class_list_without_numbers_is_refused():
    with pytest.raises(NoNumbers):
        book(pasted=code("2101"), listed=[["No.", "First name", "Email"], ["1", "An", "an@gmail.com"]])


def test_the_limit_does_not_count_the_header():
    rows = list(enumerate([["Code"], *[[code("001")]] * (forms.MOST_ROWS + 1)], 1))
    assert len(forms.read_form(rows[:-1]).entries) == forms.MOST_ROWS
    with pytest.raises(forms.TooMany):
        forms.read_form(rows)


def test_two_who_hand_in_the_code_of_a_made_up_number_are_both_found():
    rows = [["Number", "Code"], *([said, code(coded)] for said, coded in ("99", "88", "57", "67"))]
    assert summary(book(rows))[2:] == [("5", None, "borrowed"), ("6", None, "borrowed")]


def test_a_running_number_is_not_taken_for_the_students():
    rows = [["ID", "Code"], ["1", code("001")], ["2", code("003")], ["3", code("002")], ["4", code("004")]]
    assert summary(book(rows)) == [("001", 10), ("003", 10), ("002", 10), ("004", 10)]


def test_pasted_codes_come_after_the_form_and_may_share_a_line():
    pasted = f"{code('1')}, {code('2')}\n\n{code('2')}"
    assert summary(book([["Code"], [code("1", right=4)]], pasted)) == [
        ("1", 10, "replaced"),
        ("2", 10, "twice"),
    ]


@pytest.mark.parametrize(
    "above", [[], [["Number", "Code (BL1-…)"]], [["Homework 3", ""], ["Number", "Code"]]]
)
def test_a_first_row_without_a_code_is_no_header(above):
    assert summary(book([*above, ["001", "oops"], ["002", code("002")]])) == [
        ("001", None, "no_code"),
        ("002", 10),
    ]


def test_numbers_that_differ_only_in_zeros_stay_apart_if_the_list_has_both():
    listed = [["ID"], ["012"], ["12"]]
    assert summary(book(pasted=code("12"), listed=listed)) == [("012", None, "missing"), ("12", 10)]


def test_a_mistake_counts_once_for_a_student():
    made = book(pasted="\n".join([code("1", right=0), code("2", right=0), code("2", right=0), code("3")]))
    assert made.mistakes[0] == ("sigmoid", "no_bias", 2)


def test_too_many_are_refused():
    with pytest.raises(forms.TooMany):
        forms.read_pasted("BL1-" * (forms.MOST_ROWS + 1))


@pytest.mark.parametrize(("typed", "value"), [("4*10^-3", 0.004), ("4 x 10^-3", 0.004), ("-(1/4)", -0.25)])
def test_numbers_as_a_calculator_shows_them(typed, value):
    assert Number("n", value, tolerance=1e-9).mark(typed).verdict == "right"


def test_a_percentage_without_its_sign_gets_a_hint():
    accuracy = Number("accuracy", 0.75)
    assert [accuracy.mark(typed).mistake for typed in ("75", "60", "75%")] == ["percent_sign", None, None]


def test_a_range_of_rows_has_those_between():
    assert Rows("rows", 6, frozenset({2, 3, 4})).mark("2-4").verdict == "right"
