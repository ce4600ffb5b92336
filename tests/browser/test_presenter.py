"""The presenter's window beside the projector's."""

import pytest
from playwright.sync_api import expect

from benchmarks.rig import slow_down
from tests.browser.player import STAGE
from ui.course import export
from ui.course.deck import model, slides
from ui.course.deck.model import Deck, Slide

DECK = Deck(
    "Week 3",
    (
        Slide("title", "own-1", heading="Welcome", notes="Whisper", minutes=5),
        Slide("step", "logit"),
        Slide(
            "question",
            "own-2",
            words="What is $\\sigma(0)$?",
            options=("Nought", "Half"),
            right=1,
            answer="Evens.",
        ),
        Slide("question", "own-3", words="Quick?", options=("Yes", "No"), right=0, seconds=4),
        Slide("text", "own-4", heading="Goodbye"),
    ),
)
LINK = f"/learn?lang=en&projector=1&deck={model.encode(DECK)}"


def open_presenter(projector):
    with projector.expect_popup() as popup:
        projector.get_by_role("button", name="Presenter view").click()
    projector.mouse.move(600, 300)
    expect(popup.value.locator(".presenter .alone")).to_be_hidden()
    expect(popup.value.locator(".presenter .miniature h1")).to_be_attached()
    return popup.value


def both_show(windows, step, stage=0):
    for window in windows:
        expect(
            window.locator(f".lesson-player {STAGE}[data-step='{step}'][data-stage='{stage}']")
        ).to_be_visible()


@pytest.mark.parametrize("where", ["app", "file"])
def test_either_window_takes_the_clicker_and_a_reload(browse, offline, serious_faults, tmp_path, where):
    (tmp_path / "deck.html").write_text(export.page(slides.lesson(DECK, "en")), "utf-8")
    projector = (
        browse(LINK) if where == "app" else offline((tmp_path / "deck.html").as_uri() + "?projector=1")
    )
    windows = projector, (presenter := open_presenter(projector))
    expect(presenter.locator(".notes")).to_have_text("Whisper")
    expect(presenter.locator(".miniature h1")).to_contain_text("logarithm of the odds")
    expect(projector.locator(".bar")).to_have_css("opacity", "0")
    assert "Whisper" not in projector.locator("body").inner_text() and serious_faults(presenter) == []

    presenter.keyboard.press("PageDown")
    both_show(windows, "logit")
    expect(presenter.locator(".pace")).to_have_text("5 min ahead")
    presenter.locator(f"{STAGE} input").press("End")
    expect(projector.locator(f"{STAGE} .shown")).to_have_text(
        presenter.locator(f"{STAGE} .shown").inner_text()
    )
    projector.keyboard.press("PageDown")
    both_show(windows, "own-2")

    projector.reload(wait_until="commit")
    presenter.keyboard.press("PageDown")
    both_show(windows, "own-2", 1)
    presenter.reload(wait_until="commit")
    projector.keyboard.press("PageDown")
    both_show(windows, "own-3")
    expect(presenter.locator(".pace")).to_contain_text("ahead")

    presenter.keyboard.press("b")
    expect(projector.locator("html")).to_have_attribute("data-blank", "")
    projector.reload()
    expect(projector.locator("html")).to_have_attribute("data-blank", "")
    projector.keyboard.press("PageDown")
    expect(presenter.get_by_role("button", name="Blank the screen")).to_be_visible()
    both_show(windows, "own-3")
    presenter.close(run_before_unload=True)
    expect(projector.locator(".bar")).to_have_css("opacity", "1")


def test_the_room_is_run_from_either_window(browse, server, settle):
    projector = browse("/room?lang=en")
    projector.get_by_role("button", name="Open a room").click()
    phone = browse(projector.locator(".room-invitation .link").inner_text(), phone=True)
    projector.goto(server + LINK + "&step=own-2")
    windows = projector, (presenter := open_presenter(projector))
    panel = presenter.locator(".st-key-room-presenter")
    expect(panel).to_contain_text("1 joined")
    settle(presenter)

    presenter.keyboard.press("PageDown")
    phone.get_by_text("Half").tap()
    expect(panel).to_contain_text("100% (1)")
    expect(projector.locator(".room-count")).to_contain_text("1 of 1")
    assert (
        "✓" not in projector.locator("body").inner_text()
        and "Evens" not in phone.locator("body").inner_text()
    )
    projector.keyboard.press("PageDown")
    expect(panel.get_by_role("button", name="Reveal the right answer")).to_be_visible()
    presenter.keyboard.press("PageDown")
    expect(phone.get_by_text("Right. Evens.")).to_be_visible()
    expect(projector.get_by_text("Evens.")).to_be_visible()
    presenter.keyboard.press("PageDown")
    both_show(windows, "own-2", 1)

    presenter.keyboard.press("PageDown")
    both_show(windows, "own-3")
    settle(projector)
    projector.keyboard.press("PageDown")
    expect(phone.get_by_text("You have 4 seconds")).to_be_visible()
    expect(phone.get_by_text("The question is closed")).to_be_visible()
    projector.reload()
    projector.get_by_role("button", name="Reveal the right answer").click()
    for window in windows:  # until a window shows the answer, its clicker only asks for it again
        expect(window.get_by_role("button", name="Back to the slides")).to_be_visible()
    projector.keyboard.press("PageDown")
    both_show(windows, "own-3", 1)
    presenter.keyboard.press("PageDown")
    both_show(windows, "own-4")


def test_the_presenter_brings_the_projector_back_from_explore_and_follows_it_to_another_lesson(
    browse, settle
):
    projector = browse(LINK + "&step=logit")
    windows = projector, (presenter := open_presenter(projector))
    projector.get_by_role("button", name="Explore").click()
    expect(projector.locator("h1:visible")).to_contain_text("cross-entropy")
    settle(projector)
    presenter.keyboard.press("PageDown")
    both_show(windows, "own-2")
    projector.get_by_role("button", name="Contents").click()
    projector.get_by_role("button", name="2. Random Forest").click()
    expect(presenter.locator(".where")).to_contain_text("2. Random Forest")
    presenter.keyboard.press("PageDown")
    expect(projector.locator(".where")).to_have_text(presenter.locator(".where").inner_text())


@pytest.mark.parametrize(
    "presses",
    [
        "press(); setTimeout(press, 700)",
        "press(); setTimeout(press, 15)",
        "rest(); press()",
        "press(); rest()",
    ],
)
def test_the_way_back_to_the_slides_holds_whatever_else_is_sent_with_it(browse, server, settle, presses):
    page = browse("/room?lang=en", before=lambda page: slow_down(page, 1200))
    page.get_by_role("button", name="Open a room").click()
    expect(page.locator(".room-invitation")).to_be_visible()
    page.goto(server + "/learn?lang=en&projector=1&step=far-point")
    for name in ("Ask the room", "Close and show the answers", "Reveal the right answer"):
        page.get_by_role("button", name=name).click()
    expect(page.locator(".one-picture")).to_be_visible()
    settle(page)
    page.evaluate(f"""() => {{
      const press = () => document.querySelector('.st-key-room-done-next button').click();
      const rest = () => dispatchEvent(new CustomEvent('boundary-lab-slide', {{ detail: boundaryLabSlide }}));
      {presses};
    }}""")
    page.wait_for_timeout(3000)
    settle(page)
    both_show([page], "far-point", 1)


def test_a_link_and_the_back_button_lead_to_a_page_that_the_server_has_just_left(browse, settle, follow):
    page = browse("/room?lang=en")
    page.get_by_role("button", name="Open a room").click()
    follow(page, "Practice")
    for return_to_it in (lambda: follow(page, "Practice"), page.go_back):
        page.get_by_role("button", name="joined").click()
        expect(page).to_have_title("Room · Boundary Lab")
        settle(page)
        return_to_it()
        expect(page.get_by_role("button", name="Check")).to_be_visible()
        settle(page)
