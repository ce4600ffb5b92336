import openpyxl
from playwright.sync_api import expect

from core.practice import hand_in
from core.practice.assignment import Assignment
from core.practice.gradebook import mark_code

PHRASE = "twelve green herons"


def forgetful(page):
    """`dropSession()` cuts the connection. The next one names no session, as after a restart."""
    page.add_init_script(
        """window.WebSocket = class extends WebSocket {
          constructor(url, protocols) {
            super(url, protocols.slice(0, 2));
            window.dropSession = () => new Promise((done) => {
              this.addEventListener("close", done);
              this.close();
            });
          }
        };"""
    )


def lose_session(page, settle):
    before = page.evaluate("boundaryLabRestorer.session")
    page.evaluate("dropSession()")
    page.wait_for_function("before => boundaryLabRestorer.session !== before", arg=before)
    settle(page)


def downloaded(page, label, folder):
    with page.expect_download() as download:
        page.get_by_test_id("stDownloadButton").get_by_text(label).click()
    download.value.save_as(file := folder / download.value.suggested_filename)
    return file


def test_from_the_link_to_the_gradebook(browse, settle, tmp_path):
    lecturer = browse("/practice?lang=en&view=assign&topics=gini.vote", before=forgetful)
    lecturer.get_by_label("Name of the homework").fill("Week 3")
    for box in lecturer.locator("input[type=password]").all():
        box.fill(PHRASE)
    lecturer.get_by_role("button", name="Make the link").click()
    link = lecturer.get_by_test_id("stCode").inner_text()
    variant = Assignment.from_link(link).variant("007")

    student = browse(link, phone=True, before=forgetful)
    student.get_by_label("Student number").fill("007")
    student.get_by_role("button", name="Start", exact=True).tap()
    parent, gain = variant["gini"].questions
    student.get_by_label("Gini impurity").fill(f"{parent.right:.3f}")
    student.get_by_text(f"class {variant['vote'].hard.winner}", exact=True).first.tap()
    settle(student)
    student.reload()
    expect(student.get_by_label("Gini impurity")).to_have_value(f"{parent.right:.3f}")
    settle(student)
    lose_session(student, settle)
    student.get_by_label("gain of this split").fill(f"{gain.right:.3f}")
    student.get_by_role("button", name="Get my hand-in code").tap()
    code = student.get_by_test_id("stCode").inner_text()
    assert student.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")

    lecturer.get_by_text("Gradebook", exact=True).first.click()
    lecturer.get_by_label("Or paste codes").fill(code)
    lecturer.get_by_role("button", name="Mark", exact=True).click()
    expect(lecturer.get_by_text("1 student marked")).to_be_visible()
    lose_session(lecturer, settle)
    _, row = openpyxl.load_workbook(downloaded(lecturer, "Gradebook (XLSX)", tmp_path))["Marks"].values
    assert row[:5] == ("007", code.strip(), 1, 0.33, 6.67)
    kept = lecturer.evaluate("JSON.stringify([localStorage, sessionStorage, document.cookie, location.href])")
    assert "practice-made" in kept and not any(
        word in kept for word in ("phrase", "again", "pasted", "herons")
    )


def test_answers_that_were_only_typed_survive_in_two_tabs(browse, settle):
    first = browse("/practice?lang=en&topic=gini")
    second = first.context.new_page()
    second.goto(first.url.replace("gini", "entropy"))
    for page, text in ((second, "0.12"), (first, "0.34")):
        page.get_by_label("gain of this split").fill(text)
        page.wait_for_function(
            "Object.keys(boundaryLabRestorer.texts).some((slot) => slot.includes('typed:'))"
        )
    for page, text in ((second, "0.12"), (first, "0.34")):
        page.reload()
        expect(page.get_by_label("gain of this split")).to_have_value(text)


def test_the_bank_downloads_after_the_session_is_lost(browse, settle, tmp_path):
    page = browse("/practice?lang=en&view=sheets&topics=vote", before=forgetful)
    page.locator("input[type=password]").fill(PHRASE)
    page.get_by_role("button", name="Make the sheets").click()
    expect(page.get_by_test_id("stDownloadButton")).to_have_count(3)
    lose_session(page, settle)
    assert downloaded(page, "Moodle", tmp_path).read_text("utf-8").count('type="cloze"') == 4


def test_two_tabs_on_one_homework_keep_each_others_answers(browse, settle):
    task = Assignment.set_by(PHRASE, "Week 3", {"sigmoid": 1, "metrics": 1, "gini": 1}).token
    first = browse(f"/practice?lang=en&view=homework&task={task}", before=forgetful)
    first.get_by_label("Student number").fill("007")
    first.get_by_role("button", name="Start", exact=True).click()
    settle(first)
    second = first.context.new_page()
    second.goto(first.url)
    settle(second)
    boxes = "[class*=st-key-question-] input[type=text]"
    for n in range(1, 7):
        second.locator(boxes).nth(n).fill(f"0.{n}")
    second.keyboard.press("Tab")
    settle(second)
    first.bring_to_front()
    first.locator(boxes).first.fill("0.9")
    first.keyboard.press("Enter")
    lose_session(first, settle)
    first.reload()
    for n, text in enumerate(["0.9", *(f"0.{n}" for n in range(1, 7))]):
        expect(first.locator(boxes).nth(n)).to_have_value(text)

    first.get_by_role("button", name="Get my hand-in code").click()
    expect(first.get_by_test_id("stCode")).to_be_visible()
    first.locator(boxes).first.fill("0.8")
    expect(first.get_by_test_id("stCode")).to_have_count(0)


def test_the_phrase_counts_when_it_is_left_by_tab(browse):
    task = Assignment.set_by(PHRASE, "Week 3", {"gini": 1}).token
    page = browse("/practice?lang=en&view=gradebook")
    page.get_by_label("The homework’s link").fill(task)
    page.locator("input[type=password]").press_sequentially(PHRASE)
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    page.get_by_role("button", name="Mark", exact=True).click()
    expect(page.get_by_text("Upload the form’s export, or paste some codes.")).to_be_visible()


def test_the_sheets_are_made_straight_after_typing_their_number(browse):
    page = browse("/practice?lang=en&view=sheets")
    page.locator("input[type=password]").fill(PHRASE)
    page.get_by_role("spinbutton").fill("7")
    page.get_by_role("button", name="Make the sheets").click()
    expect(page.get_by_test_id("stAlert")).to_contain_text("7 variants")


def test_a_lab_is_downloaded_set_and_handed_in(browse, serious_faults, tmp_path):
    lecturer = browse("/practice?lang=en&view=lab&lesson=forest")
    assert "return ..." in downloaded(lecturer, "Download the notebook", tmp_path).read_text("utf-8")
    assert serious_faults(lecturer) == []
    lecturer.get_by_text("Teaching with this lab").click()
    assert "def best_split" in (
        solved := downloaded(lecturer, "Solved notebook", tmp_path).read_text("utf-8")
    )
    assert "return ...\\n" not in solved
    lecturer.get_by_role("button", name="Set as homework").click()
    lecturer.get_by_label("Name of the homework").fill("Week 4")
    for box in lecturer.locator("input[type=password]").all():
        box.fill(PHRASE)
    lecturer.get_by_role("button", name="Make the link").click()
    link = lecturer.get_by_test_id("stCode").inner_text()
    exercise = Assignment.from_link(link).variant("007")["lab_forest"]

    student = browse(link, phone=True)
    student.get_by_label("Student number").fill("007")
    student.get_by_role("button", name="Start", exact=True).tap()
    own = downloaded(student, "Download my notebook", tmp_path).read_text("utf-8")
    assert str(exercise.given["X"].tolist()) in own and "Week 4 · 007" in own
    student.get_by_label("root split").fill(f"{exercise.questions[0].right:.4f}")
    student.get_by_role("button", name="Get my hand-in code").tap()
    ((code, _, _),) = hand_in.find(student.get_by_test_id("stCode").inner_text())
    assert mark_code(Assignment.from_link(link), code).points["lab_forest"] * 3 == 1
