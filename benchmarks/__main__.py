"""Measures PAC Lab on Linux, and prints Markdown. Exits with 1 if a target is missed.

Run it on an idle machine.
"""

import argparse
import sys
import time
from pathlib import Path

from benchmarks import (
    browser,
    changes,
    classroom,
    export,
    first_visit,
    lessons,
    memory,
    pages,
    quota,
    reading,
    simulation,
    uploads,
)
from benchmarks.links import PAGES, Plan
from benchmarks.report import hardware, print_table

_PARTS = {
    "simulation": simulation.measure,
    "browser": browser.measure,
    "first_visit": first_visit.measure,
    "export": export.measure,
    "changes": changes.measure,
    "lessons": lessons.measure,
    "classroom": classroom.measure,
    "quota": quota.measure,
    "memory": memory.measure,
    "reading": reading.measure,
    "uploads": uploads.measure,
    "pages": pages.measure,
}


def main() -> int:
    args = _arguments()
    chosen = tuple(page for page in PAGES if not args.page or page.route in args.page)
    plan = Plan(chosen, args.quick, args.baseline and args.baseline.resolve())
    print(hardware())
    if args.quick:
        print("\nA quick run: too short and too small to judge the targets by.")
    all_met = True
    for part in args.parts or _PARTS:
        if plan.labs or part == "pages":
            start = time.monotonic()
            all_met &= print_table(part.replace("_", " ").capitalize(), _PARTS[part](plan))
            print(f"\nThis part took {time.monotonic() - start:.0f} s.")
    return 0 if all_met or args.quick else 1


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="part", help=f"any of {', '.join(_PARTS)}")
    routes = [page.route for page in PAGES]
    parser.add_argument("--page", action="append", choices=routes, help="only this; may repeat")
    parser.add_argument("--quick", action="store_true", help="only check that the benchmarks run")
    parser.add_argument(
        "--baseline", type=Path, metavar="PATH", help="another checkout, to compare `changes` with"
    )
    args = parser.parse_args()
    if unknown := [part for part in args.parts if part not in _PARTS]:
        parser.error(f"there is no part {unknown[0]!r}; choose from {', '.join(_PARTS)}")
    if args.baseline and not (args.baseline / "app.py").is_file():
        parser.error(f"there is no app.py in {args.baseline}")
    return args


if __name__ == "__main__":
    sys.exit(main())
