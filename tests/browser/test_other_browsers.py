"""The board, painting and the scrubber in Firefox and WebKit, as Debian ships them.

Playwright drives only its own builds of these two, so this file speaks WebDriver to them itself.
"""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from urllib.parse import parse_qs, urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import numpy as np
import pytest
from websockets.sync.client import connect

from core.cases.point_sets import LESSON
from core.logistic import train_logistic
from ui.lessons.canvas import settings

PATIENCE = 90  # seconds
WINDOW = {"width": 800, "height": 900}  # too narrow for the painting canvas at its own size
BOARD = "document.querySelector('.board').board"
IDLE = """document.querySelector('[data-testid=stApp]').dataset.testScriptState === 'notRunning'
  && document.fonts.status === 'loaded'
  && !document.querySelector('.ahead, [data-testid*=keleton], [data-testid=stMainBlockContainer][inert]')"""


def until(ask):
    """The first true answer."""
    deadline = time.monotonic() + PATIENCE
    while not (answer := ask()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return answer


@contextmanager
def started(program, *arguments, **options):
    """The program, which is stopped afterwards with all that it has started."""
    if not shutil.which(program):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"there is no {program} on PATH")
    with subprocess.Popen([program, *arguments], start_new_session=True, text=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


class Browser:
    def __init__(self, go, evaluate, act):
        self.go, self._evaluate, self._act = go, evaluate, act

    def value(self, expression):
        """None while the page lacks what it names."""
        guarded = f"(() => {{ try {{ return {expression}; }} catch {{}} }})()"
        return json.loads(self._evaluate(f"JSON.stringify({guarded} ?? null)"))

    def wait(self, expression):
        return until(lambda: self.value(expression))

    def steady(self, expression):
        """A place on the screen, once the page is drawn and it has stopped moving."""
        seen = [None]

        def same_again():
            seen.append(self.value(f"{IDLE} && {expression}"))
            return len(seen) > 3 and seen[-3:] == [seen[-1]] * 3 and seen[-1]

        return until(same_again)

    def spot(self, x1, x2):
        corner = f"{BOARD}.canvas.getBoundingClientRect()['xy'[axis]]"
        return self.steady(f"{BOARD}.picture.toScreen([{x1}, {x2}]).map((at, axis) => at + {corner})")

    def mouse(self, *steps):
        """Each step is a place to move to, or "Down" or "Up"."""
        actions = [
            {"type": f"pointer{step}", "button": 0}
            if isinstance(step, str)
            else {"type": "pointerMove", "x": round(step[0]), "y": round(step[1])}
            for step in steps
        ]
        self._act([{"type": "pointer", "id": "mouse", "actions": actions}])

    def setting(self, name):
        return until(lambda: parse_qs(urlsplit(self.value("location.href")).query).get(name))[0]


@contextmanager
def firefox(folder):
    log = folder / "log"
    arguments = "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port=0"
    home = os.environ | {"HOME": str(folder)}
    (folder / "user.js").write_text('user_pref("network.proxy.type", 0);')
    with log.open("w") as output, started("firefox-esr", *arguments, stdout=output, stderr=output, env=home):
        address = until(lambda: re.search(r"(ws://\S+)\n", log.read_text()))[1]
        with connect(f"{address}/session", proxy=None, open_timeout=PATIENCE, ping_interval=None) as line:

            def call(method, **params):
                line.send(json.dumps({"id": 1, "method": method, "params": params}))
                reply = json.loads(line.recv(PATIENCE))
                assert reply["type"] == "success", reply
                return reply["result"]

            def evaluate(expression):
                reply = call("script.evaluate", expression=expression, target=tab, awaitPromise=False)
                return reply["result"]["value"]

            call("session.new", capabilities={})
            tab = {"context": call("browsingContext.create", type="tab")["context"]}
            call("browsingContext.setViewport", viewport=WINDOW, **tab)
            yield Browser(
                lambda url: call("browsingContext.navigate", url=url, wait="complete", **tab),
                evaluate,
                lambda actions: call("input.performActions", actions=actions, **tab),
            )


@contextmanager
def webkit(folder):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]

    def listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    def call(path, **body):
        request = Request(f"http://127.0.0.1:{port}/session{path}", json.dumps(body).encode())
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as reply:
            return json.load(reply)["value"]

    with started("Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", stdout=subprocess.PIPE) as screen:
        display = {"DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": str(folder)}
        plain = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        with started("WebKitWebDriver", f"--port={port}", env=display | plain):
            until(listening)
            session = "/" + call("", capabilities={"alwaysMatch": {}})["sessionId"]
            call(f"{session}/window/rect", **WINDOW)
            yield Browser(
                lambda url: call(f"{session}/url", url=url),
                lambda expression: call(f"{session}/execute/sync", script=f"return {expression}", args=[]),
                lambda actions: call(f"{session}/actions", actions=actions),
            )


@pytest.fixture(scope="module", params=[firefox, webkit])
def other(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as browser:
        yield browser


def test_a_point_is_added_and_dragged(other, server):
    other.go(f"{server}/canvas?v=1&lang=en")
    other.mouse(other.spot(9, 9.5), "Down", "Up")
    other.mouse(other.spot(2, 2), "Down", other.spot(3, 1), other.spot(5, 1), "Up")
    other.wait(f"{BOARD}.data.points[0][0] > 4 && {IDLE}")
    points = np.array(settings.points.decode(other.setting("points")))
    assert points == pytest.approx(np.array([(5, 1, 0), *LESSON[1:], (9, 9.5, 0)]), abs=0.1)
    w1 = train_logistic(points[:, :2], points[:, 2]).weights[0]
    assert other.value("document.querySelector('[data-live=w1]').textContent") == f"{w1:.4f}"


def test_a_stroke_lands_where_it_was_painted(other, server):
    other.go(f"{server}/canvas?v=1&lang=en&view=paint")
    other.wait("Boolean(document.querySelector('[data-dressed]').shadowRoot.querySelector('.upper-canvas'))")
    other.mouse(other.spot(7, 2), "Down", other.spot(8, 2), other.spot(9, 2), "Up")
    painted = np.array(settings.points.decode(other.setting("points"))[len(LESSON) :])
    assert painted[[0, -1]] == pytest.approx(np.array([(7, 2, 0), (9, 2, 0)]), abs=0.1)


def test_the_scrubber_moves_its_chart_while_held(other, server):
    other.go(f"{server}/canvas?v=1&lang=en&view=replay")
    marker = "document.querySelector('.js-plotly-plot').data.at(-1).x[0]"
    other.wait(f"{marker} === 0")
    box = other.steady("document.querySelector('.scrubber input').getBoundingClientRect()")
    middle = box["y"] + box["height"] / 2
    other.mouse((box["x"] + 12, middle), "Down", (box["x"] + 60, middle), (box["right"] - 2, middle))
    other.wait(f"{marker} === 400")
    assert "step=" not in other.value("location.href")
    other.mouse("Up")
    assert other.setting("step") == "400"
