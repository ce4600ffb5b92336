"""Time and memory of reading a table: `python -m benchmarks.tables`. `--limits` adds the largest files.

Each reading runs in a fresh process. Time is processor time, and memory the rise in resident size; both
include the process that parses a workbook.
"""

import io
import os
import sys
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from multiprocessing import get_context

import numpy as np
import pandas as pd
import psutil
import pyarrow

from core.tables import TableError, estimate, read_table
from core.tables.limits import MEGABYTE
from core.tables.spreadsheet import write_xlsx

SIZES = (10_000, 100_000)
FORMATS = ("CSV", "CSV, semicolons and decimal commas", "XLSX")


def students(rows: int) -> pd.DataFrame:
    """Ten columns: an id, a name, two categories and six measurements."""
    rng = np.random.default_rng(0)
    return pd.DataFrame(
        {
            "id": np.arange(rows),
            "Họ tên": [f"Sinh viên {row}" for row in range(rows)],
            "Quê": rng.choice(["Hà Nội", "Huế", "Đà Nẵng"], rows),
            **{f"x{column}": rng.normal(50, 20, rows).round(4) for column in range(6)},
            "Kết quả": rng.choice(["Đậu", "Rớt"], rows),
        }
    )


def essays(megabytes: int) -> pd.DataFrame:
    """Two numbers and a text of about 2,000 bytes in each row."""
    rng, rows = np.random.default_rng(0), megabytes * MEGABYTE // 2000
    words = np.array(["học", "máy", "phân", "loại", "dữ", "liệu", "tree", "👍"], dtype=object)
    texts = [" ".join(rng.choice(words, 368)) for _ in range(rows)]
    return pd.DataFrame({"x": rng.random(rows).round(4), "essay": texts, "y": rng.integers(2, size=rows)})


def saved(frame: pd.DataFrame, form: str) -> bytes:
    if form == "XLSX":
        return write_xlsx({"Sheet": [list(frame), *frame.itertuples(index=False)]})
    file = io.BytesIO()
    frame.to_csv(file, index=False, **({} if form == "CSV" else {"sep": ";", "decimal": ","}))
    return file.getvalue()


def measure(data: bytes) -> tuple[float, float, float]:
    """Seconds, then megabytes at the peak and at the end, after a small reading has loaded the libraries."""
    pyarrow.set_memory_pool(pyarrow.system_memory_pool())  # as the server does
    read_table(saved(students(20), "CSV"), "")
    process, done = psutil.Process(), threading.Event()
    sizes, own = [process.memory_info().rss], process.cmdline()

    def watch() -> None:
        while not done.wait(0.02):
            with suppress(psutil.Error):
                children = [child for child in process.children() if child.cmdline() != own]
                sizes.append(sum(one.memory_info().rss for one in (process, *children)))

    def seconds() -> float:
        return time.thread_time() + os.times().children_user + os.times().children_system

    threading.Thread(target=watch, daemon=True).start()
    start, kept = seconds(), []
    with suppress(TableError):
        kept.append(read_table(data, ""))
    done.set()
    end = process.memory_info().rss
    return seconds() - start, (max(*sizes, end) - sizes[0]) / MEGABYTE, (end - sizes[0]) / MEGABYTE


def report(name: str, data: bytes) -> None:
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as fresh:
        seconds, peak, held = fresh.submit(measure, data).result()
    expected = " / ".join(f"{size / MEGABYTE:.0f}" for size in estimate(data))
    print(f"| {name} | {len(data) / MEGABYTE:.1f} | {seconds:.2f} | {peak:.0f} / {held:.0f} | {expected} |")


def main() -> None:
    print("| File | MB | Time, s | Peak / after, MB | Estimate, MB |\n|---|--:|--:|--:|--:|")
    for form in FORMATS:
        for rows in SIZES:
            report(f"{form}, {rows:,} × 10", saved(students(rows), form))
    if "--limits" in sys.argv:
        report("CSV, 500,000 × 10", saved(students(500_000), "CSV"))
        report("CSV of long text", saved(essays(45), "CSV"))
        report("One line, refused", b"1," * (24 * MEGABYTE))


if __name__ == "__main__":
    main()
