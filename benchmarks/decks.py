"""A lecturer's deck: how soon the editor answers, and how closely the projector follows the presenter."""

import io
import random
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter
from playwright.sync_api import Browser, Page, expect, sync_playwright

from benchmarks.rig import CHROMIUM, running, wait_until_idle
from ui.course.deck import file, limits, model, pictures
from ui.course.deck.model import Deck
from ui.steps import outline

ROUNDS = 10
# Both windows read one clock. The promise is kept at the frame after the player's picture is drawn.
ARRIVAL = """() => { window.arrival = new Promise((arrived) => {
  const player = boundaryLabPlayer;
  const watcher = new MutationObserver(async () => {
    watcher.disconnect();
    await player.drawn;
    requestAnimationFrame(() => setTimeout(() => arrived(Date.now())));
  });
  watcher.observe(player.root, { attributeFilter: ['data-step', 'data-stage'] });
}); }"""
PRESS = """() => {
  const now = Date.now();
  document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'PageDown', bubbles: true }));
  return now;
}"""


def photograph(seed: int) -> str:
    noise = Image.frombytes("RGB", (1600, 900), random.Random(seed).randbytes(3 * 1600 * 900))
    noise.filter(ImageFilter.GaussianBlur(2)).save(data := io.BytesIO(), "JPEG")
    return pictures.kept(data.getvalue())


def files() -> dict[str, str]:
    """Lesson 1, and a deck at the limits of slides and of pictures."""
    kept = {pictures.checksum(address): address for address in map(photograph, range(limits.MOST_PICTURES))}
    whole = [slide._replace(shown=True) for slide in model.steps(outline.everything())]
    names = [*kept, *[""] * (limits.MOST_SLIDES - len(whole) - len(kept))]
    own = [
        model.own("text", words=f"Slide {i}: $x^{{{i}}}$. " * 20, picture=name)
        for i, name in enumerate(names)
    ]
    return {
        "Lesson 1, 76 slides": file.write(Deck("Small", model.steps(outline.places("logistic"))), {}),
        "300 slides, 20 pictures": file.write(Deck("Large", (*whole, *own)), kept),
    }


def seconds(act: Callable[[], object]) -> float:
    start = time.perf_counter()
    act()
    return time.perf_counter() - start


def editor(page: Page, saved: Path) -> list[float]:
    rows, total = page.locator(".deck-list li[data-name]"), page.get_by_text("slides, about")

    def until(script: str, argument: object) -> None:
        page.wait_for_function(script, arg=argument)

    def open_file() -> None:
        page.locator(".st-key-uploader-deck input").set_input_files(saved)
        expect(page.get_by_label("Deck", exact=True)).to_have_value(saved.stem, timeout=60_000)

    def switch() -> None:
        before = total.inner_text()
        rows.nth(3).get_by_role("checkbox").dispatch_event("click")
        until("(old) => !document.querySelector('.st-key-deck-total').innerText.includes(old)", before)

    def take(i: int) -> None:
        rows.nth(i).locator(".take").dispatch_event("click")
        until("(name) => document.querySelector(`.deck-preview [data-step='${name}']`)", names[i])

    def reword(i: int) -> None:
        page.get_by_label("Words").fill(f"Reworded {i}.")
        page.keyboard.press("Control+Enter")
        until(
            "(said) => document.querySelector('.deck-preview').textContent.includes(said)", f"Reworded {i}."
        )

    def median(act: Callable[[int], None]) -> float:
        times = []
        for i in range(1, ROUNDS + 1):
            wait_until_idle(page)
            times.append(seconds(lambda: act(i)))  # noqa: B023
        return float(np.median(times))

    page.get_by_role("button", name="Decks").click()
    opening = seconds(open_file)
    names = rows.evaluate_all("(all) => all.map((row) => row.dataset.name)")
    return [opening, median(lambda i: switch()), median(take), median(reword)]


def following(projector: Page) -> float:
    projector.get_by_role("button", name="Present", exact=True).click()
    with projector.expect_popup() as popup:
        projector.get_by_role("button", name="Presenter view").click()
    presenter, times = popup.value, []
    for window in (projector, presenter):
        wait_until_idle(window)
    for _ in range(3 * ROUNDS):
        projector.wait_for_timeout(1200)  # both draw ahead, as they do while a lecturer speaks
        projector.evaluate(ARRIVAL)
        pressed = presenter.evaluate(PRESS)
        times.append((projector.evaluate("arrival") - pressed) / 1000)
    return float(np.percentile(times, 95))


def measure(browser: Browser, url: str) -> None:
    print(
        "| Deck | Open its file (s) | Switch | Take a slide | Reword | Projector follows, p95 |\n|---|"
        + "--:|" * 5
    )
    for name, text in files().items():
        with tempfile.TemporaryDirectory() as folder:
            saved = Path(folder, text.split("\n")[2].removeprefix("# ") + ".md")
            saved.write_text(text, "utf-8")
            page = browser.new_page(viewport={"width": 1366, "height": 768})
            page.goto(f"{url}/learn?view=plan&lang=en")
            wait_until_idle(page)
            cells = [*editor(page, saved), following(page)]
        print(f"| {name} | " + " | ".join(f"{cell:.2f}" for cell in cells) + " |", flush=True)
        page.context.close()


if __name__ == "__main__":
    with sync_playwright() as playwright, running() as server:
        measure(playwright.chromium.launch(executable_path=CHROMIUM), server.url)
