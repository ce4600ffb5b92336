import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parents[2]
expect.set_options(timeout=30_000)


@contextmanager
def running(command=(sys.executable, "-m", "streamlit", "run", "app.py"), cwd=ROOT):
    """A fresh server on loopback, as its URL."""
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    flags = [f"--server.port={port}", "--server.address=127.0.0.1", "--server.headless=true"]
    process = subprocess.Popen([*command, *flags], cwd=cwd, stdout=subprocess.DEVNULL)
    try:
        for _ in range(600):
            try:
                build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/_stcore/health").close()
                break
            except OSError:
                assert process.poll() is None, "the server stopped"
                time.sleep(0.1)
        yield f"http://127.0.0.1:{port}"
    finally:
        process.kill()
        process.wait()


@pytest.fixture(scope="session")
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="session")
def server(chromium):
    with running() as url:
        yield url


@pytest.fixture
def fresh_server(chromium):
    """`with fresh_server() as url:` for a server that nobody has visited."""
    return running


@pytest.fixture(scope="session")
def settle():
    """`settle(page)` waits until the app has drawn everything and stayed idle for a moment."""

    def wait(page):
        page.wait_for_selector("h1", timeout=60_000)
        page.evaluate("window.idleSince = performance.now()")
        page.wait_for_function(
            """() => {
              const state = document.querySelector('[data-testid=stApp]').dataset.testScriptState;
              const loading = '[data-testid=stSkeleton], [data-testid=stPlotlyChart]:not(:has(.main-svg))';
              const busy = state !== 'notRunning' || document.querySelector(loading);
              if (busy) window.idleSince = performance.now();
              return performance.now() - window.idleSince > 500;
            }""",
            timeout=120_000,
        )
        expect(page.get_by_test_id("stException")).to_have_count(0)

    return wait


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
