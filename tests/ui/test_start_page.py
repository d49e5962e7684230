"""The start page, as a newcomer meets it."""

import re

import pytest
from scipy import stats

from core import Rectangles
from tests.ui.oracles import assert_bound, assert_exact, n_eps_delta, rectangle_failure
from tests.viewer import Viewer, shown
from ui.course.start.settings import VOTE
from ui.scene.blocks import walk
from ui.scene.controls import Action, Control, Link
from ui.teaching.lessons.catalogue import course


def test_the_first_screen_has_a_game_one_main_button_and_the_course():
    viewer = Viewer("start").assert_sound(validate=True)
    assert list(viewer.charts) == ["guess"]
    assert "of 20 examples" in viewer.words
    assert viewer.trace("guess", "Target") is None
    assert not viewer.blocks(Control)
    assert [each.label for each in viewer.blocks(Action) if each.primary] == ["Begin"]
    links = [block for block in walk(viewer.scene.blocks) if isinstance(block, Link)]
    opened = [link.parameters["lesson"] for link in links if link.key.startswith("lesson-")]
    assert opened == [lesson.name for lesson in course()]


def test_the_answer_gives_the_area_on_which_the_guess_and_the_target_differ():
    viewer = Viewer("start").press("guess", [0, 1, 0, 1]).click("Show the answer")
    target = viewer.assert_sound(validate=True).trace("guess", "Target")
    width, height = (max(sides) - min(sides) for sides in (target["x"][:4], target["y"][:4]))
    said = float(re.search(r"labels \*\*([\d.]+)%", viewer.words)[1])
    assert said == pytest.approx(100 * (1 - width * height), abs=0.1)
    viewer.click("Play again")
    assert (viewer.link["guess"], viewer.trace("guess", "Target")) == ("", None)
    assert viewer.click("Show the answer").trace("guess", "Target") != target


@pytest.mark.parametrize("query", ["topic=idea", "n=30", "seed=5", "dist=skewed&present=1"])
def test_a_link_to_the_tiles_opens_them_even_with_no_topic(query):
    viewer = Viewer(f"start?{query}").assert_sound(validate=True)
    assert list(viewer.charts) == ["tiles"]
    assert viewer.charts["tiles"]["figure"]["layout"]["yaxis"]["scaleanchor"] == "x"


@pytest.mark.parametrize("n", [5, 50, 90])
def test_the_tiles_are_the_first_hundred_counted_runs(n):
    errors = Rectangles().simulate(runs=2000, max_n=n, seed=7).errors(n)[:100]
    finding = Viewer(f"start?topic=definition&n={n}&seed=7").charts["run"]["finding"]
    assert f" {(errors <= 0.1).sum()} of these 100 runs" in finding


def test_the_whole_tables_agree_with_fresh_pages_and_with_core():
    link = "start?topic=definition&runs=100&seed=7"
    tables = Viewer(link).whole_tables()
    replays = Rectangles().simulate(runs=100, max_n=10**6, seed=7).replays()
    for eps, delta, n in [(0.1, 0.05, 50), (0.4, 0.5, 1), (0.005, 0.001, 1000)]:
        fresh = Viewer(f"{link}&eps={eps}&delta={delta}&n={n}")
        looked_up = shown(tables, fresh.link)
        assert looked_up["readouts"] == fresh.instrument["readouts"]
        assert looked_up["verdict"] == fresh.instrument["verdict"]
        for key, picture in looked_up["pictures"].items():
            for part in ("title", "caption", "finding", "figure"):
                assert picture[part] == fresh.charts[key][part], (key, part)
        failed = [Rectangles().true_error(run.hypothesis(n)) > eps for run in replays]
        cross = fresh.trace("run", f"× Error above {100 * eps:g}%")
        crossed = [
            10 * int(y) + int(x) for x, y in zip(cross["x"][::6], cross["y"][::6], strict=True)
        ]
        assert crossed == [tile for tile in range(100) if failed[tile]]


def test_both_scenes_draw_the_same_tiles_and_each_holds_its_runs_hypothesis():
    idea = Viewer("start?n=30")
    assert idea.charts["tiles"] == Viewer("start?topic=definition&n=30&runs=200").charts["run"]
    box = Rectangles().simulate(runs=100, max_n=30, seed=1).replay(3).hypothesis(30)
    sides = [3 + 0.84 * (x - 0.2) / 0.6 for x in (box.low[0], box.high[0])]
    assert idea.trace("tiles", "Hypothesis")["x"][18:20] == pytest.approx(sides, abs=1e-3)


def test_the_theorems_n_serves_every_target_and_distribution():
    viewer = Viewer("start?topic=definition")
    assert viewer.readout("Exact").startswith("20.9%")
    viewer.go("start?topic=definition&dist=clustered&left=0&top=1").use_size("theorem")
    assert viewer.slider("N") == 176
    assert "100 of these 100" in viewer.words


def test_the_rules_stay_hidden_until_the_vote():
    viewer = Viewer("start?topic=puzzle").assert_sound(validate=True)
    assert "mirror" not in viewer.words.lower()
    viewer.click("No").assert_sound(validate=True)
    assert viewer.link["vote"] == "no"
    for words in ("images” says **yes**", "filled” says **no**", "2^{506}", "1.56%"):
        assert words in viewer.words


def test_reveal_casts_a_vote_only_if_there_is_none():
    assert Viewer("start?topic=puzzle").scene.on_reveal == {VOTE: "yes"}
    assert not Viewer("start?topic=puzzle&vote=no").scene.on_reveal


def test_a_click_changes_one_cell_of_the_seventh_grid_and_no_other_grid():
    viewer = Viewer("start?topic=puzzle&vote=yes&grid=100000000")
    assert viewer.press("puzzle", [15.5, 4]).link["grid"] == "100 001 000"
    assert viewer.press("puzzle", [13.5, 5]).link["grid"] == "000 001 000"
    for outside in ([12.5, 4], [16.5, 5], [14, 2], [1, 7]):
        assert viewer.press("puzzle", outside).link["grid"] == "000 001 000"


def test_another_seventh_grid():
    viewer = Viewer("start?topic=puzzle&vote=yes").type("The seventh", "100/000/000")
    assert "images” says **no**" in viewer.words
    assert "filled” says **yes**" in viewer.words
    assert "one of the six" in viewer.type("The seventh", "111010010").words
    assert "has 3 digits" in viewer.type("The seventh", "111").warnings[0]


@pytest.mark.parametrize("topic", ["idea", "definition"])
@pytest.mark.parametrize(
    "query",
    [
        "n=1&eps=0.5&delta=0.5&runs=100",
        "n=1000000&eps=0.001&delta=0.0001&runs=100",
        "left=0.5&right=0.5&runs=100",
        "dist=skewed&left=0&right=1&bottom=0&top=1&runs=100&present=1",
    ],
)
def test_the_values_at_the_extremes(topic, query):
    viewer = Viewer(f"start?topic={topic}&{query}").assert_sound()
    assert not viewer.warnings
    n, eps, _ = n_eps_delta(viewer)
    left, right, bottom, top = (float(viewer.link[s]) for s in ("left", "right", "bottom", "top"))
    failure, possible = rectangle_failure(n, eps, mass=(right - left) * (top - bottom))
    low, high = stats.binom.interval(0.9999, 100, 1 - failure)
    assert low <= int(re.search(r"in (\d+) of these 100 runs", viewer.words)[1]) <= high
    if topic == "definition":
        assert_exact(viewer, failure, possible)
        assert_bound(viewer, 4, eps / 4)


def test_a_vote_is_not_quoted_as_if_it_were_about_another_grid():
    words = Viewer("start?topic=puzzle&vote=yes").type("The seventh", "100/000/000").words
    assert "You said" not in words
    assert "**Exactly half** say yes to this grid" in words


def test_always_outside_is_good_enough_only_for_a_small_target():
    viewer = Viewer("start?topic=definition&runs=100")
    assert "this target is so small" not in viewer.words
    assert "this target is so small" in viewer.set(eps=0.4).words
