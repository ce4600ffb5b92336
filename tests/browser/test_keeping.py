"""A visitor's work outlives a reload, a lost connection and the server itself."""

import json

import pytest
from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from benchmarks.rig import STREAMLIT, running
from ui.lessons.regression.settings import Regression

ROWS = Regression.rows.encode(((1.0, 0), (2.0, 0), (7.0, 1)))
# Swallows what the page sends, as a connection does that has died without a word.
MUTE = "() => { window.speak = WebSocket.prototype.send; WebSocket.prototype.send = () => {}; }"
UNMUTE = "() => { WebSocket.prototype.send = window.speak; }"
LATEST_SOCKET = """window.WebSocket = class extends WebSocket {
  constructor(...given) { super(...given); window.socket = this; }
}"""


def type_logits(page, text):
    page.get_by_role("textbox").fill(text)
    page.get_by_role("textbox").press("Enter")


def port_of(server):
    return int(server.url.rpartition(":")[2])


def test_after_a_restart_the_page_is_back_and_the_first_action_counts(browse, settle, follow):
    with running() as first:
        page = browse(f"{first.url}/regression?rows={ROWS}")
        follow(page, "Softmax")
        type_logits(page, "3, 1")
        expect(page.locator(".readout")).to_contain_text("0.8808")
        page.get_by_text("VI", exact=True).click()  # a whole run, after which Streamlit would not rerun
        settle(page)
    expect(page.get_by_test_id("stMainBlockContainer")).to_have_attribute("inert", "")
    with running(port=port_of(first)):
        type_logits(page, "9; 8")
        expect(page.locator(".readout")).to_contain_text("0,7311")
        follow(page, "Đường thẳng")
        assert f"rows={ROWS}" in page.url


def test_after_a_sleep_that_outlasts_the_session_the_first_action_counts(browse, settle, fresh_server):
    with fresh_server([*STREAMLIT, "app.py", "--server.disconnectedSessionTTL=1"]) as url:
        page = browse(f"{url}/softmax?temperature=2", before=lambda page: page.add_init_script(LATEST_SOCKET))
        session = page.evaluate("boundaryLabRestorer.session")
        page.context.set_offline(True)
        page.evaluate("socket.close()")  # going offline leaves an open one alone
        expect(page.get_by_test_id("stMainBlockContainer")).to_have_attribute("inert", "")
        page.wait_for_timeout(3000)
        page.context.set_offline(False)
        expect(page.get_by_test_id("stMainBlockContainer")).not_to_have_attribute("inert", "")
        type_logits(page, "9, 7")
        expect(page.locator(".readout")).to_contain_text("0.7311")
        assert page.evaluate("boundaryLabRestorer.session") != session


def test_what_was_typed_into_a_dead_connection_counts(browse, settle):
    with running() as first:
        page = browse(f"{first.url}/softmax?temperature=2")
        page.evaluate(MUTE)
        type_logits(page, "9, 7")
        page.wait_for_timeout(100)  # Streamlit sends in a later task
    page.evaluate(UNMUTE)
    with running(port=port_of(first)):
        expect(page.locator(".readout")).to_contain_text("0.7311")
        expect(page.get_by_role("textbox")).to_have_value("9, 7")


def test_a_reload_keeps_every_page_the_theme_and_half_typed_text(browse, settle, follow):
    page = browse(f"/regression?rows={ROWS}")
    page.get_by_test_id("stMainMenu").get_by_role("button").click()
    page.get_by_test_id("stMainMenuItem-theme-Dark").click()
    page.keyboard.press("Escape")
    follow(page, "Softmax")
    type_logits(page, "4, oops")
    expect(page.get_by_test_id("stAlert")).to_be_visible()
    settle(page)
    page.reload()
    settle(page)
    expect(page.get_by_test_id("stApp")).to_have_css("color-scheme", "dark")
    expect(page.get_by_role("textbox")).to_have_value("4, oops")
    follow(page, "Line")
    assert f"rows={ROWS}" in page.url


def test_a_link_shows_exactly_its_scene_and_sets_work_aside(browse, server, settle):
    page = browse("/softmax?temperature=3")
    type_logits(page, "3, 1")
    settle(page)
    page.goto(f"{server}/softmax?v=1&lang=en&logits=5+5")
    settle(page)
    assert page.url.endswith("?v=1&lang=en&logits=5+5")
    page.get_by_role("button", name="Bring my work back").click()
    expect(page.get_by_role("textbox")).to_have_value("3, 1")
    expect(page.locator(".shown")).to_have_text("3")
    expect(page.get_by_role("button", name="Bring my work back")).to_have_count(0)


def test_two_tabs_do_not_undo_each_other(browse, server, settle):
    first = browse("/loss?z=3")
    second = first.context.new_page()
    second.goto(f"{server}/softmax?temperature=2")
    settle(second)
    first.get_by_role("slider").press("ArrowRight")
    settle(first)
    texts = json.loads(first.evaluate("localStorage['boundary-lab']"))["texts"]
    assert (texts["loss-z"], texts["softmax-temperature"]) == ("3.25", "2")


def test_an_older_tab_takes_in_a_newer_ones_work_and_keeps_its_own_scene(browse, server, settle, follow):
    older = browse("/softmax")
    type_logits(older, "9, 8")
    settle(older)
    newer = older.context.new_page()
    newer.goto(f"{server}/regression?rows={ROWS}")
    settle(newer)
    follow(newer, "Softmax")
    type_logits(newer, "5, 4, 3")
    settle(newer)
    newer.close()
    older.evaluate("dispatchEvent(new Event('focus'))")
    expect(older.get_by_role("button", name="Bring my work back")).to_be_visible()
    for logits in ("9, 8", "5, 4, 3", "9, 8"):
        expect(older.get_by_role("textbox")).to_have_value(logits)
        settle(older)
        older.get_by_role("button", name="Bring my work back").click()
    settle(older)
    follow(older, "Line")
    assert f"rows={ROWS}" in older.url


def test_start_afresh_forgets_everything(browse, settle, follow):
    page = browse(f"/regression?rows={ROWS}")
    follow(page, "Softmax")
    type_logits(page, "3, 1")
    settle(page)
    page.get_by_role("button", name="Start afresh").click()
    with page.expect_navigation(wait_until="load"):
        page.get_by_role("button", name="Erase everything").click()
    expect(page.get_by_role("textbox")).to_have_value("2, 1, 0.1")
    follow(page, "Line")
    assert "rows=" not in page.url
    assert page.evaluate("localStorage['boundary-lab']") is None


def test_the_phrase_never_reaches_the_browsers_storage(browse, settle):
    page = browse("/practice?view=sheets&variants=7")
    page.locator("input[type=password], input[type=text]").first.fill("twelve green herons")
    page.keyboard.press("Enter")
    settle(page)
    assert json.loads(page.evaluate("localStorage['boundary-lab']"))["texts"] == {
        "practice-view": "sheets",
        "practice-variants": "7",
    }


@pytest.mark.parametrize(
    ("item", "shown"),
    [
        ('{"version":1,"texts":{"loss-z":"3"}}', "3"),  # format 1: never edit this
        ('{"version":1,"texts":{"loss-z":"99","loss-set_aside":"?","loss-y":7}}', "-6"),
        ('{"version":2,"texts":{"loss-z":"3"}}', "-6"),
        ("{cut sh", "-6"),
    ],
)
def test_whatever_the_browser_has_kept_the_page_opens(browse, item, shown):
    page = browse(
        "/loss", before=lambda page: page.add_init_script(f"localStorage['boundary-lab'] = {item!r}")
    )
    expect(page.locator(".shown")).to_have_text(shown)


def test_a_scene_file_brings_its_language_and_a_damaged_one_changes_nothing(browse, settle):
    page = browse("/softmax?temperature=3")
    before = page.url
    page.get_by_role("button", name="Share").click()
    for z in ("99", "3"):
        scene = json.dumps({"boundary_lab_scene": "loss", "query": {"v": "1", "lang": "vi", "z": z}})
        file = {"name": "scene.json", "mimeType": "application/json", "buffer": scene.encode()}
        page.get_by_role("dialog").locator("input[type=file]").set_input_files(file)
        if z == "99":
            expect(page.get_by_text("Nothing was changed")).to_be_visible()
            settle(page)
            assert page.url == before
    expect(page.locator("h1")).to_contain_text("Vì sao")
    expect(page.locator(".shown")).to_have_text("3")


def test_a_reply_that_names_a_dropped_message_reloads_the_page_with_its_work(browse, settle):
    lines = []

    def listen(page):
        page.route_web_socket("**/stream", lambda line: (line.connect_to_server(), lines.append(line)))

    page = browse("/softmax", before=listen)
    type_logits(page, "5 4 3")
    expect(page.locator(".readout")).to_contain_text("0.6652")
    settle(page)
    with page.expect_event("load"):
        lines[0].send(ForwardMsg(ref_hash="dropped").SerializeToString())
    expect(page.locator(".readout")).to_contain_text("0.6652")
