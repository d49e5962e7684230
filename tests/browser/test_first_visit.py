"""What a browser fetches from `pac-lab`, and what it shows meanwhile."""

import pytest
from playwright.sync_api import expect

from benchmarks.server import serve
from tests.browser.tab import Tab


@pytest.fixture(scope="module")
def address():
    with serve("--server.baseUrlPath=/course/pac", launcher="launcher") as server:
        yield f"{server.url}/course/pac"


def test_the_numbers_show_while_the_libraries_are_still_on_their_way(chromium, address):
    with chromium.new_page() as page:
        tab, held = Tab(page), []
        page.route("**/app/static/*.min.*", lambda route: held.append(route))
        page.goto(f"{address}/rectangles", wait_until="commit")
        expect(tab.readout("Exact")).to_contain_text("20.9%")
        expect(page.locator(".pac-page h1")).to_be_visible()
        assert page.evaluate("[window.Plotly, window.katex]") == [None, None]
        for route in held:
            route.continue_()
        tab.drawn()
        assert len(held) == 3
        assert not tab.errors


def test_a_lab_asks_for_plotly_once_and_at_once_and_all_its_scripts_are_compressed(visit, address):
    tab = visit("rectangles", at=address)
    files = tab.page.evaluate("performance.getEntriesByType('resource').map((e) => e.toJSON())")
    scripts = [file for file in files if ".js" in file["name"]]
    (plotly,) = (file for file in scripts if "plotly" in file["name"])
    assert plotly["initiatorType"] == "link"
    for file in scripts:
        assert file["encodedBodySize"] < max(1000, file["decodedBodySize"] / 2), file["name"]


def test_a_page_with_no_chart_leaves_plotly_until_a_lab_is_opened(visit, address):
    tab = visit("revision", at=address)
    assert not [url for url in tab.requests if "plotly" in url]
    tab.page.locator('a[data-route="rectangles"]').first.dispatch_event("click")
    expect(tab.plot("failures").locator(".main-svg").first).to_be_visible()
