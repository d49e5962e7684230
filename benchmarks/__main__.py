"""Measures PAC Lab on Linux, and prints Markdown. Exits with 1 if a target is missed.

Run it on an idle machine. The soak takes five minutes for each lab.
"""

import argparse
import sys

from benchmarks import browser, classroom, pages, simulation
from benchmarks.links import LABS, PAGES
from benchmarks.report import hardware, print_table

_PARTS = {
    "simulation": (simulation.measure, LABS),
    "browser": (browser.measure, LABS),
    "classroom": (classroom.measure, LABS),
    "soak": (classroom.soak, LABS),
    "pages": (pages.measure, PAGES),
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="part", help=f"any of {', '.join(_PARTS)}")
    routes = [page.route for page in PAGES]
    parser.add_argument("--page", action="append", choices=routes, help="only this; may repeat")
    parser.add_argument("--quick", action="store_true", help="only check that the benchmarks run")
    args = parser.parse_args()
    if unknown := [part for part in args.parts if part not in _PARTS]:
        parser.error(f"there is no part {unknown[0]!r}; choose from {', '.join(_PARTS)}")

    print(hardware())
    if args.quick:
        print("\nA quick run: too short and too small to judge the targets by.")
    all_met = True
    for part in args.parts or _PARTS:
        measure, covered = _PARTS[part]
        chosen = [page for page in covered if page.route in (args.page or routes)]
        rows = (row for page in chosen for row in measure(page, args.quick))
        all_met &= print_table(part.capitalize(), rows)
    return 0 if all_met or args.quick else 1


if __name__ == "__main__":
    sys.exit(main())
