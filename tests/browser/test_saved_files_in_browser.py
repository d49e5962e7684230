"""Saved charts, CSV files and pages hold what the viewer saw and typed."""

import csv
import re
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from core import Rectangles

SVG, PNG = "Save chart as SVG", "Save chart as PNG"


def click(button):
    button.click()


def tap_as_on_an_iphone(button):
    """There a tap on a button leaves the focus in the box."""
    button.dispatch_event("click")


def saved(tab, name, press=click):
    if not tab.page.url.startswith("file:") and not tab.button(name).is_visible():
        press(tab.button("Share"))
    with tab.page.expect_download() as download:
        press(tab.button(name))
    return download.value.path()


def words_in(svg):
    texts = ElementTree.parse(svg).iter("{http://www.w3.org/2000/svg}text")
    return ["".join(text.itertext()) for text in texts]


def box(tab, symbol):
    return tab.page.get_by_role("textbox", name=re.compile(f"^(Type )?{symbol}")).first


def open_saved_page(tab, folder):
    tab.download("Download page").save_as(file := folder / "saved.html")
    tab.page.goto(file.as_uri())


@pytest.mark.parametrize("press", [click, tap_as_on_an_iphone])
@pytest.mark.parametrize(
    ("link", "symbol", "typed", "fact"),
    [
        ("rectangles?runs=200", "N", "137", "N = 137;"),
        ("rectangles?runs=200&view=proof", "N", "60", "N = 60;"),
        ("many_hypotheses?runs=200", "M", "37", "M = 37 "),
        ("planner?topic=conjunctions", "n", "37", "n = 37 "),
    ],
)
def test_a_number_typed_without_enter_is_in_the_svg(visit, link, symbol, typed, fact, press):
    tab = visit(link)
    box(tab, symbol).fill(typed)
    first = words_in(saved(tab, SVG, press))
    assert fact in " ".join(first)
    assert first == words_in(saved(tab.drawn(), SVG))


def test_a_number_typed_without_enter_is_in_the_png_and_the_csv(visit):
    tab = visit("rectangles?runs=200")
    old = saved(tab, PNG).read_bytes()
    box(tab, "N").fill("137")
    assert old != saved(tab, PNG).read_bytes() == saved(tab.drawn(), PNG).read_bytes()
    box(tab, "N").fill("139")
    file = saved(tab, "Download CSV", tap_as_on_an_iphone)
    assert "139" in [row["n"] for row in csv.DictReader(file.read_text().splitlines())]


def test_a_side_typed_without_enter_is_in_the_svg(visit):
    tab = visit("rectangles?runs=200").menu("Set-up")
    tab.box("left").fill("0.25")
    assert "left side: 0.25" in " ".join(words_in(saved(tab, SVG, tap_as_on_an_iphone)))


def test_a_refused_number_still_saves_the_chart_on_screen(visit):
    tab = visit("rectangles?runs=200")
    box(tab, "N").fill("many")
    assert "N = 50;" in " ".join(words_in(saved(tab, SVG)))


def test_a_saved_page_rounds_the_buttons_n_up_to_a_stop(visit, tmp_path):
    tab = visit("rectangles?runs=200")
    open_saved_page(tab, tmp_path)
    tab.size_in_verdict("theorem").click()
    expect(box(tab, "N")).to_have_value("176")
    box(tab, "ε").fill("0.13")
    box(tab, "ε").press("Enter")
    lab, slider = Rectangles(), tab.page.get_by_role("slider", name=re.compile("^N"))
    needs = {"theorem": lab.bound.n_for(0.13, 0.05), "enough": lab.enough(0.13, 0.05)}
    for name, needed in needs.items():
        tab.size_in_verdict(name).click()
        n = int(box(tab, "N").input_value())
        expect(tab.page.get_by_role("status")).to_have_text(f"This page rounds N up to {n}.")
        slider.press("ArrowLeft")
        assert int(box(tab, "N").input_value()) < needed < n
    expect(tab.page.get_by_role("alert")).to_have_count(0)
    assert "ε = 0.13;" in " ".join(words_in(saved(tab, SVG)))


@pytest.mark.parametrize(
    "link", ["agnostic?topic=stumps&data=file&runs=100", "rectangles?dist=file&runs=100"]
)
def test_awkward_names_stay_as_they_are_in_every_saved_file(visit, tmp_path, link):
    across, up = "%{x} <br> $a$ %{meta}", "R&D; &lt;\x01<i>b</i>"
    rows = [f'"{across}","{up}",passed', *(f"{i % 31},{i % 7},%{{{i % 2}}}" for i in range(60))]
    file = {"name": "a**b**.csv", "mimeType": "text/csv", "buffer": "\n".join(rows).encode()}
    tab = visit(link)
    tab.page.locator('input[type="file"]').set_input_files(file)
    is_stump = "stumps" in link
    names = [across, up.replace("\x01", " "), *(["Yes: %{1}"] if is_stump else [])]

    def assert_names_are_drawn_and_saved():
        for name in names:
            tab.shows_text("run", name)
        assert set(names) <= set(words_in(saved(tab, SVG)))
        assert saved(tab, PNG).read_bytes().startswith(b"\x89PNG")

    assert_names_are_drawn_and_saved()
    open_saved_page(tab, tmp_path)
    assert_names_are_drawn_and_saved()
    page = tab.page.get_by_role("main")
    expect(page).to_contain_text("60 rows of a**b**.csv.")
    expect(page).not_to_contain_text("`")
    expect(page).to_contain_text("Column to predict: passed" if is_stump else f"Across: {across}")


def test_a_saved_page_says_that_a_late_run_has_no_picture_and_plays_no_other(visit, tmp_path):
    tab = visit("rectangles?runs=200")
    open_saved_page(tab, tmp_path)
    tab.button("10 runs").click()
    expect(tab.chart("run")).to_contain_text("Run 10 ")
    tab.button("1 run").click()
    expect(tab.chart("pile")).to_contain_text("Only the live app can draw run 11.")
    assert not tab.chart("run").evaluate("(chart) => chart.view.playing")
    tab.button("All runs").click()
    expect(tab.chart("pile")).to_contain_text("Each bar counts runs.")
