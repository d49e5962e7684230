"""Reading the largest files that a viewer may upload: time against pandas, and memory."""

import io
import multiprocessing
import re
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.links import Plan
from benchmarks.report import Row, ms
from ui.data.reader import MOST_MEGABYTES, MOST_ROWS, read_table

_DISTINCT_ROWS = 5003  # a file of digits repeats these, since it takes long to write

# Each case has its separator, its number of columns, and a cell's text for a random number.
_CASES: dict[str, tuple[str, int, Callable[[float], str]]] = {
    "decimals, all different": (",", 20, "{:.7f}".format),
    "200 columns of digits": (",", 200, lambda x: str(int(10 * x))),
    "one column of long IDs": (",", 2, lambda x: f"id{x:.12f}".ljust(200, "x")),
    "19 columns of short IDs": (",", 20, lambda x: f"id-{int(x * 16**6):06x}"),
    "decimal commas": (";", 20, lambda x: f"{x:.7f}".replace(".", ",")),
    "aligned by spaces": (" ", 15, "{:13.7f}".format),
    "a tenth of the cells missing": (",", 20, lambda x: "?" if x < 0.1 else f"{x:.8f}"),
    "dollars with thousands": (",", 15, lambda x: f'"${x * 1e6:,.2f}"'),
}


def measure(plan: Plan) -> Iterator[Row]:
    size = (1 if plan.quick else MOST_MEGABYTES) * 2**20
    for case, (separator, columns, cell) in _CASES.items():
        data = _file(size, separator, columns, cell)
        what = f"A {len(data) / 2**20:.0f} MB file, {case}"
        sep = r"\s+" if separator == " " else separator
        jobs: list[Callable[[], object]] = [
            partial(read_table, "file", data),
            partial(_with_pandas, data, sep),
        ]
        times = [[_seconds(job) for job in jobs] for _ in range(1 if plan.quick else 5)]
        ours, plain = np.median(times, axis=0).tolist()
        measured = f"{ours / plain:.1f}× ({ms(ours)} / {ms(plain)})"
        yield Row("upload", f"{what}: time over pandas", measured, "at most 2×", ours <= 2 * plain)
        with multiprocessing.get_context("spawn").Pool(1) as fresh:
            peak, kept = fresh.apply(_memory, (data,))
        measured = f"{peak:.0f} MiB more at the peak; the table keeps {kept:.1f} MiB"
        yield Row("upload", f"{what}: memory", measured, "peak under 150 MiB", peak < 150)


def _file(size: int, separator: str, columns: int, cell: Callable[[float], str]) -> bytes:
    """The first column holds small whole numbers, so that every file can be used."""
    rng = np.random.default_rng(1)
    lines = [separator.join(f"c{i}" for i in range(columns))]
    size -= len(lines[0])
    while len(lines) <= MOST_ROWS:
        if columns > 100 and len(lines) > _DISTINCT_ROWS:
            line = lines[-_DISTINCT_ROWS]
        else:
            cells = map(cell, rng.random(columns - 1).tolist())
            line = separator.join([str(len(lines) % 7), *cells])
        if (size := size - len(line) - 1) < 0:
            break
        lines.append(line)
    return "\n".join(lines).encode()


def _with_pandas(data: bytes, separator: str) -> object:
    return pd.read_csv(io.BytesIO(data), sep=separator, dtype=str)


def _seconds(job: Callable[[], object]) -> float:
    start = time.process_time()
    job()
    return time.process_time() - start


def _memory(data: bytes) -> tuple[float, float]:
    read_table("file", b"a,b\n1,2\n")
    Path("/proc/self/clear_refs").write_text("5")  # forgets the peak so far
    before = _peak_mib()
    table = read_table("file", data)
    return _peak_mib() - before, table.nbytes / 2**20


def _peak_mib() -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024
