"""The editor of decks, as a lecturer uses it."""

from playwright.sync_api import expect

from benchmarks.rig import slow_down
from tests.browser.player import FAULTS, STAGE, position
from tests.pages.test_deck_file import VERSION_1, png
from ui.course.deck import file, model
from ui.steps import outline

EDITOR = "/learn?view=plan&lang=en"
NAMES = [place.step.name for place in outline.places("logistic")]
PICTURE = {"name": "a.png", "mimeType": "image/png", "buffer": png((800, 600))}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).locator("visible=true").click()


def row(page, name):
    return page.locator(f".deck-list li[data-name='{name}']")


def listed(page):
    return page.locator(".deck-list li[data-name]:not(.off)").evaluate_all(
        "(all) => all.map((li) => li.dataset.name)"
    )


def box(page, label):
    return page.get_by_label(label).and_(page.locator("textarea, input[type=text]")).first


def slow(page):
    """Each request reaches the server 600 ms late."""
    page.add_init_script("""
      const send = WebSocket.prototype.send;
      WebSocket.prototype.send = function (data) { setTimeout(() => send.call(this, data), 600); };
    """)


def test_quick_switches_and_moves_on_a_slow_link_all_count_and_are_undone(browse, settle, serious_faults):
    page = browse(EDITOR, before=slow)
    expect(row(page, NAMES[2]).locator(".chart .main-svg").first).to_be_attached()
    start = listed(page)
    row(page, "exercise-cut").get_by_role("checkbox").check()
    row(page, NAMES[0]).get_by_role("checkbox").uncheck()
    row(page, NAMES[3]).locator(".up").click()
    page.keyboard.press("Enter")
    row(page, NAMES[4]).drag_to(row(page, NAMES[0]), target_position={"x": 100, "y": 2})
    wanted = [NAMES[4], NAMES[3], NAMES[1], NAMES[2], NAMES[5], "exercise-cut"]
    assert listed(page)[:6] == wanted
    expect(row(page, NAMES[4])).to_contain_text("to minute 2.5")
    expect(page.get_by_text("45 slides, about 91 minutes")).to_be_visible()
    assert listed(page)[:6] == wanted and serious_faults(page) == []
    while page.get_by_role("button", name="Undo").is_enabled():
        press(page, "Undo")
        page.wait_for_timeout(700)
        settle(page)
    assert listed(page) == start


def test_nothing_typed_is_lost_to_another_slide_a_reload_or_a_second_tab(browse, settle):
    page = browse(f"{EDITOR}&step={NAMES[0]}", before=slow)
    for label, text in ("Heading", "Which one?"), ("Words", "One,\ntwo and three."), ("Notes", "Wait here."):
        box(page, label).fill("")
        box(page, label).press_sequentially(text, delay=130)
    is_locked = "(take) => (take.click(), document.querySelector('.st-key-deck-slide').inert)"
    row(page, NAMES[1]).locator(".take").focus()
    assert row(page, NAMES[1]).locator(".take").evaluate(is_locked)
    expect(box(page, "Heading")).to_have_value(outline.find(NAMES[1]).heading("en"))
    box(page, "Notes").fill("Never left")
    expect(page.get_by_role("button", name="Back to the course’s words")).to_be_enabled()
    settle(page)
    page.reload()
    expect(box(page, "Notes")).to_have_value("Never left")

    other = page.context.new_page()
    other.goto(page.url)
    row(other, NAMES[0]).locator(".take").click()
    for label, text in ("Heading", "Which one?"), ("Words", "One,\ntwo and three."), ("Notes", "Wait here."):
        expect(box(other, label)).to_have_value(text)
    row(other, NAMES[2]).get_by_role("checkbox").uncheck()
    expect(other.get_by_text("44 slides")).to_be_visible()
    settle(other)
    page.bring_to_front()
    box(page, "Notes").click()
    expect(page.get_by_text("44 slides")).to_be_visible()
    page.keyboard.type("!")
    expect(box(page, "Notes")).to_have_value("Never left!")
    row(page, NAMES[3]).get_by_role("checkbox").uncheck()
    expect(page.get_by_text("43 slides")).to_be_visible()


def test_a_picture_outlasts_a_reload_and_travels_in_every_file(browse, settle, offline, tmp_path):
    page = browse(f"/learn?view=plan&lang=en&deck={model.encode(file.read(VERSION_1.encode())[0])}")
    page.locator(".st-key-live-lines input[type=file]").set_input_files(PICTURE)
    expect(page.locator(".deck-preview img")).to_be_visible()
    settle(page)
    page.reload()
    expect(page.locator(".deck-preview img")).to_be_visible()
    press(page, "Save, print or send")
    for name in ("Download the deck", "Download the page"):
        with page.expect_download() as download:
            press(page, name)
        download.value.save_as(tmp_path / download.value.suggested_filename)

    slides = offline((tmp_path / "Week-3.html").as_uri() + "?projector=1")
    expect(slides.locator(f"{STAGE} img")).to_be_visible()
    for _ in range(7):
        assert position(slides) and slides.evaluate(FAULTS, True) == []
        slides.keyboard.press("PageDown")
    expect(slides.locator(f"{STAGE} .choices .right")).to_have_text("0.5")

    elsewhere = browse(EDITOR)
    press(elsewhere, "Decks")
    elsewhere.locator(".st-key-uploader-deck input").set_input_files(tmp_path / "Week-3.md")
    expect(elsewhere.locator(".deck-preview img")).to_be_visible()
    press(elsewhere, "Present")
    expect(elsewhere.locator(f"{STAGE} img")).to_be_visible()


def test_a_browser_that_keeps_no_pictures_says_so_and_still_saves_them(browse, tmp_path):
    page = browse(
        EDITOR, before=lambda p: p.add_init_script("IDBFactory.prototype.open = () => { throw 1; }")
    )
    press(page, "Add")
    press(page, "Title slide")
    page.locator(".st-key-live-lines input[type=file]").set_input_files(PICTURE)
    expect(page.get_by_text("not keeping your pictures")).to_be_visible()
    press(page, "Save, print or send")
    with page.expect_download() as download:
        press(page, "Download the deck")
    assert len(file.read(download.value.path().read_bytes())[1]) == 1


def test_a_scene_that_was_explored_is_the_one_added_and_it_follows_its_slide(browse, settle):
    page = browse("/loss?z=3")
    page.goto(page.url.partition("/loss")[0] + EDITOR)
    press(page, "Present")
    press(page, "Contents")
    page.locator("dialog").get_by_text(outline.find("sigmoid").heading("en")).click()
    page.locator(f"{STAGE} input").press("End")
    shown = page.locator(f"{STAGE} .shown").inner_text()
    press(page, "Explore")
    page.get_by_role("button", name="Add to a deck").click()
    expect(page.locator(".deck-preview .shown")).to_have_text(shown)
    page.get_by_role("button", name="Add the scene").dblclick()
    expect(page.get_by_text("The scene is in")).to_be_visible()
    page.get_by_role("link", name="Back to the course").click()
    expect(page.locator(".where")).to_contain_text("/46")
    settle(page)
    for _ in range(3):
        page.keyboard.press("PageDown")
    assert position(page)[0].startswith("own-")
    expect(page.locator(f"{STAGE} .shown")).to_have_text(shown)


def test_long_words_shrink_to_fit_and_the_editor_says_when_they_cannot(browse):
    page = browse(EDITOR)
    press(page, "Add")
    press(page, "Text and a picture")
    page.get_by_label("Words", exact=True).fill("- a line\n" * 40)
    expect(page.locator(".too-long")).to_be_visible()
    page.get_by_label("Words", exact=True).fill("- a line\n" * 16)
    press(page, "Share")
    expect(page.locator(".too-long")).to_have_count(0)
    expect(page.locator(".deck-list [aria-current] .words li")).to_have_count(16)
    expect(page.get_by_role("dialog").get_by_test_id("stCode")).to_contain_text("deck=")


def test_a_second_press_on_a_slow_link_does_not_bring_back_what_the_first_one_changed(browse, settle):
    page = browse(f"{EDITOR}&step={NAMES[0]}", before=lambda page: slow_down(page, 1200))
    ours = [box(page, label).input_value() for label in ("Heading", "Notes")]
    for label in ("Notes", "Heading"):
        box(page, label).fill(f"My {label}")
    expect(row(page, NAMES[0])).to_contain_text("My Heading")
    settle(page)
    for _ in range(2):
        press(page, "Undo")
        page.wait_for_timeout(700)
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    assert [box(page, label).input_value() for label in ("Heading", "Notes")] == ours

    press(page, "Present")
    page.wait_for_timeout(700)
    press(page, "Share")
    expect(page.get_by_role("dialog")).to_be_visible()
    expect(page.locator(".lesson-player.slides")).to_be_visible()


def test_a_reload_straight_after_typing_loses_nothing_and_spares_another_tabs_later_words(browse, settle):
    page = browse(f"{EDITOR}&step={NAMES[0]}", before=slow)
    typed = {"Notes": "One,\ntwo.", "Heading": "Vừa gõ xong"}
    for label, text in typed.items():
        box(page, label).fill(text)
    page.reload()
    expect(row(page, NAMES[0])).to_contain_text(typed["Heading"])
    settle(page)

    other = page.context.new_page()
    other.goto(page.url)
    for label, text in typed.items():
        expect(box(other, label)).to_have_value(text)
    box(other, "Heading").fill("Later")
    expect(row(other, NAMES[0])).to_contain_text("Later")
    settle(other)
    page.reload()
    settle(page)
    expect(box(page, "Heading")).to_have_value("Later")

    box(page, "Heading").fill("Left behind")
    page.goto("about:blank")
    box(other, "Heading").fill("Latest")
    expect(row(other, NAMES[0])).to_contain_text("Latest")
    settle(other)
    page.goto(other.url)
    settle(page)
    expect(box(page, "Heading")).to_have_value("Latest")
