"""A student who works alone: from Start to the last lesson, by the pages' own links."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tab import PHONE
from ui.scene.contents import LESSONS

LAPTOP = {"size": (1366, 768)}


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_links_lead_through_every_lesson(visit, device):
    tab = visit("", **device)
    for route, entry in LESSONS.items():
        tab.page.get_by_role("link", name=f"Next lesson: {entry.title}").click()
        expect(tab.page).to_have_url(re.compile(f"/{route}"))
        expect(tab.page).to_have_title(f"{entry.title} · PAC Lab")
        tab.drawn()
        tabs = tab.block("topic").or_(tab.block("view"))
        for part in (tab.page.locator("h1"), tab.block("navigation"), tabs, tab.block("story")):
            expect(part).to_be_in_viewport(ratio=0.9)
        if device is LAPTOP and tab.readout("Verdict").count():
            expect(tab.readout("Verdict")).to_be_in_viewport(ratio=0.9)
        expect(tab.page.get_by_role("heading", name="What to remember")).to_be_attached()
    tab.page.get_by_role("link", name="Practice questions on this lesson").click()
    tab.link_says("chapter", route)


def test_a_task_is_started_met_at_the_sliders_and_left(visit):
    tab = visit("rectangles")
    tab.button("Try this").click()
    expect(tab.page.get_by_role("heading", name="Try this")).to_be_in_viewport()
    tab.block("Start 2").click()
    task = tab.block("task")
    expect(task).to_contain_text("Not yet")
    expect(task).to_be_in_viewport(ratio=0.9)
    tab.drawn().type("n", "56")
    expect(task).to_contain_text("Done.")
    tab.button("Back to the tasks").click()
    expect(tab.block("tasks").locator(".success", has_text="Done.")).to_be_in_viewport()


def test_a_sliders_label_explains_it_and_the_unit_square_is_square(visit):
    tab = visit("rectangles")
    label = tab.page.locator('[data-slider="delta"] label')
    expect(label).to_have_attribute("title", re.compile("The confidence is 1 − δ."))
    (left, bottom), (right, top) = tab.pixel("run", 0, 0), tab.pixel("run", 1, 1)
    assert right - left == pytest.approx(bottom - top, abs=1)
