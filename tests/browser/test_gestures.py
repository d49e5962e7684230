"""What a pointer and a keyboard do to the labs, in real Chromium."""

import re

import pytest
from playwright.sync_api import expect

from core import Intervals
from tests.browser.tab import PHONE
from tests.viewer import LABS_WITH_A_LAW


def drag(tab, key, start, end):
    tab.plot(key).locator(".pad").wait_for(state="attached")
    tab.drag(tab.pixel(key, *start), tab.pixel(key, *end))


def test_dragging_a_corner_moves_the_target_and_the_link_follows(visit):
    tab = visit("rectangles?bottom=0.123")
    drag(tab, "run", (0.8, 0.8), (0.6, 0.9))
    tab.link_says("right", "0.6")
    assert [tab.link[side] for side in ("left", "bottom", "top")] == ["0.2", "0.123", "0.9"]


def test_dragging_one_end_past_the_other_swaps_them(visit):
    tab = visit("intervals")
    row = tab.trace("run", "Target")["y"][0]
    drag(tab, "run", (-30, row), (80, row))
    tab.link_says("high", "80")
    assert tab.link["low"] == "50"


def test_a_guess_is_drawn_adjusted_by_keyboard_and_revealed(visit):
    tab = visit("rectangles?view=play&drawn=20&present=1")
    drag(tab, "guess", (0.7, 0.9), (0.2, 0.3))
    tab.link_says("guess", "0.2;0.7;0.3;0.9")
    expect(tab.chart("guess")).to_contain_text("[0.200, 0.700] × [0.300, 0.900]")
    tab.page.locator(".pac-range input").first.press("ArrowRight")
    tab.link_says("guess", "0.21;0.7;0.3;0.9")
    tab.button("Reveal").click()
    expect(tab.chart("algorithm")).to_contain_text("The learner: true error")


@pytest.mark.parametrize("present", [0, 1])
def test_on_a_phone_a_tall_stroke_draws_and_the_score_comes_into_sight(visit, present):
    tab = visit(f"rectangles?view=play&drawn=20&present={present}", **PHONE)
    tab.plot("guess").locator(".pad").wait_for(state="attached")
    tab.stroke(tab.pixel("guess", 0.2, 0.1), tab.pixel("guess", 0.3, 0.9))
    tab.link_says("guess", "0.2;0.3;0.1;0.9")
    tab.drawn().button("Reveal").tap()
    expect(tab.page.get_by_text("your true error is")).to_be_in_viewport(ratio=1)
    expect(tab.button("Play again")).to_be_in_viewport()


@pytest.mark.parametrize("size", [(1366, 768), (360, 740)])
def test_reveal_shows_the_score_together_with_the_learners_picture(visit, size):
    tab = visit("rectangles?view=play&drawn=20&guess=0.2;0.7;0.3;0.9", size=size)
    tab.page.emulate_media(reduced_motion="reduce")
    tab.page.evaluate(
        """() => {
            const scroll = Element.prototype.scrollIntoView;
            Element.prototype.scrollIntoView = function (how) {
                scroll.call(this, how);
                window.scoreAskedFor ||= this.matches("[data-key=game-result]");
            };
        }"""
    )
    tab.button("Reveal").click()
    tab.page.wait_for_function("window.scoreAskedFor")
    expect(tab.page.get_by_text("your true error is")).to_be_in_viewport(ratio=1)
    expect(tab.plot("algorithm")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("lab", LABS_WITH_A_LAW)  # the perceptron's steps are updates
def test_the_title_follows_each_step_of_the_animation(visit, lab):
    frames, titles = visit(f"{lab}?n=12&runs=100").play("run"), set()
    for n in range(1, 13):
        frame = next(each for each in frames if each["caption"].startswith(f"N = {n}:"))
        error = re.search(r"([\d.]+)%", title := frame["title"])[1]
        assert float(re.findall(r"([\d.]+)(?:%| point)", frame["caption"])[-1]) == float(error)
        assert ("fails" in title) == (float(error) > 10)
        titles.add(title)
    assert len(titles) > 1


def test_play_counts_the_perceptrons_updates(visit):
    frames = visit("half_planes?runs=100").play("run")
    captions = " ".join(each["caption"] for each in frames)
    assert re.search("Update 1: .*Update 2: .*Update 3: .*Update 4: .*Done after 4 ", captions)
    assert {each["title"] for each in frames if "Update" in each["caption"]} == {
        "Run 1 is learning"
    }


def test_each_point_of_a_line_is_dragged_by_itself(visit):
    tab = visit("half_planes?runs=100&ay=-0.123")
    drag(tab, "run", (0.8, 0.6), (-0.9, 0.9))
    tab.link_says("bx", "-0.9")
    assert [tab.link[name] for name in ("ax", "ay", "by")] == ["-0.8", "-0.123", "0.9"]


def test_a_line_is_guessed_with_one_stroke(visit):
    tab = visit("half_planes?view=play&drawn=20&present=1")
    drag(tab, "guess", (0.7, -0.9), (-0.2, 0.5))
    tab.link_says("guess", "0.7;-0.9;-0.2;0.5")


def test_a_click_guesses_mu(visit):
    tab = visit("marble_bin?view=play&drawn=20&present=1")
    tab.page.mouse.click(*tab.pixel("guess", 0.35, 0.05))
    tab.link_says("guess", "0.35")


def test_literals_are_toggled(visit):
    tab = visit("conjunctions?view=play&drawn=20&present=1")
    tab.button("¬x₃").click()
    tab.link_says("guess", "not_x3")


def test_a_click_in_the_pile_shows_that_run(visit):
    tab = visit("intervals")
    errors = Intervals().simulate(runs=2000, max_n=25, seed=1).errors(25)[:100]
    nearest = int(abs(errors - 0.2).argmin())
    tab.page.mouse.click(*tab.pixel("pile", errors[nearest], 0.1))
    tab.link_says("run", str(nearest + 1))
    expect(tab.chart("run")).to_contain_text(f"Run {nearest + 1} fails")
    expect(tab.chart("run")).to_be_in_viewport()
    error = tab.plot("run").get_attribute("aria-label").rpartition(" ")[2].rstrip("%.")
    assert float(error) == pytest.approx(100 * errors[nearest], abs=0.05)


def test_the_proof_follows_the_slider_for_s_before_release(visit):
    tab = visit("marble_bin?view=proof&step=3&present=1&s=0.36")
    tab.slider("s").press("ArrowRight")
    expect(tab.page.get_by_text("This is the smallest bound")).to_be_visible()
    x, y = tab.thumb("s")
    tab.drag((x, y), (x + 60, y), release=False, steps=1)
    expect(tab.page.get_by_text("Try a smaller s")).to_be_visible()
    tab.page.mouse.up()
    tab.link_says("s", tab.slider("s").get_attribute("aria-valuetext"))
