import os
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.rig import CHROMIUM, running, wait_until_idle

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def chromium():
    if not CHROMIUM:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture(scope="session")
def server(chromium):
    with running() as started:
        yield started.url


@pytest.fixture
def fresh_server(chromium):
    """`with fresh_server() as url:` for a server that nobody has visited."""

    @contextmanager
    def start(*args, **options):
        with running(*args, **options) as started:
            yield started.url

    return start


@pytest.fixture(scope="session")
def settle():
    """`settle(page)` waits until the app is idle, and checks that it shows no traceback."""

    def wait(page):
        wait_until_idle(page)
        expect(page.get_by_test_id("stException")).to_have_count(0)

    return wait


@pytest.fixture(scope="session")
def follow(settle):
    """`follow(page, "Loss")` goes to a page by the menu, wherever in it the page stands."""

    def go(page, name):
        link = page.locator("a[data-testid^=stTopNav]:visible").get_by_text(name, exact=True)
        if not link.count():
            page.locator("[data-testid=stTopNavSection]:visible").click()
        link.click()
        expect(page).to_have_title(f"{name} · Boundary Lab")
        settle(page)

    return go


@pytest.fixture
def browse(chromium, server, settle):
    """`browse("/loss?lang=vi", phone=True)` is a Playwright page, loaded. Other options go to its context."""
    contexts, errors = [], []

    def open_page(path, phone=False, before=None, **options):
        size = {"width": 390, "height": 844} if phone else {"width": 1366, "height": 768}
        options = {"viewport": size, "has_touch": phone, "locale": "en-US"} | options
        contexts.append(chromium.new_context(**options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        if before:
            before(page)
        page.goto(path if path.startswith("http") else server + path)
        settle(page)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors
