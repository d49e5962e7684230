"""Two replicas behind Caddy, with the Caddyfile that docs/hosting.md prints."""

import os
import re
import signal
import socket
import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from benchmarks.server import ROOT, serve
from tests.browser.programs import require
from tests.viewer import instrument_words

LOCAL_ONLY = "{\n admin off\n auto_https off\n default_bind 127.0.0.1\n}\n"


def caddyfile(url, replicas):
    """The manual's, with our own addresses in place of its examples."""
    manual = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
    (site,) = re.findall(r"```caddyfile\npac\.example\.edu (.*?)```", manual, re.DOTALL)
    upstreams = " ".join(f"127.0.0.1:{replica.port}" for replica in replicas)
    site, replaced = re.subn(r"(?<=reverse_proxy ).*(?= \{)", upstreams, site)
    assert replaced == 1
    return f"{LOCAL_ONLY}{url} {site}"


@contextmanager
def proxy(caddy, replicas, folder):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        url = f"http://127.0.0.1:{probe.getsockname()[1]}"
    (folder / "Caddyfile").write_text(caddyfile(url, replicas))
    home = {"HOME": str(folder)}  # Caddy saves its state there
    with subprocess.Popen(
        [caddy, "run"], cwd=folder, env=home, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            log = []
            while "serving initial configuration" not in (line := process.stderr.readline()):
                assert line, f"Caddy exited: {log}"
                log.append(line)
            yield url
        finally:
            process.kill()


@pytest.fixture
def site(tmp_path):
    caddy = require("caddy")
    with serve() as one, serve() as other, proxy(caddy, [one, other], tmp_path) as url:
        yield url, [one, other]


def assert_page_downloads(tab, n):
    tab.button("Share").click()
    expect(tab.block("link")).to_contain_text(f"n={n}&")
    with tab.page.expect_download() as download:
        tab.button("Download page").click()
    saved = download.value.path().read_bytes()
    assert f'"n": "{n}"'.encode() in saved
    tab.page.keyboard.press("Escape")


def test_a_viewer_works_through_the_proxy_and_outlives_their_replica(site, visit):
    url, replicas = site
    before = {replica: replica.cpu_seconds() for replica in replicas}
    tab = visit("intervals?dist=bell", at=url)
    tab.type("n", "33")
    tab.link_says("n", "33")
    assert_page_downloads(tab.drawn(), 33)
    tab.slider("eps").press("ArrowRight")  # a move that no replica has heard of
    eps = tab.slider("eps").get_attribute("aria-valuetext")

    # An upload stays with its replica, so a viewer who reconnects must come back to the same one.
    assert "lb" in {cookie["name"] for cookie in tab.page.context.cookies()}

    busy = max(replicas, key=lambda replica: replica.cpu_seconds() - before[replica])
    os.kill(busy.pid, signal.SIGKILL)
    # The viewer is moved at once, and not at the next health check.
    assert tab.page.request.get(f"{url}/_stcore/health").status == 200

    tab.page.wait_for_selector('[data-test-connection-state="CONNECTED"]')
    tab.type("delta", "0.037")  # between two stops, so only a live replica can answer
    tab.link_says("delta", "0.037")
    assert tab.drawn().words == instrument_words(f"intervals?dist=bell&n=33&delta=0.037&eps={eps}")
    assert (tab.link["dist"], tab.link["n"], tab.link["eps"]) == ("bell", "33", eps)
    assert_page_downloads(tab, 33)
