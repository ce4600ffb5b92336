import html
import io
import re
import zipfile
from urllib.parse import parse_qsl, urlsplit

import openpyxl
import pytest

from core.practice import hand_in
from core.practice.assignment import Assignment
from core.practice.hand_in import NoAnswer
from core.tables.spreadsheet import Link, write_xlsx
from ui.practice.homework import collecting, grading
from ui.practice.homework.reports import Report
from ui.steps import outline
from ui.words.text import LANGUAGES

PHRASE = "twelve green herons"
WEEK = Assignment.set_by(PHRASE, "Week <b>3</b>", {"sigmoid": 3, "gini": 1})


def questions(student):
    return [question for e in WEEK.variant(student).values() for question in e.questions]


def code(student, *first):
    """These answers, and then right ones."""
    asked = questions(student)
    answers = [*first, *(question.right for question in asked[len(first) :])]
    return hand_in.write(WEEK, student, list(zip(asked, answers, strict=True)))


def fill(page, **texts):
    for key, text in texts.items():
        (page.at.text_area if key == "pasted" else page.at.text_input)(key=key).set_value(text)
    return page.run()


def set_homework(visit, **texts):
    page = visit("practice", view="assign", topics="sigmoid.gini")
    page.at.number_input(key="points-sigmoid").set_value(3)
    return fill(page, **{"title": WEEK.title, "phrase": PHRASE, "again": PHRASE} | texts).click("make-link")


def test_a_lecturer_gets_a_link_that_holds_no_phrase(visit):
    page = set_homework(visit)
    link = page.at.code[0].value
    assert Assignment.from_link(link) == WEEK and dict(parse_qsl(urlsplit(link).query))["view"] == "homework"
    assert "herons" not in link + page.text + str(page.query) and "not an exam" in page.text


@pytest.mark.parametrize("change", [{"title": "Week 4"}, {"phrase": "thirteen green herons"}])
def test_a_link_goes_when_it_no_longer_answers_to_the_fields(visit, change):
    assert not fill(set_homework(visit), **change).at.code


@pytest.mark.parametrize(
    ("texts", "complaint"),
    [({"title": " "}, "a name"), ({"phrase": "short"}, "12 characters"), ({"again": PHRASE[1:]}, "differ")],
)
def test_a_bad_order_is_explained(visit, texts, complaint):
    page = set_homework(visit, **texts)
    assert complaint in page.at.error[0].value and not page.at.code


def test_a_student_sees_no_mark_and_hands_in_what_they_typed(visit):
    page = visit("practice", view="homework", task=WEEK.token, solution=1)
    assert len(page.at.text_input) == 1
    z, p, *_ = questions("007")
    boxes = fill(page, student=" 007 ").at.text_input
    for box, text in zip(boxes[1:], [f"z = {z.right}", "a half", "9"], strict=False):
        box.set_value(text)
    page.click("finish")
    assert page.at.code[0].value == code("007", z.right, NoAnswer.UNREADABLE, 9, *[NoAnswer.BLANK] * 2)
    assert "1b" in page.at.error[0].value and "2a, 2b" in page.at.warning[0].value.replace("\\", "")
    assert not page.at.success and f"{p.right:.3f}"[:4] not in page.text and "007" not in str(page.query)

    page.at.text_input[2].set_value("0.5")
    assert not page.run().at.code and "new code" in page.at.info[0].value
    assert fill(page, student="008").at.text_input[2].value == ""
    assert fill(page, student="007").at.text_input[2].value == "0.5"


def test_the_task_is_in_no_other_views_address_and_stays_one_click_away(visit):
    page = visit("practice", view="homework", task=WEEK.token)
    page.at.segmented_control(key="practice-view-en").set_value("exercise")
    assert "task" not in page.run().query
    page.at.segmented_control(key="practice-view-en").set_value("homework")
    assert page.run().query["task"] == WEEK.token


def test_a_short_link_to_an_exercise_shows_it_whichever_view_was_left(visit):
    page = visit("practice", v=1, view="homework", task=WEEK.token, topic="gini")
    assert page.at.text_input(key="student") and page.query["task"] == WEEK.token
    page.go("practice", via="home", topic="gini", seed=12)
    assert page.query == {"v": "1", "lang": "en", "topic": "gini", "seed": "12"}


def test_a_common_mistake_links_to_the_step_that_clears_it_up(visit):
    pasted = code("007", questions("007")[0].named[0][1])
    page = fill(visit("practice", view="gradebook"), link=WEEK.token, phrase=PHRASE, pasted=pasted)
    (url,) = re.findall('href="(.*?)"', "".join(element.proto.body for element in page.at.get("html")))
    query = dict(parse_qsl(urlsplit(html.unescape(url)).query))
    assert {"sigmoid.no_bias", "sigmoid"} & set(outline.find(query["step"]).step.clears)
    assert urlsplit(url).path == "/learn"


def test_a_cut_link_never_opens_other_homework(visit):
    page = visit("practice", view="homework", task=WEEK.token)
    page.go("practice", via="home", v=1, view="homework", task=WEEK.token[:-3])
    assert "cut short" in page.at.error[0].value and not page.at.text_input


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_gradebook_needs_the_phrase(visit, lang):
    pasted = f"<i>An</i> {code('007', questions('007')[0].named[0][1])}\n{code('008')[:-2]}"
    page = fill(visit("practice", view="gradebook", lang=lang), link=WEEK.token, pasted=pasted)
    assert page.click("mark").at.error and not page.at.get("download_button")
    assert fill(page, phrase="a guess at the phrase").at.error and not page.at.get("download_button")
    assert len(fill(page, phrase=PHRASE).at.get("download_button")) == 3 and not page.at.error
    assert {"en": "7.5", "vi": "7,5"}[lang] in page.at.success[0].value and "008" in page.text
    assert not re.search("<i>|<b>3", "".join(element.proto.body for element in page.at.get("html")))


FORM = [
    ["Timestamp", "Họ tên", "MSSV", "Mã nộp bài"],
    ["2026/10/01 9:00:00", "=1+1", "007", code("007", questions("007")[0].named[0][1]).replace("-", "-\n")],
    ["2026/10/01 9:05:00", "Tổng", " b12 ", code("B12").lower()],
    ["2026/10/01 9:09:00", "Total", "", "1.250"],
]
LIST = [["DANH SÁCH LỚP"], [], ["STT", "Mã SV", "Tên"], [1, 7, "An"], [2, "B12", "Bình"], [3, "0099", "Chi"]]


def as_text(rows, between, encoding):
    return "\r\n".join(between.join(f'"{cell}"' for cell in row) for row in rows).encode(encoding)


def report(save, lang="en"):
    return Report(lang, *grading.mark(WEEK, sheet(save(FORM)), "", sheet(save(LIST)), id))


def sheet(data):
    return collecting.read(collecting.Upload("f", "", data), id).found


@pytest.mark.parametrize(
    "text",
    [
        "STT,MSSV,Họ tên\n1,2101,Lê An\n2,2102,Vũ Bình\n3,2103,Đỗ Chi\nTổng số: 3 sinh viên,,\n\n"
        ',,"Hà Nội, ngày 2 tháng 1 năm 2027"\n,Trưởng khoa,Giảng viên\n,(Ký tên),Nguyễn Văn Dũng',
        "STT,MSSV,Họ và tên,,Điểm,\n,,Họ,Tên,GK,CK\n1,2101,Lê,An,,\n2,2102,Vũ,Bình,,\n3,2103,Đỗ,Chi,,",
        "Student,ID,SIS User ID,Section,Quiz (77)\n    Points Possible,,,,10\n"
        '"Le, An",51,2101,ML,7\n"Vu, Binh",64,2102,ML,9\n"Do, Chi",78,2103,ML,',
        "MSSV;Tên\n2101;An\n2102;Bình\n2103;Chi\nTotal: 3;",
        "ID,Name\n2101,An\n2102,Binh\n2103,Chi\n\n,Signed by the lecturer",
    ],
)
def test_a_class_list_gives_its_students_only(text):
    made, *_ = grading.mark(WEEK, collecting.Sheet(), code("2102"), sheet(text.encode()), id)
    assert [student.number for student in made.students] == ["2101", "2102", "2103"]


def test_the_lecturer_picks_the_hand_in_that_counts(visit):
    first = code("007", questions("007")[0].named[0][1])
    page = visit("practice", view="gradebook")
    fill(page, link=WEEK.token, phrase=PHRASE, pasted=f"{first}\n{code('007')}")
    assert "mean of 10" in page.at.success[0].value
    next(menu for menu in page.at.selectbox if menu.label == "The hand-in that counts").set_value(first)
    assert "mean of 7.5" in page.run().at.success[0].value and "Counted by your choice" in page.text


@pytest.mark.parametrize(
    "save",
    [
        lambda rows: write_xlsx({"Form": rows}),
        lambda rows: as_text(rows, ",", "utf-8"),
        lambda rows: as_text(rows, ";", "utf-8-sig"),
        lambda rows: as_text(rows, "\t", "utf-16"),
    ],
)
def test_files_as_they_are_saved_give_one_workbook(save):
    steps = {("sigmoid", "no_bias"): Link("http://a.edu/learn", "The logit")}
    book = openpyxl.load_workbook(io.BytesIO(report(save).workbook(steps)))
    head, *rows = book["Marks"].values
    assert head[1:8] == (*LIST[2], *FORM[0]) and head[8:11] == (
        "The sigmoid (of 3)",
        "Gini gain (of 1)",
        "Total (of 10)",
    )
    assert [(row[0], row[3], row[5], *row[8:11]) for row in rows] == [
        ("007", "An", "=1+1", 2, 1, 7.5),
        ("B12", "Bình", "Tổng", 3, 1, 10),
        ("0099", "Chi", None, None, None, None),
        (None, None, "Total", None, None, None),
    ]
    assert book["Marks"]["F2"].data_type == "s" and "No hand-in" in rows[2][11]
    assert (book["All hand-ins"].max_row, book["To look at"].max_row) == (4, 3)
    assert book["Common mistakes"]["D2"].hyperlink.target == "http://a.edu/learn"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_student_has_a_marked_solution_of_their_own(lang):
    made = report(lambda rows: as_text(rows, ",", "utf-8"), lang)
    archive = zipfile.ZipFile(io.BytesIO(made.solutions(id)))
    assert archive.namelist() == ["007.html", "B12.html"]
    page = archive.read("007.html").decode()
    assert (page.count("✓"), page.count("✗")) == (4, 1) and made.mistakes()[0][2] in page
    assert "Week &lt;b&gt;3" in page and not re.search("B12|herons|http|<script", page)


def test_the_class_is_chosen_among_a_workbooks_sheets(visit):
    page = fill(visit("practice", view="gradebook"), link=WEEK.token, phrase=PHRASE, pasted=code("007"))
    page.at.file_uploader[1].upload("classes.xlsx", write_xlsx({"A": [["ID"], ["501"], ["502"]], "B": LIST}))
    page.run().at.selectbox[0].set_value("A")
    assert "No column of the class list" in page.run().text
    page.at.selectbox[0].set_value("B")
    assert not page.run().at.error and "0099" in page.text


def test_a_file_that_is_no_table_is_explained(visit):
    page = visit("practice", view="gradebook")
    page.at.file_uploader[0].upload("photo.png", b"\x89PNG\r\n\x1a\n" + bytes(40))
    assert "picture" in page.run().at.error[0].value
    assert len(page.click("remove-export").at.file_uploader) == 2 and not page.at.error


def test_a_lecturer_who_opens_their_own_link_keeps_their_views(visit):
    page = fill(visit("practice", view="gradebook"), link=WEEK.token)
    page.go("practice", view="homework", task=WEEK.token)
    assert any("Gradebook" in group.options for group in page.at.get("button_group"))
    student = visit("practice", view="homework", task=WEEK.token)
    assert not any("Gradebook" in group.options for group in student.at.get("button_group"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_lab_goes_from_its_tick_to_the_gradebook(visit, language):
    page = visit("practice", view="assign", topics="none", lang=language)
    page.at.checkbox(key="include-lab_forest").check()
    fill(page.run(), title="Week 4", phrase=PHRASE, again=PHRASE).click("make-link")
    task = Assignment.from_link(page.at.code[0].value)
    assert task.points == {"lab_forest": 1} and page.query["labs"] == "forest"

    gain, missed, _ = task.variant("007")["lab_forest"].questions
    student = fill(visit("practice", view="homework", task=task.token, lang=language), student="007")
    assert len(student.at.get("download_button")) == 1 and "predict(" not in student.text
    for box, answer in zip(student.at.text_input[1:], [gain.named[0][1], missed.right], strict=False):
        box.set_value(f"{answer:.4f}")
    pasted = student.click("finish").at.code[0].value

    fill(page.go("practice", via="home", view="gradebook", lang=language), pasted=pasted)
    assert re.search("3[.,]33", page.at.success[0].value)
    assert "step=tree-weights" in "".join(element.proto.body for element in page.at.get("html"))
    report = Report(language, *grading.mark(task, collecting.Sheet(), pasted, collecting.Sheet(), bool))
    solution = report.solution(report.book.works[0])
    assert report.mistakes()[0][2] in solution and "] &lt;= trees[0]" in solution
    book = openpyxl.load_workbook(
        io.BytesIO(report.workbook({("lab_forest", "not_weighted"): Link("http://a", "a")}))
    )
    assert report.name("lab_forest") in " ".join(cell.value for cell in book.worksheets[0][1])
