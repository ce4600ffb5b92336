"""A tap straight after typing, with no Enter between: the text counts, and so does the tap."""

from functools import partial

import pytest
from playwright.sync_api import expect

from benchmarks.rig import slow_down

MENU = "a[data-testid^=stTopNav]:visible"


@pytest.fixture(params=["finger", "mouse on a slow link"])
def typed_then(request, browse):
    """`typed_then(page → target)` types three logits, presses the target at once, and returns the page."""

    def act(target):
        finger = request.param == "finger"
        page = browse("/softmax", has_touch=finger, before=None if finger else lambda p: slow_down(p, 400))
        page.get_by_role("textbox").fill("5 4 3")
        target(page).tap() if finger else target(page).click()
        return page

    return act


def test_the_language_changes(typed_then):
    page = typed_then(lambda page: page.get_by_text("VI", exact=True))
    expect(page.get_by_role("button", name="Chia sẻ")).to_be_visible()
    expect(page.locator(".readout")).to_contain_text("0,6652")


def test_share_opens_on_what_was_typed(typed_then):
    page = typed_then(lambda page: page.get_by_role("button", name="Share"))
    expect(page.get_by_role("dialog")).to_contain_text("logits=5+4+3")


def test_an_example_offers_the_typed_work_back(typed_then, settle):
    page = typed_then(lambda page: page.get_by_role("button", name="Keep two classes"))
    page.get_by_role("button", name="Bring my work back").click()
    expect(page.get_by_role("textbox")).to_have_value("5, 4, 3")


def test_a_link_leaves_the_page_with_the_work_kept(typed_then, settle, follow):
    page = typed_then(lambda page: page.get_by_role("link", name="Exercise"))
    expect(page).to_have_title("Practice · Boundary Lab")
    settle(page)
    follow(page, "Softmax")
    expect(page.get_by_role("textbox")).to_have_value("5, 4, 3")


def test_what_was_typed_is_sent_before_a_tapped_link(browse):
    sent = []

    def listen(page):
        page.on("websocket", lambda socket: socket.on("framesent", lambda message: sent.append(message)))

    page = browse("/softmax", has_touch=True, before=listen)
    sent.clear()
    page.get_by_role("textbox").fill("5 4 3")
    page.get_by_role("link", name="Exercise").tap()
    expect(page).to_have_title("Practice · Boundary Lab")
    assert b"5 4 3" in sent[0]


def arrive_together(page, *presses):
    """As when Wi-Fi stalls: what these presses send reaches the server in one moment."""
    page.evaluate("""() => {
      const send = WebSocket.prototype.send;
      window.held = [];
      WebSocket.prototype.send = function (data) { held.push(send.bind(this, data.slice())); };
      window.release = () => { WebSocket.prototype.send = send; for (const sendOne of held) sendOne(); };
    }""")
    for press in presses:
        before = page.evaluate("held.length")
        press()
        page.wait_for_function("(before) => held.length > before", arg=before)
    page.evaluate("release()")


def test_a_press_counts_when_a_link_arrives_with_it(browse):
    page = browse("/room?lang=en")
    link = page.locator(MENU).get_by_text("Practice")
    arrive_together(page, page.get_by_role("button", name="Open a room").click, link.click)
    expect(page.get_by_role("button", name="Check")).to_be_visible()
    expect(page.get_by_role("button", name="0 joined")).to_be_visible()


def test_a_press_counts_when_a_switch_arrives_with_it(browse):
    page = browse("/practice?lang=en&seed=5")
    arrive_together(
        page, page.get_by_role("button", name="Next exercise").click, page.get_by_text("VI", exact=True).click
    )
    expect(page.get_by_role("button", name="Chia sẻ")).to_be_visible()
    expect(page.get_by_role("spinbutton")).to_have_value("6")


def test_the_last_of_several_changes_counts_when_a_link_arrives_with_them(browse, settle, follow):
    page = browse("/softmax?lang=en")
    box = page.get_by_role("textbox")

    def enter(text):
        box.fill(text)
        box.blur()

    link = page.locator(MENU).get_by_text("Room")
    arrive_together(page, partial(enter, "1 2"), partial(enter, "5 4 3"), link.click)
    expect(page.get_by_role("button", name="Open a room")).to_be_visible()
    settle(page)
    follow(page, "Softmax")
    expect(box).to_have_value("5, 4, 3")
