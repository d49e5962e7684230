"""The app as it is met in the wild: reloaded, restarted, under a prefix, in a frame, offline."""

from urllib.parse import parse_qsl, urlsplit

import pytest
import segno
from playwright.sync_api import expect

from benchmarks.server import serve


def test_reload_and_back_bring_back_the_scene(visit):
    tab = visit("intervals?dist=bell")
    tab.type("n", "30")
    tab.link_says("n", "30")
    tab.page.reload()
    expect(tab.drawn().readout("Exact")).to_contain_text("18.4%")

    tab.button("Labs").click()
    tab.page.get_by_role("link", name="Rectangles").click()
    expect(tab.readout("Exact")).to_contain_text("20.9%")
    tab.page.go_back()
    expect(tab.readout("Exact")).to_contain_text("18.4%")
    assert (tab.link["n"], tab.link["dist"]) == ("30", "bell")


def test_a_scene_outlives_its_server(visit):
    with serve() as first:
        tab = visit("intervals", at=first.url)
        tab.type("n", "30")
        tab.link_says("n", "30")
    with serve(port=first.port):
        tab.page.wait_for_timeout(1000)
        tab.page.wait_for_selector('[data-test-connection-state="CONNECTED"]')
        tab.button("Share").click()
        expect(tab.block("link")).to_contain_text("n=30&")
        expect(tab.drawn().readout("Exact")).to_contain_text("18.4%")
        tab.slider("n").press("ArrowRight")
        expect(tab.readout("Formula")).to_contain_text("0.1·35/2")
        tab.link_says("n", "35")


def test_under_a_path_prefix_in_a_frame_the_app_works_and_shares_its_own_link(chromium):
    with serve("--server.baseUrlPath=/course/pac") as server, chromium.new_page() as page:
        lab = f"{server.url}/course/pac/intervals"
        page.goto(f"{server.url}/course/pac/_stcore/health")  # any page can hold the frame
        page.set_content(f'<iframe src="{lab}?n=30" width="1200" height="700"></iframe>')
        frame = page.frame_locator("iframe")
        frame.locator('[data-slider="n"] [type="range"]').press("ArrowRight")
        expect(frame.locator('[data-readout="formula"]')).to_contain_text("0.1·35/2")
        expect(frame.locator("svg text", has_text="theorem: 74").first).to_be_attached()

        frame.get_by_role("button", name="Share").click()
        link = frame.locator('[data-key="link"] code').inner_text().strip()
        assert link.startswith(f"{lab}?")
        shared = dict(parse_qsl(urlsplit(link).query))
        assert (shared["n"], shared["delta"], shared["dist"]) == ("35", "0.05", "uniform")
        code = frame.get_by_alt_text("QR code").get_attribute("src")
        assert code == segno.make(f"{lab}?n=35", error="L").png_data_uri(scale=8, border=4)


@pytest.mark.parametrize(("kind", "start"), [("SVG", b"<svg"), ("PNG", b"\x89PNG")])
def test_a_chart_is_saved(visit, kind, start):
    tab = visit("rectangles")
    download = tab.save_chart("failures", kind)
    assert download.suggested_filename == f"rectangles-failures.{kind.lower()}"
    saved = download.path().read_bytes()
    assert saved.startswith(start)
    assert kind == "PNG" or b"N = 50" in saved
