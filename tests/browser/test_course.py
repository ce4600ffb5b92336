"""The course's player inside the app."""

import json
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks.download import SERVE
from benchmarks.rig import running
from tests.browser.player import FAULTS, STAGE, figures, position, stages
from ui.course.deck import model
from ui.practice import saved_answers
from ui.state.settings import pack
from ui.steps import outline

NAMES = [place.step.name for place in outline.places("logistic")]


def press(page, name):
    page.locator(".lesson-player").get_by_role("button", name=name, exact=True).click()


@pytest.mark.parametrize("lesson", outline.PARTS)
def test_a_clicker_shows_each_slide_whole_and_the_file_draws_the_same(browse, offline, exported, lesson):
    app = browse(f"/learn?lesson={lesson}&lang=vi&projector=1")
    file, faults = offline(exported(lesson, "vi") + "?projector=1"), []
    for step, stage in stages(lesson, slides=True):
        assert position(app) == position(file) == (step.name, stage)
        drawn = figures(file)
        assert drawn == figures(app)
        if stage or not step.ask:
            made = step.draw(
                outline.find(step.name).text("vi"), min(stage - bool(step.ask), len(step.reveals))
            )
            assert [len(traces) for traces in drawn] == [len(f["data"]) for f in made.frame.figures.values()]
        else:
            assert not file.locator(f"{STAGE} .picture").count()
        for page in (app, file):
            faults += [(step.name, stage, fault) for fault in page.evaluate(FAULTS, True)]
            page.keyboard.press("PageDown")
    assert position(app) == (step.name, stage), "the clicker stops at the lesson's end"
    assert faults == []


def test_no_press_is_lost_while_the_server_is_away(browse, settle):
    with running() as server:
        page = browse(f"{server.url}/learn?lang=en&projector=1")
    page.wait_for_function("!boundaryLabRestorer.connected")
    for key in ["PageDown"] * 30 + ["PageUp"] * 5:
        page.keyboard.press(key)
    step, stage = stages("logistic", slides=True)[25]
    assert position(page) == (step.name, stage)
    page.wait_for_timeout(8000)  # by now Streamlit has shown its dialog about the connection
    page.locator(".bar .next").click()
    step, stage = stages("logistic", slides=True)[26]
    assert position(page) == (step.name, stage)
    with running(port=urlsplit(server.url).port):
        page.wait_for_function(
            "boundaryLabRestorer.connected && !boundaryLabRestorer.reconnecting", timeout=90_000
        )
        settle(page)
        assert position(page) == (step.name, stage) and f"step={step.name}" in page.url


def test_a_focused_slider_keeps_its_arrows_and_a_language_keeps_the_place(browse, settle):
    last = len(outline.find("sigmoid").step.reveals)
    page = browse(f"/learn?step=sigmoid&reveal={last}&projector=1&lang=en")
    slider, shown = page.locator(f"{STAGE} input"), page.locator(f"{STAGE} .shown")
    before = shown.inner_text()
    slider.press("ArrowRight")
    expect(shown).not_to_have_text(before)
    assert position(page) == ("sigmoid", last)
    slider.press("PageDown")
    page.get_by_role("radio", name="VI").click()
    expect(page.locator(".bar .back")).to_have_text("Lùi")
    settle(page)
    assert position(page) == (NAMES[NAMES.index("sigmoid") + 1], 0)


def test_a_term_opens_with_its_english_and_progress_outlasts_a_reload(browse, settle):
    page = browse("/learn?step=sigmoid&lang=vi", phone=True)
    page.locator(f"{STAGE} a[href='#sigmoid']").first.tap()
    expect(page.get_by_role("dialog")).to_contain_text("chữ S")
    press(page, "Đóng")
    page.reload()
    settle(page)
    press(page, "Mục lục")
    expect(page.get_by_text("Đã học 1 trên")).to_be_visible()


def test_each_lesson_opens_where_it_was_left(browse, settle, server):
    page = browse("/learn?step=tree-gini&lang=en")
    press(page, "Contents")
    press(page, "1. Logistic regression")
    expect(page.locator(".lesson-player")).to_have_attribute("data-step", NAMES[0])
    press(page, "Next")
    page.goto(f"{server}/learn?lesson=forest")
    settle(page)
    assert position(page)[0] == "tree-gini"
    page.goto(f"{server}/learn?lesson=logistic")
    settle(page)
    assert position(page)[0] == NAMES[1]


def test_progress_of_the_last_release_opens_whole(browse):
    topic, number = outline.find("exercise-cut").step.exercise
    slots = {
        "learn-done": pack(["yes-or-no", "line"]),
        "learn-answers": pack({"far-point": "worse"}),
        "learn-left_at": pack({"logistic": "far-point"}),
        f"-{saved_answers.typed.name}:{topic}-{number}": pack({"cut": "12,5"}),
    }
    stored = json.dumps(json.dumps({"version": 1, "texts": slots}))
    page = browse(
        "/learn?lang=en", before=lambda p: p.add_init_script(f"localStorage['boundary-lab'] ??= {stored}")
    )
    assert position(page) == ("far-point", 1)
    press(page, "Contents")
    expect(page.get_by_text("3 of ")).to_be_visible()
    press(page, outline.find("exercise-cut").heading("en"))
    expect(page.locator(f"{STAGE} input").first).to_have_value("12,5")


def test_explore_leaves_the_visitors_own_work_alone_and_leads_back(browse, server, settle, follow):
    page = browse("/loss?z=3")
    page.goto(f"{server}/learn?step=sigmoid")
    page.locator(f"{STAGE} input").press("End")
    press(page, "Explore")
    expect(page.locator("h1:visible")).to_contain_text("cross-entropy")
    assert re.search(r"[?&]x=\d", page.url)
    page.get_by_role("radio", name="Race").click()
    settle(page)
    page.get_by_role("link", name="Back to the course").click()
    page.wait_for_url("**/learn?*step=sigmoid*")
    settle(page)
    follow(page, "Loss")
    assert page.url.endswith("/loss?v=1&lang=en&z=3")


@pytest.mark.parametrize("served", [False, True])
def test_a_shared_slide_opens_for_reading_with_nothing_hidden(browse, offline, server, served, fresh_server):
    with fresh_server(SERVE) if served else fresh_server() as url:
        deck = model.Deck("Mine", model.steps(outline.places("logistic")[:3]))
        page = browse(f"{url}/learn?lang=en&projector=1&deck={model.encode(deck)}")
        page.keyboard.press("PageDown")
        page.get_by_role("button", name="Share").click()
        link = page.get_by_test_id("stCode").inner_text()
        assert f"step={NAMES[1]}" in link and ("/read/" in link) == served
        assert "deck=" not in link and "projector" not in link
        page.set_viewport_size({"width": 390, "height": 700})
        page.goto(link)
        expect(page.locator(f"{STAGE} .words")).to_be_visible()
        assert position(page) == (NAMES[1], 0)


def test_the_files_download_from_home(browse, settle, offline, tmp_path):
    page = browse("/?lang=vi")
    page.locator("a[href*='view=plan']").click()
    page.get_by_role("button", name="Lưu, in hoặc gửi").dblclick()
    with page.expect_download() as download:
        page.get_by_role("button", name="Tải trang").click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    heading = offline(file.as_uri()).locator(f"{STAGE} h1")
    expect(heading).to_have_text(outline.places("logistic")[0].heading("vi"))


def test_a_step_with_code_leads_to_its_lessons_lab(browse):
    page = browse("/learn?step=tree-code&lang=en", phone=True)
    press(page, "Write the code")
    page.wait_for_url("**/practice?*view=lab*lesson=forest*")
    with page.expect_download() as download:
        page.locator(".st-key-lab-blank button").tap()
    assert "def best_split" in download.value.path().read_text("utf-8")


def test_a_step_that_a_lab_links_to_leads_back_and_leaves_the_readers_place(browse, settle, follow):
    page = browse("/learn?lang=en")
    press(page, "Next")
    follow(page, "Practice")
    page.get_by_text("Coding labs").click()
    page.get_by_role("radio", name="2. Random Forest").click()
    page.locator("a[href*='step=tree-'][href*='back=lab']").first.click()
    expect(page.locator(".where")).to_contain_text("Random Forest")
    page.reload()
    press(page, "Back to the lab")
    page.get_by_role("radio", name="1. Logistic regression").click()
    page.locator("a[href*='step=sigmoid'][href*='back=lab']").click()
    expect(page.locator(".lesson-player")).to_have_attribute("data-step", "sigmoid")
    follow(page, "Home")
    page.get_by_text("Carry on with the course").click()
    expect(page.locator(".lesson-player")).to_have_attribute("data-step", NAMES[1])
    expect(page.get_by_role("button", name="Contents")).to_be_visible()
