"""Every scene with sliders fits the screen, and a lab's first screen has few controls."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import PHONE
from tests.viewer import LABS

LAPTOP, PROJECTOR, LARGE = (1366, 650), (1280, 720), (1920, 1080)
SCENES = [
    *LABS,
    "rectangles?show_bound=0",
    "intervals?dist=penguins",
    "rectangles?dist=penguins",
    "marble_bin?view=break",
    *(f"intervals?view=break&experiment={each}" for each in ("tempting", "shift")),
    *(f"rectangles?view=break&experiment={each}" for each in ("noise", "shape", "learners")),
    *(f"conjunctions?view=break&experiment={each}" for each in ("noise", "bracket")),
    "half_planes?learner=margin",
    "half_planes?view=break",
    "intervals?view=break&dist=penguins",
    "rectangles?view=break&dist=penguins&experiment=learners",
    "?topic=definition",
    "inequalities?topic=tails",
    "inequalities?topic=variance",
    "inequalities?topic=laws",
    "many_hypotheses?topic=best",
    "many_hypotheses?topic=picks",
    "many_hypotheses?topic=retest",
    "many_hypotheses?topic=copies",
    "finite_classes?topic=failures",
    "finite_classes?topic=thermometer",
    "finite_classes?topic=disjunctions",
    "finite_classes?topic=cnf",
    "uniform_convergence?topic=cdf",
    "uniform_convergence?topic=net",
    "uniform_convergence?topic=sample",
    "agnostic?topic=erm",
    "agnostic?topic=band",
    "agnostic?topic=stumps",
    "rectangles?view=break&n=5000",
]
WITHOUT_INSTRUMENT = [
    "?topic=idea",
    "inequalities?topic=step",
    "finite_classes?topic=gallery",
    "uniform_convergence?topic=need",
    *(f"agnostic?topic={each}" for each in ("proof", "richer", "harder")),
    *(
        f"capacity?topic={each}"
        for each in ("shatter", "growth", "lower", "rademacher", "anything", "time")
    ),
    *(f"{lab}?view={view}" for lab in LABS for view in ("proof", "play")),
]
RESULTS = '[data-key="body"] :is([data-part="sliders"], [data-result]):not(.details *)'
BOX = "(element) => element.getBoundingClientRect().toJSON()"
SETTLED = """() => new Promise((done) => {
    const after = (frames) => (frames ? requestAnimationFrame(() => after(frames - 1)) : done());
    after(6);
})"""
CONTROLS = """() => [...document.querySelectorAll("a[href], button, input, select")]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .filter((each) => {
        const { x, y, width, height } = each.getBoundingClientRect();
        return width > 1 && each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    })
    .map((each) => each.ariaLabel || each.textContent || each.value)"""


def resized(tab, size):
    tab.page.set_viewport_size({"width": size[0], "height": size[1]})
    tab.page.evaluate(SETTLED)
    return tab.block("stage").evaluate(BOX)


@pytest.mark.parametrize("link", SCENES)
def test_a_scene_fits_a_laptop_a_projector_and_a_phone(visit, link):
    tab = visit(link, size=LAPTOP)
    verdict, curve = tab.readout("verdict"), tab.plot("failures")
    assert resized(tab, LAPTOP)["bottom"] <= LAPTOP[1]
    assert curve.evaluate(BOX)["height"] >= 150
    small_type = verdict.evaluate("(words) => parseFloat(getComputedStyle(words).fontSize)")

    stage = resized(tab, LARGE)
    assert 0.95 * LARGE[1] <= stage["bottom"] <= LARGE[1]
    assert stage["width"] >= 0.9 * LARGE[0]
    assert verdict.evaluate("(words) => parseFloat(getComputedStyle(words).fontSize)") > small_type

    resized(tab, PHONE["size"])
    curve.evaluate("(plot) => plot.scrollIntoView({ block: 'end' })")
    sliders = tab.page.locator("[data-sticky]").evaluate(BOX)
    assert 0 <= sliders["top"] < sliders["bottom"] <= curve.evaluate(BOX)["top"]
    assert tab.page.locator(".stMain").evaluate("(main) => main.scrollWidth <= innerWidth")

    resized(tab, PROJECTOR)
    tab.button("Share").click()
    tab.button("Present").click()
    expect(tab.button("Stop presenting")).to_be_visible()
    resized(tab.drawn(), PROJECTOR)
    assert tab.page.locator(".stMain").evaluate("(main) => main.scrollHeight") <= PROJECTOR[1]


@pytest.mark.parametrize("link", WITHOUT_INSTRUMENT)
def test_sliders_charts_and_results_without_an_instrument_fit_a_laptop(visit, link):
    tab = visit(link, size=LAPTOP)
    tab.page.evaluate(SETTLED)
    assert max(each.evaluate(BOX)["bottom"] for each in tab.page.locator(RESULTS).all()) <= 650
    assert min(each.evaluate(BOX)["height"] for each in tab.page.locator(".plot").all()) >= 150


def test_break_it_says_on_the_first_screen_where_its_experiment_stops(visit):
    tab = visit("rectangles?view=break", size=LAPTOP)
    tab.slider("n").press("End")
    expect(tab.page.get_by_text("stops at N = 2,000", exact=False).first).to_be_in_viewport(ratio=1)
    expect(tab.readout("verdict")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("link", "n"), [("rectangles?n=5000", "2,000"), ("conjunctions?experiment=bracket", "20")]
)
def test_a_page_saved_under_break_it_says_which_picture_stays(visit, tmp_path, link, n):
    tab = visit(f"{link}&view=break&runs=100", size=LAPTOP)
    words, picture = tab.words, tab.chart("broken-run")
    title = picture.locator("b").text_content()
    tab.download("Download page").save_as(tmp_path / "page.html")
    tab.page.context.set_offline(True)
    assert tab.go((tmp_path / "page.html").as_uri()).words == words
    expect(tab.box("n")).to_have_value(n)
    tab.slider("n").press("Home")
    tab.shows_n(1)
    expect(picture.locator("b")).to_have_text(title)
    expect(picture).to_contain_text(f"it was saved at ε = 0.1, δ = 0.05 and N = {n}.")


def test_python_scrolls_inside_its_box_on_a_phone(visit):
    tab = visit("rectangles?view=code", **PHONE)
    listings = tab.page.locator(".pac-listing pre").all()
    assert any(each.evaluate("(box) => box.scrollWidth > box.clientWidth") for each in listings)
    for listing in listings:
        code = listing.locator("code")
        line = listing.evaluate("(box) => parseFloat(getComputedStyle(box).lineHeight)")
        assert code.evaluate(BOX)["height"] < line * (code.text_content().count("\n") + 2)
    assert tab.page.locator(".stMain").evaluate("(main) => main.scrollWidth <= innerWidth")


@pytest.mark.parametrize("lab", LABS)
def test_a_lab_opens_with_at_most_27_controls_in_sight(visit, lab):
    controls = visit(lab, size=LAPTOP).page.evaluate(CONTROLS)
    assert 20 <= len(controls) <= 27, ", ".join(controls)


def test_the_first_screen_explains_the_bound_and_the_switch_of_the_axis(visit):
    tab = visit("rectangles?runs=200", size=LAPTOP)
    for words in ("the theorem's upper limit", "vacuous (it says nothing)"):
        expect(tab.readout("Bound").get_by_text(words)).to_be_in_viewport(ratio=1)
    tab.button("Put ε on the x-axis").click()
    tab.shows_text("failures", "ε, the error allowed in one run")
    expect(tab.button("Put N on the x-axis")).to_be_visible()


def test_a_guess_can_be_typed_while_the_bound_is_hidden(visit):
    tab = visit("rectangles?show_bound=0", size=LAPTOP)
    expect(tab.box("prediction")).to_be_in_viewport()
    tab.type("prediction", "120")
    tab.shows_text("failures", "your guess: 120")


def test_a_saved_page_has_the_three_panels_the_buttons_and_the_formula(visit, tmp_path):
    tab = visit("rectangles", size=LAPTOP)
    formula = tab.readout("formula").text_content()
    tab.button("Share").click()
    with tab.page.expect_download() as download:
        tab.button("Download page").click()
    download.value.save_as(tmp_path / "page.html")
    tab.page.context.set_offline(True)
    tab.go((tmp_path / "page.html").as_uri())
    for panel in ("run", "pile", "failures"):
        expect(tab.plot(panel)).to_be_in_viewport(ratio=1)
    expect(tab.readout("formula")).to_have_text(formula)
    tab.button("10 runs").click()
    expect(tab.readout("simulated")).to_contain_text("of 10 runs fail")
