"""The course in a browser: the way through it, predictions, hints, progress and slides."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import PHONE, Tab
from ui.teaching.lessons.catalogue import course, lessons

LESSON = lessons()["rectangles"]
ASKING = next(n for n, step in enumerate(LESSON.steps, 1) if step.figure.reveal == ("pile",))
PREDICTION = LESSON.steps[ASKING - 1].prediction
RIGHT = [option.is_right for option in PREDICTION.options].index(True)
LAPTOP = {"size": (1366, 650)}

# Unlike `Tab.drawn`, it waits neither for the whole tables nor for a chart that is held back.
SHOWN = """(title) => document.querySelector(".pac-page h1")?.textContent === title
    && !document.querySelector("[data-waiting], [data-latex]")
    && [...document.querySelectorAll(".pac-chart .plot")].every((p) => p.data || !p.offsetWidth)"""
FAULTS = """() => [
    ...[...document.querySelectorAll(".pac-text:is(.warning, .error), .katex-error")]
        .map((each) => each.textContent),
    ...[...document.querySelectorAll("html, [data-testid=stMain]")]
        .filter((each) => each.scrollWidth > each.clientWidth).map(() => "sideways scroll"),
    ...[...document.querySelectorAll(".pac-text .katex .base")]
        .filter((each) => each.getBoundingClientRect().right > innerWidth - 8)
        .map((each) => `a cut formula: ${each.textContent}`),
]"""
# What a student cannot see without scrolling, or sees only squeezed.
OUT_OF_SIGHT = """(selectors) => selectors.filter((selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.offsetHeight).some((each) => {
        const { left, top, bottom, width, height } = each.getBoundingClientRect();
        const shows = (y) => each.contains(document.elementFromPoint(left + width / 2, y));
        return !shows(top + 2) || !shows(bottom - 2) || (each.matches(".plot") && height < 250);
    }))"""
ANSWER = [
    '.pac-prediction > [aria-pressed="true"]',
    '.pac-prediction > [aria-pressed="true"] + p',
    '[data-key="step-text"] > [data-key="after-prediction"]',
]
FIGURE_AND_NEXT = ['[data-key="step-figure"] :is(.plot, input)', '[data-key="step-next"]']
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("blocked", "SecurityError"); } })"""


@pytest.fixture
def open_step(chromium, server):
    tabs = []

    def open_it(number, size=LAPTOP["size"], script=""):
        context = chromium.new_context(viewport={"width": size[0], "height": size[1]})
        context.add_init_script(script)
        tabs.append(tab := Tab(context.new_page()))
        tab.page.goto(f"{server.url}/learn?lesson={LESSON.name}&step={number}")
        return at_step(tab, number)

    yield open_it
    for tab in tabs:
        tab.page.context.close()
    assert not [error for tab in tabs for error in tab.errors]


def at_step(tab, number, lesson=LESSON):
    tab.page.wait_for_function(SHOWN, arg=lesson.steps[number - 1].title)
    assert (tab.link["lesson"], tab.link["step"]) == (lesson.name, str(number))
    return tab


def options(tab):
    return tab.page.locator(".pac-prediction > button")


def tops(*parts):
    return [part.bounding_box()["y"] for part in parts]


def feedback(tab):
    return tab.page.locator(".pac-prediction > button + p:visible")


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_next_leads_from_begin_to_the_last_step_with_each_answer_in_sight(visit, device):
    always = FIGURE_AND_NEXT if device is LAPTOP else []
    tab, faults = visit("", **device), {}
    onward = tab.page.get_by_role("link", name="Begin")
    for lesson in course():
        for number, step in enumerate(lesson.steps, 1):
            onward.click()
            found = at_step(tab, number, lesson).page.evaluate(FAULTS)
            found += tab.page.evaluate(OUT_OF_SIGHT, always)
            if step.prediction:
                options(tab).first.click()
                found += at_step(tab, number, lesson).page.evaluate(FAULTS)
                found += tab.page.evaluate(OUT_OF_SIGHT, always + ANSWER)
            if found:
                faults[lesson.name, number] = found
            onward = tab.block("step-next")
    assert faults == {}
    expect(onward).to_have_text("Finish")


def test_back_a_reload_and_the_arrow_keys_keep_the_place(open_step):
    tab = open_step(1)
    for key, number in (("ArrowRight", 2), ("ArrowRight", 3), ("ArrowLeft", 2)):
        tab.page.keyboard.press(key)
        at_step(tab, number)
    tab.page.go_back()
    at_step(tab, 3).block("step-back").click()
    at_step(tab, 2).slider("n").press("ArrowRight")  # a slider keeps its own keys
    expect(tab.box("n")).not_to_have_value("50")
    tab.link_says("n", n := tab.box("n").input_value())
    tab.page.reload()
    expect(at_step(tab, 2).box("n")).to_have_value(n)


def test_a_prediction_hides_its_answer_until_a_choice_and_is_remembered(open_step):
    tab = open_step(ASKING)
    outcome, wrong = tab.block("step-text").locator('[data-key="after-prediction"]'), RIGHT - 1
    for hidden in (outcome, tab.chart("pile"), feedback(tab)):
        expect(hidden).to_be_hidden()
    options(tab).nth(wrong).click()
    expect(feedback(tab)).to_have_text(f"Not correct. {PREDICTION.options[wrong].feedback}")
    expect(outcome).to_be_visible()
    tab.shows_text("pile", "fail")
    options(tab).nth(RIGHT).click()
    expect(feedback(tab)).to_have_text(f"Correct. {PREDICTION.options[RIGHT].feedback}")
    tab.page.reload()
    expect(options(tab).nth(wrong)).to_have_attribute("aria-pressed", "true")
    expect(tab.chart("pile")).to_be_visible()


def test_on_a_phone_next_follows_the_question_and_the_new_chart_follows_the_answer(open_step):
    tab = open_step(ASKING, size=PHONE["size"])
    before = tops(tab.chart("run"), options(tab).last, tab.block("step-next"))
    options(tab).last.click()
    after = tops(feedback(tab), tab.chart("pile"), tab.chart("run"))
    assert (before, after) == (sorted(before), sorted(after))
    expect(tab.chart("pile")).to_be_in_viewport(ratio=0.5)


def test_hints_open_one_at_a_time_and_the_figure_stays_in_sight(open_step):
    tab = open_step(len(LESSON.steps))
    titles = [f"Hint {n + 1}" for n in range(len(LESSON.steps[-1].hints))] + ["Model solution"]
    buttons = tab.block("hints").locator("button:visible")
    for count in range(1, len(titles) + 1):
        expect(buttons).to_have_text(titles[:count])
        buttons.last.click()
    tab.block("hints").locator("p").last.evaluate("(end) => end.scrollIntoView({ block: 'end' })")
    expect(tab.block("step-figure").locator(".plot")).to_be_in_viewport(ratio=0.9)


def test_a_figure_with_a_formula_and_a_verdict_fits_a_laptop(open_step):
    tab = open_step(next(n for n, s in enumerate(LESSON.steps, 1) if "verdict" in s.figure.show))
    expect(tab.readout("verdict")).to_be_in_viewport(ratio=1)
    assert tab.chart("failures").bounding_box()["width"] > 600


def test_printed_notes_have_their_solutions_and_no_buttons(open_step):
    tab = open_step(1)
    tab.page.get_by_role("link", name="Notes").click()
    solution = tab.page.get_by_text("Solution.", exact=True)
    expect(solution).to_be_attached()
    expect(solution).to_be_hidden()
    tab.page.emulate_media(media="print")
    expect(solution).to_be_visible()
    expect(tab.page.locator(".pac-page :is(button, .pac-button):visible")).to_have_count(0)


@pytest.mark.parametrize("script", ["", BLOCK_STORAGE], ids=["stored", "storage blocked"])
def test_the_map_shows_progress_and_continues_at_the_last_step(open_step, script):
    tab = open_step(ASKING, script=script)
    options(tab).nth(RIGHT).click()
    expect(feedback(tab)).to_be_visible()
    tab.block("step-next").click()
    at_step(tab, ASKING + 1).block("to-start").click()
    progress = f"2 of {len(LESSON.steps)} steps"
    expect(tab.block(f"lesson-{LESSON.name}")).to_have_attribute("data-progress", progress)
    if not script:
        tab.page.reload()
    tab.block("continue").click()
    at_step(tab, ASKING + 1)


def test_a_step_becomes_a_slide_that_a_clicker_reveals(open_step):
    tab = open_step(ASKING)
    options(tab).nth(RIGHT - 1).click()  # the teacher's own choice must not show on the slide
    tab.menu("Share").button("Add to a lecture").click()
    tab.button("Add this scene").click()
    tab.page.get_by_role("link", name="Open your lecture").click()
    tab.page.get_by_role("link", name="Start the lecture").click()
    expect(at_step(tab, ASKING).button("Reveal")).to_be_visible()
    for hidden in (tab.chart("pile"), feedback(tab)):
        expect(hidden).to_be_hidden()
    tab.page.keyboard.press("PageDown")
    expect(feedback(tab)).to_have_text(f"Correct. {PREDICTION.options[RIGHT].feedback}")
    tab.shows_text("pile", "fail")
    expect(tab.chart("pile")).to_be_in_viewport(ratio=1)
