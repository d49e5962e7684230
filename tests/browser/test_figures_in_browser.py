"""A teacher pins curves, and saves the chart as files that stand alone."""

import re

from playwright.sync_api import expect

_OUTSIDE = """() => [...document.querySelectorAll("text")].filter((text) => {
    const [own, sheet] = [text, document.documentElement].map((e) => e.getBoundingClientRect());
    const beyond = own.right > sheet.right || own.bottom > sheet.bottom;
    return own.width && (own.left < 0 || own.top < 0 || beyond);
}).map((text) => text.textContent)"""


def kept(download, folder):
    download.save_as(file := folder / download.suggested_filename)
    return file


def test_pinned_curves_follow_the_sliders_into_the_saved_files(visit, tmp_path):
    tab = visit("rectangles?runs=500")
    chart, verdict = tab.chart("failures"), tab.readout("verdict").bounding_box()
    for dist in ("Skewed", "Clustered"):
        tab.menu("Set-up").button("Pin this curve").click()
        expect(tab.menu("Set-up").button("Pinned")).to_be_visible()
        tab.page.get_by_role("radio", name=dist).click()
        expect(chart).to_contain_text(f"Now: {dist}")
        tab.page.keyboard.press("Escape")
    assert tab.drawn().readout("verdict").bounding_box()["y"] <= verdict["y"]
    tab.slider("eps").press("ArrowRight")
    expect(chart).to_contain_text("the current ε = 11%")

    png = kept(tab.save_chart("failures", "PNG"), tmp_path)
    assert png.read_bytes().startswith(b"\x89PNG")
    svg = kept(tab.save_chart("failures"), tmp_path)
    sheet = tab.page.context.new_page()
    sheet.goto(svg.as_uri())
    words = " ".join(sheet.locator("text").all_text_contents())
    facts = ("a rectangle?", "Distribution: Clustered", "□ Uniform", "◇ Skewed", "500 runs")
    for fact in (*facts, "ε = 0.11; δ = 0.05", "4·exp(−ε·N/4)"):
        assert fact in words
    assert sheet.evaluate(_OUTSIDE) == []

    tab.menu("Set-up").button(re.compile("Remove the pin .?Uniform")).click()
    tab.link_says("pins", "dist:skewed,left:0.2,right:0.8,bottom:0.2,top:0.8,runs:500,seed:1")
    sheet.goto(kept(tab.download("Download page"), tmp_path).as_uri())
    expect(sheet.locator(".pins li")).to_contain_text(["Now: Clustered", "Skewed", "ε = 11%"])
    expect(sheet.get_by_role("button", name="Pin this curve")).to_have_count(0)
