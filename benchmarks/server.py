"""Server time and bytes for one interaction on each page's default view, beside a bare Streamlit page."""

import asyncio
from statistics import median

from benchmarks.rig import STREAMLIT, running
from benchmarks.visitor import LESSONS, SECOND_CONTROLS, arriving

REPEATS = 40


async def measure(app: str, bare: str) -> None:
    print("\n| Page | Control | Time (ms) | Bare page (ms) | Ratio | Most sent (kB) |")
    print("|---|---|--:|--:|--:|--:|")
    for page in LESSONS:
        for label, key in (("main", ""), ("second", SECOND_CONTROLS[page])):
            async with arriving(app, page) as visitor, arriving(bare, "") as yardstick:
                await visitor.run()
                await yardstick.run()
                pairs = [(await visitor.change(key), await yardstick.change()) for _ in range(REPEATS)]
            assert not any(reply.errors for reply, _ in pairs)
            ours, theirs = (1000 * median(pair[side].seconds for pair in pairs) for side in (0, 1))
            most = max(reply.bytes for reply, _ in pairs) / 1000
            print(f"| `{page}` | {label} | {ours:.0f} | {theirs:.0f} | {ours / theirs:.1f} | {most:.0f} |")


if __name__ == "__main__":
    with running() as app, running([*STREAMLIT, "benchmarks/bare_page.py"]) as bare:
        asyncio.run(measure(app.url, bare.url))
