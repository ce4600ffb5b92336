import json
import re
import time

import pytest
from playwright.sync_api import expect

from benchmarks.rig import slow_down
from core.practice.topics import exercise
from tests.browser.player import STAGE
from ui.practice.review import sitting
from ui.practice.review.questions import Asked
from ui.steps import outline
from ui.words.text import LANGUAGES


def holding(texts):
    item = json.dumps({"version": 1, "texts": texts})
    return lambda page: page.add_init_script(f"localStorage['boundary-lab'] ??= {item!r}")


def asking(*asked):
    slot = sitting.CURRENT.setting
    return holding({slot.key: slot.encode(sitting.Sitting(asked, is_open=True))})


def kept(page):
    return json.loads(page.evaluate("localStorage['boundary-lab']"))["texts"]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_on_a_slow_phone_a_review_survives_a_reload_and_second_taps(browse, settle, serious_faults):
    def before(page):
        slow_down(page, 200)
        asking(Asked("topic:step", 7), Asked("topic:metrics", 7))(page)

    page = browse("/practice?view=review&lang=vi", phone=True, before=before)
    answers, boxes = [f"{q.right:.3f}" for q in exercise("step", 7).questions], page.get_by_role("textbox")
    boxes.first.fill(answers[0])
    page.wait_for_function("localStorage['boundary-lab'].includes('-review:topic:step-7')")
    page.reload()
    expect(boxes.first).to_have_value(answers[0])
    boxes.nth(1).fill(answers[1])
    boxes.nth(2).fill(answers[2])
    button(page, "Chấm bài").dblclick()
    expect(page.get_by_text("đúng.", exact=True)).to_have_count(3)
    settle(page)
    button(page, "Câu tiếp").evaluate("(next) => { next.click(); setTimeout(() => next.click(), 100); }")
    expect(page.get_by_text("Câu 2 / 2")).to_be_in_viewport()
    settle(page)
    assert [text[0] for slot, text in kept(page).items() if "card:" in slot] == ["1"]
    assert serious_faults(page) == []

    button(page, "Tôi chưa biết").tap()
    page.get_by_role("link", name="Ôn lại").tap()
    page.wait_for_url(re.compile("/learn"))
    settle(page)
    page.go_back()
    button(page, "Xem kết quả").tap()
    expect(page.get_by_role("heading", name="Đúng 1 trong 2 câu")).to_be_visible()


def test_two_tabs_share_one_review_and_lose_no_answer(browse, settle):
    ideas = [Asked(f"idea:{name}", i) for i, name in enumerate(["odds", "bias", "xor"])]
    first = browse("/practice?view=review", before=asking(*ideas))
    second = first.context.new_page()
    second.goto(first.url)
    settle(second)
    first.get_by_text("4", exact=True).click()
    button(first, "Check").click()
    button(first, "Next question").click()
    expect(first.get_by_text("Question 2 of 3")).to_be_visible()
    settle(first)

    button(second, "I don’t know").click()  # to the question that has been answered in the other tab
    expect(second.get_by_text("Question 2 of 3")).to_be_visible()
    settle(second)
    button(second, "I don’t know").click()
    expect(button(second, "Next question")).to_be_visible()
    first.reload()
    expect(button(first, "Next question")).to_be_visible()
    boxes = {slot.rpartition(":")[2]: text[0] for slot, text in kept(first).items() if "card:" in slot}
    assert boxes == {"odds": "1", "bias": "0"}


def test_an_exercise_solved_in_the_course_counts_after_the_back_button(browse, settle):
    page = browse("/practice?topic=gini&seed=7&solution=1")
    page.get_by_role("link", name="In the course").click()
    page.wait_for_url(re.compile("/learn"))
    settle(page)
    page.evaluate("boundaryLabPlayer.go(boundaryLabPlayer.route.find('exercise-gini', 0))")
    stage = page.locator(STAGE)
    for i, question in enumerate(exercise("gini", 1).questions):
        stage.get_by_role("textbox").nth(i).fill(f"{question.right:.3f}")
    stage.get_by_role("button", name="Check").click()
    page.go_back()
    page.get_by_role("radio", name="Review").click()
    expect(page.get_by_role("heading", name="1 of 21 topics solved")).to_be_visible()


def test_home_goes_by_the_students_day_and_progress_moves_as_a_file(browse, settle, serious_faults):
    now = int(time.time())
    ahead = (12 - now // 3600 % 24 + 12) % 24 - 12  # hours, of a zone in which it is about noon
    zone, midnight = f"Etc/GMT{-ahead:+d}", now - (now + 3600 * ahead) % 86400
    texts = {
        "review1-card:topic:gini": f"1 {midnight - 60}",
        "review1-card:topic:vote": f"1 {midnight + 60}",
        "review1-score:gini": "1.0",
        "learn-progress": json.dumps({"version": 1, "done": {"line": True}}),
    }
    old = browse("/", before=holding(texts), timezone_id=zone)
    old.get_by_role("link", name="Review: 1 question is due").click()
    with old.expect_download() as download:
        old.get_by_text("Save my progress").click()
    assert serious_faults(old) == []

    new = browse("/practice?view=review", phone=True, timezone_id=zone)
    new.locator("input[type=file]").set_input_files(download.value.path())
    expect(new.get_by_text("has been added")).to_be_visible()
    settle(new)
    new.reload()
    expect(new.get_by_role("heading", name="1 of 21 topics solved")).to_be_visible()
    expect(new.get_by_text("1 question is due")).to_be_visible()
    assert json.loads(kept(new)["learn-progress"])["done"] == {"line": True}
    new.get_by_role("button", name="Odds ratio").tap()
    expect(new.get_by_text("hours more")).to_be_in_viewport()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_formula_sheet_fits_a_phone_and_prints_on_one_page(browse, serious_faults, lang):
    page = browse(f"/practice?view=review&lang={lang}", phone=True, color_scheme="dark")
    page.locator(".st-key-review-formulas-applied button").tap()
    expect(page.locator(".formula-sheet h2")).to_contain_text("3.")
    for number in range(1, len(outline.PARTS) + 1):
        page.get_by_role("radio", name=f"{number}. ").tap()
        expect(page.locator(".formula-sheet h2")).to_contain_text(f"{number}.")
        assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4"))) == 1
    assert serious_faults(page) == []

    page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    page.locator(".formula-sheet button").tap()
    assert page.evaluate("window.printed")
    page.emulate_media(media="print")
    assert page.locator("body").inner_text().strip() == page.locator(".formula-sheet").inner_text().strip()
