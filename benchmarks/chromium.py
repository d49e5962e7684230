"""The system's Chromium, for the benchmarks and the browser tests."""

import shutil

from playwright.sync_api import Browser, Playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_FLAGS = ("--disable-background-networking", "--disable-component-update", "--disable-gpu")


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, _NAMES)), None)


def launch(playwright: Playwright) -> Browser:
    path = find_chromium()
    if path is None:
        raise FileNotFoundError(f"None of {', '.join(_NAMES)} is on PATH. Install Chromium.")
    return playwright.chromium.launch(executable_path=path, args=_FLAGS)
