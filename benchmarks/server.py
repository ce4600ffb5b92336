"""Server time and bytes for one interaction on each page's default view, beside a bare Streamlit page.

Time is the CPU time of the server: waiting time on loopback is mostly the delayed acknowledgements of TCP.
"""

import asyncio

import psutil

from benchmarks.rig import STREAMLIT, Server, running
from benchmarks.visitor import LESSONS, SECOND_CONTROLS, arriving

REPEATS = 100


async def measure(app: Server, bare: Server, page: str, key: str) -> str:
    def spent() -> list[float]:
        return [sum(psutil.Process(server.pid).cpu_times()[:2]) for server in (app, bare)]

    async with arriving(app.url, page) as visitor, arriving(bare.url, "") as yardstick:
        await visitor.run()
        await yardstick.run()
        before, replies = spent(), []
        for _ in range(REPEATS):
            replies.append(await visitor.change(key))
            await yardstick.change()
        ours, theirs = (1000 * (end - start) / REPEATS for start, end in zip(before, spent(), strict=True))
    assert not any(reply.errors for reply in replies)
    most = max(reply.bytes for reply in replies) / 1000
    return f"{ours:.0f} | {theirs:.0f} | {ours / theirs:.1f} | {most:.0f}"


if __name__ == "__main__":
    print("\n| Page | Control | Time (ms) | Bare page (ms) | Ratio | Most sent (kB) |")
    print("|---|---|--:|--:|--:|--:|")
    with running() as app, running([*STREAMLIT, "benchmarks/bare_page.py"]) as bare:
        for page in LESSONS:
            for label, key in (("main", ""), ("second", SECOND_CONTROLS[page]), ("whole page", "-lang-")):
                print(f"| `{page}` | {label} | {asyncio.run(measure(app, bare, page, key))} |", flush=True)
