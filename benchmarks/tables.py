"""Time and memory of reading a table, at 10,000 and at 100,000 rows: `python -m benchmarks.tables`.

Each reading runs in a fresh process. Time is processor time; memory is the peak rise in resident size.
"""

import io
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import numpy as np
import pandas as pd
import psutil

from core.tables import read_table
from core.tables.limits import MEGABYTE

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


def saved(frame: pd.DataFrame, form: str) -> bytes:
    file = io.BytesIO()
    if form == "XLSX":
        frame.to_excel(file, index=False)
    elif form == "CSV":
        frame.to_csv(file, index=False)
    else:
        frame.to_csv(file, index=False, sep=";", decimal=",")
    return file.getvalue()


def measure(data: bytes) -> tuple[float, float]:
    """Seconds and megabytes for one reading, after a small one has loaded the libraries."""
    read_table(saved(students(20), "CSV"), "")
    process, done = psutil.Process(), threading.Event()
    sizes = [process.memory_info().rss]

    def watch() -> None:
        while not done.wait(0.005):
            sizes.append(process.memory_info().rss)

    threading.Thread(target=watch, daemon=True).start()
    start = time.thread_time()
    read_table(data, "")
    seconds = time.thread_time() - start
    done.set()
    return seconds, (max(sizes) - sizes[0]) / MEGABYTE


def main() -> None:
    print("| Format | Rows | File, MB | Time, s | Memory, MB |\n|---|--:|--:|--:|--:|")
    for form in FORMATS:
        results = []
        for rows in SIZES:
            data = saved(students(rows), form)
            with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as fresh:
                seconds, megabytes = fresh.submit(measure, data).result()
            results.append((len(data) / MEGABYTE, seconds, megabytes))
            print(f"| {form} | {rows:,} | {len(data) / MEGABYTE:.1f} | {seconds:.2f} | {megabytes:.0f} |")
        ratios = " | ".join(f"{large / small:.1f}x" for small, large in zip(*results, strict=True))
        print(f"| | {SIZES[1] // SIZES[0]}x | {ratios} |")


if __name__ == "__main__":
    main()
