"""The half-plane lab: its numbers, its updates, its proof, and the places that it appears in."""

import itertools
import re

import numpy as np
import pytest
from scipy.optimize import linprog

from core.half_planes import HalfPlane, HalfPlanes, novikoff_limit
from core.proofs.ghost_sample import labellings
from core.runs import Tally
from tests.ui.test_class_experiment import PICTURE, card, link_for_phones, projector
from tests.ui.test_lab_views import printed_by
from tests.viewer import ROOT, Viewer, shown
from ui.labs.half_planes.updates import MOST_PLAYED
from ui.render.site.addresses import Addresses
from ui.render.site.pages import scene_files
from ui.teaching.slides.link import LECTURE
from ui.teaching.slides.slide import Lecture, Slide


def number(pattern, words):
    return float(re.search(pattern, words.replace("**", ""))[1].replace(",", ""))


def keys(viewer, name):
    return viewer.trace("run", name)["meta"]["keys"]


def accepted(path, points):
    """By a drawn line, whose last two points are the mark on its positive side."""
    *_, middle, mark = np.transpose(path)
    return (points - middle) @ (mark - middle) > 0


@pytest.mark.parametrize(("n", "error", "median"), [(10, 10.8, 5), (100, 1.30, 58)])
def test_random_targets_give_the_homeworks_values(n, error, median):
    viewer = Viewer(f"half_planes?target=random&n={n}").assert_sound(validate=True)
    verdict = viewer.instrument["verdict"]
    assert number(r"mean true error is ([\d.]+)%", verdict) == pytest.approx(error, rel=0.08)
    assert number(r"median (\d+)", verdict) == pytest.approx(median, rel=0.2)
    assert viewer.sent("instrument")[0]["gestures"] is None


def test_only_the_widest_margin_has_a_ceiling_and_a_pin_compares_the_two():
    viewer = Viewer("half_planes")
    assert "**680 examples**" in viewer.words
    assert viewer.trace("failures", "Ceiling") is None
    viewer.go("half_planes?learner=margin&pins=learner:perceptron").assert_sound(validate=True)
    assert "**61** are enough" in viewer.words
    pinned = viewer.scene.first(type(viewer.scene.blocks[2])).with_pins(viewer.values).pinned
    assert [pinned.current, pinned.pins[0].label] == ["Widest margin", "Perceptron"]


@pytest.mark.parametrize("run", [1, 2, 3])
def test_each_played_update_adds_a_misclassified_example(run):
    viewer = Viewer(f"half_planes?n=30&runs=100&run={run}")
    *_, rings, _, _, _ = viewer.charts["run"]["figure"]["data"]
    target, w = HalfPlanes().target, np.zeros(3)
    updates = HalfPlanes().simulate(runs=100, max_n=30, seed=1).updates(30)[run - 1]
    used, lines = rings["meta"]["keys"][1:-1], keys(viewer, "Hypothesis")[1:-1]
    assert len(used) == min(updates, MOST_PLAYED)
    for (_, [x], [y]), (_, *path) in zip(used, lines, strict=True):
        z = np.array([1, x, y]) * (1 if target.accepts((x, y)) else -1)
        assert w @ z < 0.01
        w += z
        assert (w[0] + w[1:] @ np.array(path)[:, :3]) / np.hypot(*w[1:]) == pytest.approx(
            0, abs=0.05
        )
    played = viewer.charts["run"]["animation"]
    assert played["end"] == f"Done after {updates} updates"
    assert number(r"limit is ([\d,]+)", played["caption"]) >= updates
    assert ("Play shows the first" in viewer.charts["run"]["caption"]) == (updates > MOST_PLAYED)


@pytest.mark.parametrize("learner", ["perceptron", "margin"])
def test_the_title_gives_the_area_between_the_drawn_line_and_the_target(learner):
    viewer = Viewer(f"half_planes?learner={learner}&runs=100&n=8&ax=0.5&bx=-0.5")
    path = keys(viewer, "Hypothesis")[-1][1:]
    points = np.random.default_rng(0).uniform(-1, 1, (200_000, 2))
    wrong = accepted(path, points) != HalfPlane.through((0.5, -0.4), (-0.5, 0.6)).accepts(points)
    title = viewer.charts["run"]["title"]
    assert number(r"([\d.]+)%", title) == pytest.approx(100 * wrong.mean(), abs=0.5)


@pytest.mark.parametrize("run", [1, 4])
def test_play_shows_the_widest_margin_of_the_examples_so_far(run):
    viewer = Viewer(f"half_planes?learner=margin&target=random&runs=100&n=35&run={run}")
    runs = HalfPlanes(None, "margin").simulate(runs=100, max_n=200, seed=1)
    replay, tables = runs.replay(run - 1), viewer.whole_tables()
    points = np.random.default_rng(0).uniform(-1, 1, (5000, 2))
    for n in (10, 35, 200):
        picture = shown(tables, viewer.link | {"n": str(n)})["pictures"]["run"]
        assert picture["animation"]["last"] == n
        error = number(r"([\d.]+)%", picture["title"]) / 100
        assert error == pytest.approx(runs.errors(n)[run - 1], rel=0.02)
    lines = picture["figure"]["data"][2]["meta"]["keys"]
    for n in range(201):
        _, *path = max(key for key in lines if key[0] <= n)
        hypothesis = replay.hypothesis(n)
        if any(hypothesis.weights[1:]):
            assert np.mean(accepted(path, points) != hypothesis.accepts(points)) < 0.006
        else:
            assert not any(path[0])


@pytest.mark.parametrize("noise", [0, 0.15])
def test_novikoffs_limits_at_many_sizes_are_those_of_each_sample(noise):
    replay = HalfPlanes(noise=noise).simulate(runs=3, max_n=60, seed=1).replay(2)
    alone = [novikoff_limit(replay.sample(n), replay.labels(n)) for n in range(1, 61)]
    assert replay.novikoff_limits(range(1, 61)) == pytest.approx(alone)


def test_the_tables_hold_the_same_updates_as_the_first_answer():
    viewer = Viewer("half_planes?runs=100&n=35&run=4")
    looked_up = shown(viewer.whole_tables(), viewer.link)["pictures"]["run"]
    assert looked_up["figure"] == viewer.charts["run"]["figure"]


def test_runs_that_reach_the_limit_are_said_to_be_cut_short(monkeypatch):
    monkeypatch.setattr(HalfPlanes, "most_updates", 3)
    viewer = Viewer("half_planes?seed=9876&runs=100")
    assert number(r"3 updates cut (\d+) runs short", viewer.instrument["verdict"]) > 50


def test_with_wrong_labels_the_perceptron_is_cut_short():
    viewer = Viewer("half_planes?view=break").assert_sound(validate=True)
    assert viewer.charts["broken-run"]["animation"]["end"] == "Cut short after 300 updates"
    assert "never stops**. We cut it short after 300 updates" in viewer.scene.story
    assert 150 < number(r"cut short at N = 20: (\d+) of 200", viewer.words) < 200
    assert "cut short at N = 20: **0 of 200**" in viewer.set(noise=0).words


def test_two_equal_points_are_refused():
    viewer = Viewer("half_planes?runs=100&ax=0.1").press("instrument", [0.8, 0.8, 0.6, 0.6])
    assert viewer.link["ax"] == "0.1"
    assert "two different points" in viewer.warnings[0]
    for query in ("view=play&guess=0;0;0;0", "pins=ax:0.8,ay:0.6"):
        assert "two different points" in Viewer(f"half_planes?runs=100&{query}").warnings[0]


def test_a_guess_scores_the_same_with_its_points_in_either_order():
    link = "half_planes?view=play&drawn=50&revealed=1&guess="
    one, other = (Viewer(link + guess) for guess in ("-1;0;1;0.2", "1;0.2;-1;0"))
    assert one.charts["guess"]["title"] == other.charts["guess"]["title"]


def test_the_count_of_labellings_is_that_of_a_search():
    z = np.c_[np.ones(6), np.random.default_rng(1).uniform(-1, 1, (6, 2))]
    found = sum(
        linprog(np.zeros(3), -np.c_[list(y)] * z, -np.ones(6), bounds=(None, None)).success
        for y in itertools.product((-1, 1), repeat=6)
    )
    assert found == labellings(6)
    assert f"6 points **{found}** labellings" in Viewer("half_planes?view=proof&step=2&n=3").words


def test_the_proof_counts_the_mistakes_that_it_draws_and_ends_at_the_bound():
    viewer = Viewer("half_planes?view=proof&runs=100").click("Show a failing run")
    mistakes = len(viewer.trace("proof", "Mistakes")["x"])
    assert number(r"makes (\d+) mistake", viewer.charts["proof"]["finding"]) == mistakes > 0
    said = viewer.set(step=3).charts["proof"]["finding"]
    assert number(r"([\d.]+)%", said) == pytest.approx(100 / 2**mistakes, rel=0.01)
    # 2·(300·299 + 2)/2³⁰ and 2·(1 + 300 + 44,850 + 4,455,100)/2³⁰
    chain = viewer.set(step=5, n=150, eps=0.4).charts["proof"]["finding"]
    assert re.findall(r"([\d.]+)%", chain) == ["0", "0.0167", "0.84"]
    assert "0.84" not in viewer.set(show_bound=0).words


@pytest.mark.parametrize(
    "query",
    [
        "n=1&eps=0.001&delta=0.0001",
        "n=200&eps=0.5&learner=margin&target=random",
        "ax=-1&ay=1&bx=1&by=1&noise=0.5",
        "ax=0&bx=0&n=2&learner=margin&noise=0",
    ],
)
def test_every_view_is_sound_at_the_extremes(query):
    views = ["errors", "play", "break", "code", *(f"proof&step={step}" for step in "12345")]
    views += [f"play&drawn={drawn}&guess=0;0;0;1&revealed=1" for drawn in (1, 300)]
    for view in views:
        assert not Viewer(f"half_planes?{query}&runs=100&view={view}").assert_sound().warnings


@pytest.mark.parametrize("query", ["target=random", "learner=margin&ay=0.3"])
@pytest.mark.slow
def test_both_scripts_agree_with_the_page(query, tmp_path):
    viewer = Viewer(f"half_planes?{query}&n=10&runs=500&view=code")
    _, with_library, plain = viewer.listings
    (tmp_path / "pac_lab").mkdir()
    (tmp_path / "pac_lab" / "core").symlink_to(ROOT / "core")
    own, page = (printed_by(script, tmp_path) for script in (plain, with_library))
    assert f"({page['failures']} of 500" in viewer.set(view="errors").readout("Simulated")
    assert own["theorem's N"] == page["theorem's N"] == "680"
    assert float(own["bound"].split()[0]) == pytest.approx(float(page["bound"]))
    low, high = Tally(int(own["failures"].split()[0]), 500).interval
    theirs = Tally(int(page["failures"]), 500).interval
    assert max(low, theirs[0]) < min(high, theirs[1])


def test_it_is_a_slide_of_a_lecture():
    lecture = LECTURE.write(Lecture("Lines", (Slide("half_planes?runs=100", "How many?"),)))
    viewer = Viewer(f"half_planes?runs=100&lecture={lecture}&slide=1&present=1")
    assert viewer.heading == "How many?"
    assert "**680 examples**" not in viewer.words
    assert "**680 examples**" in viewer.click("Reveal").words


def test_a_phone_in_the_class_gets_a_run_of_its_own():
    phone = Viewer(link_for_phones(projector("half_planes?target=random")) + "&seed=5")
    assert "Half-planes: your run drew its own random sample of N = 20" in card(phone)
    assert phone.open_panel(PICTURE).assert_sound().trace("own-run", "Hypothesis")


def test_it_is_exported_with_its_instrument():
    files = scene_files({"half_planes?runs=100": "a"}, Addresses(""))
    assert b'data-part="instrument"' in files["a"]
    assert len(files) > 1


def test_revision_has_its_row():
    assert re.search(r"Half-planes.*\| 680 \|", Viewer("revision").words)
