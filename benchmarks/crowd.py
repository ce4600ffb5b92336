"""A class of 60 on one server: each visitor changes a control every 3 seconds."""

import argparse
import asyncio
import itertools
import time

import numpy as np
import psutil

from benchmarks.rig import Server, running
from benchmarks.visitor import LESSONS, SECOND_CONTROLS, Reply, arriving

VISITORS, PAUSE = 60, 3


async def student(url: str, number: int, seconds: float, seed: int) -> list[Reply]:
    """Two changes in three are to the page's main control. Half the class reads Vietnamese."""
    page, language = LESSONS[number % len(LESSONS)], ("vi", "en")[number // len(LESSONS) % 2]
    await asyncio.sleep(PAUSE * number / VISITORS)
    start = time.monotonic()
    async with arriving(url, page, f"lang={language}", seed) as visitor:
        assert not (await visitor.run()).errors
        replies = []
        for turn in range(1, int(seconds / PAUSE) + 1):
            await asyncio.sleep(start + turn * PAUSE + visitor.rng.uniform(-1, 1) - time.monotonic())
            second = visitor.rng.random() < 1 / 3 or not visitor.find()
            replies.append(await visitor.change(SECOND_CONTROLS[page] if second else ""))
        return replies


async def forester(url: str, grown: list[Reply]) -> None:
    """Grows one new forest of 500 trees after another."""
    for seed in itertools.count(1):
        async with arriving(url, "forest", f"view=big&data=breast_cancer&grown=500&seed={seed}") as visitor:
            grown.append(await visitor.run())


async def lecture(server: Server, name: str, seconds: float, seed: int, with_forester: bool = False) -> None:
    grown: list[Reply] = []
    extra = asyncio.create_task(forester(server.url, grown) if with_forester else asyncio.sleep(0))
    room = asyncio.gather(*(student(server.url, n, seconds, seed * VISITORS + n) for n in range(VISITORS)))
    peak = 0
    while not room.done():
        peak = max(peak, psutil.Process(server.pid).memory_info().rss)
        await asyncio.sleep(0.5)
    extra.cancel()
    replies = [reply for own in room.result() for reply in own]
    p50, p95, worst = np.percentile([1000 * reply.seconds for reply in replies], [50, 95, 100])
    errors = sum(reply.errors for reply in replies + grown)
    name += f" ({len(grown)} grown)" * with_forester
    print(
        f"| {name} | {len(replies)} | {p50:.0f} | {p95:.0f} | {worst:.0f} | {errors} | {peak / 1e6:.0f} |",
        flush=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1, help="10 shows whether memory levels off")
    parser.add_argument("--seconds", type=float, default=120)
    options = parser.parse_args()
    print("\n| Run | Changes | Median (ms) | p95 (ms) | Worst (ms) | Errors | Peak memory (MB) |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    with running() as server:
        for run in range(1, options.runs + 1):
            asyncio.run(lecture(server, str(run), options.seconds, run))
        asyncio.run(lecture(server, "with 500-tree forests", options.seconds / 2, 0, with_forester=True))
