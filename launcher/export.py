"""`pac-lab export`: writes the course as a static site."""

import argparse
import os
import sys
from concurrent.futures import ProcessPoolExecutor, as_completed
from importlib.metadata import distribution
from multiprocessing import get_context
from pathlib import Path
from urllib.parse import urlsplit

# In a checkout, ui lies beside this package. Once installed, it lies inside.
_ROOT = Path(__file__).resolve().parents[1 if __package__ == "launcher" else 0]
_MOST_PROCESSES = 4  # each holds its own simulations in memory


def main(arguments: list[str]) -> int:
    options = _parser().parse_args(arguments)
    sys.path.insert(0, str(_ROOT))
    from ui.render.site.folder import FolderError, write_site, written_before
    from ui.teaching.lessons.catalogue import FOLDER_VARIABLE, folder, lessons
    from ui.teaching.lessons.check import mistakes

    if options.lessons:
        os.environ[FOLDER_VARIABLE] = str(options.lessons.resolve())
    try:
        written_before(options.folder)
        if not lessons():
            return _stopped(f"{folder()} is not a folder with lessons, whose names end in .md.")
        print("Checking the lessons", flush=True)
        if found := "\n".join(mistakes()):
            return _stopped(f"{found.replace('**', '')}\nNothing was written.")
        files = _site(options.app)
        write_site(options.folder, files)
    except (FolderError, OSError) as why:
        return _stopped(str(why))
    except KeyboardInterrupt:
        return _stopped("The export was interrupted.")
    pages, size = sum(name.endswith(".html") for name in files), sum(map(len, files.values()))
    print(f"Wrote {pages} pages, {size / 1e6:.0f} MB in all. Open {options.folder / 'index.html'}")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="pac-lab export",
        description="Write the course as a static site, which needs no Python and no network.",
    )
    add = parser.add_argument
    add("folder", metavar="DIR", type=Path, help="a new folder, or that of an earlier export")
    add("--app", metavar="URL", type=_address, help="the live app, for what needs a server")
    add("--lessons", metavar="DIR", type=Path, help="a folder of your own lessons")
    return parser


def _address(text: str) -> str:
    url = urlsplit(text)
    if url.scheme not in ("http", "https") or not url.netloc or set(text) & set("?#<>\\ \n"):
        raise argparse.ArgumentTypeError("give the app's address, as in https://pac.example.edu")
    return text.rstrip("/")


def _site(app: str | None) -> dict[str, bytes]:
    from ui.render.site.addresses import Addresses, chapters
    from ui.render.site.pages import scene_files, shared_files

    addresses = Addresses(app or "")
    files = shared_files(addresses, _legal("LICENSE"), _legal("NOTICES.md"))
    pool = ProcessPoolExecutor(min(os.cpu_count() or 1, _MOST_PROCESSES), get_context("spawn"))
    try:
        jobs = {pool.submit(scene_files, own, addresses): name for name, own in chapters().items()}
        for number, job in enumerate(as_completed(jobs), start=1):
            files |= job.result()
            print(f"Made {number} of {len(jobs)}: {jobs[job]}", flush=True)
    finally:
        pool.shutdown(cancel_futures=True)
    return files


def _legal(name: str) -> str:
    if __package__ == "launcher":
        return (_ROOT / name).read_text(encoding="utf-8")
    (file,) = (each for each in distribution("pac-lab").files or () if each.name == name)
    return file.read_text(encoding="utf-8")


def _stopped(why: str) -> int:
    print(why, file=sys.stderr)
    return 1
