"""Measurements as Markdown tables, and the machine that they were taken on."""

import os
import platform
import re
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path


@dataclass(frozen=True)
class Row:
    route: str
    what: str
    measured: str
    target: str = ""  # none for a figure that only gives context
    met: bool = True


def print_table(title: str, rows: Iterable[Row]) -> bool:
    """Prints each row as it is measured. Returns whether every target was met."""
    print(f"\n## {title}\n\n| Page | What | Measured | Target | Met |\n|---|---|---|---|---|")
    all_met = True
    for row in rows:
        verdict = "" if not row.target else "yes" if row.met else "**no**"
        cells = (row.route, row.what, row.measured, row.target, verdict)
        print("|", " | ".join(cell.replace("|", r"\|") for cell in cells), "|", flush=True)
        all_met &= row.met
    return all_met


def ms(seconds: float) -> str:
    return f"{1000 * seconds:,.{1 if seconds < 0.1 else 0}f} ms"


def hardware() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    libraries = ", ".join(f"{name} {version(name)}" for name in ("NumPy", "SciPy", "Streamlit"))
    return (
        f"{model[1] if model else platform.machine()}, {len(os.sched_getaffinity(0))} cores, "
        f"{memory:.0f} GiB, Linux; Python {platform.python_version()}, {libraries}. "
        f"Load average at the start: {os.getloadavg()[0]:.1f}."
    )
