"""Every page on a phone, in both themes: axe-core, no sideways scroll, and no other origin."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.tab import PHONE, centre
from ui.scene.contents import HOME, TITLES

LINKS = [
    *(route.removeprefix(HOME) for route in TITLES),
    "marble_bin?view=proof",
    "intervals?view=break",
    "rectangles?view=play&drawn=20",
    "conjunctions?view=code&eps=junk",
]


def serious_faults(tab):
    found = Axe().run(tab.page, context=".stMain").response["violations"]
    return [
        (fault["id"], node["html"])
        for fault in found
        for node in fault["nodes"]
        if fault["impact"] in ("serious", "critical")
    ]


@pytest.mark.parametrize("link", LINKS)
def test_a_page_fits_a_phone_passes_axe_and_stays_at_home(visit, server, link):
    tab = visit(link, color_scheme=("light", "dark")[LINKS.index(link) % 2], **PHONE)
    assert tab.page.locator(".stMain").evaluate("(main) => main.scrollWidth") <= 360
    assert not serious_faults(tab)
    assert not [url for url in tab.requests if not url.startswith((server.url, "blob:", "data:"))]


def test_a_swipe_over_a_chart_scrolls_the_page_and_the_sliders_stay_in_sight(visit):
    tab = visit("rectangles", **PHONE)
    tab.chart("failures").evaluate("(chart) => chart.scrollIntoView()")
    expect(tab.plot("failures")).to_be_in_viewport(ratio=0.99)
    expect(tab.box("eps")).to_be_in_viewport(ratio=1)

    before, (x, y) = tab.plot("failures").bounding_box()["y"], centre(tab.plot("failures"))
    tab.stroke((x, y), (x, y - 120))
    assert tab.plot("failures").bounding_box()["y"] < before - 50
