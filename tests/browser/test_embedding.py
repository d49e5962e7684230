"""The code that Share offers, pasted into a page of another origin."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from ui.teaching.lessons.catalogue import lessons


@pytest.fixture
def embed(visit, tmp_path):
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        Thread(target=site.serve_forever, daemon=True).start()

        def paste(link):
            tab = visit(link)
            title = tab.page.locator("h1").inner_text()
            tab.menu("Share").button("Embed in a web page").click()
            expect(tab.block("embed-code").get_by_role("button")).to_be_in_viewport()
            code = tab.block("embed-code").locator("code").inner_text()
            page = f'<!doctype html><meta charset="utf-8">{code}'
            (tmp_path / "index.html").write_text(page, encoding="utf-8")
            tab.page.goto(f"http://127.0.0.1:{site.server_port}/")
            expect(tab.page.locator("iframe")).to_have_attribute("title", f"PAC Lab: {title}")
            return tab.page.frames[1]

        yield paste
        site.shutdown()


def assert_is_still_embedded(frame):
    expect(frame.locator("[data-waiting]")).to_have_count(0)
    assert frame.evaluate("new URLSearchParams(location.search).getAll('embed')") == ["true"]
    expect(frame.locator('[data-key="warning"]')).to_have_count(0)
    expect(frame.get_by_test_id("stMainMenu")).to_have_count(0)


def test_an_embedded_scene_follows_its_slider_and_shares_a_plain_link(embed):
    frame = embed("intervals?n=30")
    expect(frame.locator('[data-readout="exact"]')).to_contain_text("18.4%")
    assert_is_still_embedded(frame)
    frame.locator('[data-slider="n"] [type="range"]').press("ArrowRight")
    # 0.9^35 + 35 · 0.1 · 0.9^34
    expect(frame.locator('[data-readout="exact"]')).to_contain_text("12.2%")
    frame.get_by_role("button", name="Share").click()
    expect(frame.locator('[data-key="link"]')).to_contain_text("n=35")
    expect(frame.locator('[data-key="link"]')).not_to_contain_text("embed")
    assert_is_still_embedded(frame)
    frame.get_by_role("link", name="Lesson", exact=True).click()
    expect(frame.locator('[data-key="step-next"]')).to_be_visible()
    assert_is_still_embedded(frame)


def test_an_embedded_lesson_goes_on_and_back(embed):
    steps = lessons()["rectangles"].steps
    frame = embed("learn?lesson=rectangles&step=1")
    frame.get_by_role("link", name="Next").click()
    expect(frame.locator("h1")).to_have_text(steps[1].title)
    assert_is_still_embedded(frame)
    frame.evaluate("history.back()")
    expect(frame.locator("h1")).to_have_text(steps[0].title)
    assert_is_still_embedded(frame)
