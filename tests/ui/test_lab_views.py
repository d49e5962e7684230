"""The claims that the labs' views make."""

import ast
import inspect
import json
import re
import subprocess
import sys

import numpy as np
import pytest

from core import Tally
from core.boxes import tightest_corners
from core.conjunctions import eliminate_literals
from core.marble_bin import red_share
from tests.ui.oracles import lab_bound, lab_failure, spellings
from tests.viewer import LABS, LABS_WITH_A_LAW, ROOT, Viewer
from ui.labs.boxes.game import BoxGame
from ui.labs.conjunctions.game import ConjunctionGame
from ui.labs.half_planes.game import LineGame
from ui.labs.marble_bin.game import BinGame
from ui.scene.blocks import Fold
from ui.scene.controls import Button
from ui.text.formats import bound_value, percent

GUESSES = dict(
    zip(LABS, ["0.4", "-40;30", "0.2;0.7;0.3;0.9", "x1;not_x3", "-0.5;0;0.5;0.2"], strict=True)
)
# Settings at which the bound is below 1.
USEFUL = dict(
    zip(
        LABS_WITH_A_LAW, ["n=50", "n=25", "n=60", "n=5&variables=1&eps=0.4&literals=0"], strict=True
    )
)
BREACHES = [
    "marble_bin?experiment=clumps",
    "intervals?experiment=tempting",
    "intervals?experiment=shift",
    "rectangles?experiment=noise",
    "rectangles?experiment=shape",
    "conjunctions?experiment=noise",
    "conjunctions?experiment=bracket",
]
OTHER_LEARNERS = [f"rectangles?experiment=learners&learner={x}" for x in ("maximal", "halfway")]
EXTREMES = [
    "n=1&eps=0.001&delta=0.0001",
    "n=1000000&eps=0.2&delta=0.5&scale=log",
]
CORNERS = {
    "marble_bin": ["mu=0&s=0&clump=50", "mu=1&s=3&clump=1", "mu=0.001&s=3&n=1000000"],
    "intervals": ["low=20&high=20&spread=2", "low=-100&high=100&dist=two_humps&spread=50"],
    "rectangles": ["left=0.5&right=0.5&noise=0.5", "left=0&right=1&top=1&dist=clustered&noise=0"],
    "conjunctions": [
        "variables=1&literals=1&noise=0.5",
        "variables=100&literals=100&dist=biased&bias=0.99",
        "variables=100&literals=0&noise=0",
    ],
}


def shares(words):
    return [float(share.replace(",", "")) for share in re.findall(r"([\d,.]+)%", words)]


@pytest.mark.parametrize("lab", LABS_WITH_A_LAW)
def test_the_bounds_run_in_order_from_the_exact_value_to_the_bound(lab):
    viewer = Viewer(f"{lab}?view=proof&step=5&{USEFUL[lab]}").assert_sound(validate=True)
    chain = shares(viewer.charts["proof"]["finding"])
    assert len(chain) >= 3
    assert chain == sorted(chain)
    viewer.set(view="errors")
    assert [chain[0], chain[-1]] == [shares(viewer.readout(name))[0] for name in ("Exact", "Bound")]


def test_previous_and_next_walk_through_the_proof():
    viewer = Viewer("rectangles?view=proof&runs=100")
    assert viewer.instrument is None
    assert "Goal" in viewer.words
    for step in "2345":
        assert f"### Step {step} of 5" in viewer.click("Next").words
    assert [button.disabled for button in viewer.blocks(Button) if button.label == "Next"] == [True]
    assert viewer.click("Previous").link["step"] == "4"


def test_each_strips_width_is_given_with_its_side():
    # Each strip has area 0.025, and the target is 0.8 wide and 0.5 high.
    words = Viewer("rectangles?view=proof&left=0.1&right=0.9&top=0.7&runs=100").words
    assert "0.05 (left), 0.0313 (bottom), 0.05 (right)" in words.replace("0.0312", "0.0313")


@pytest.mark.parametrize("lab", LABS)
def test_a_bound_above_one_is_called_vacuous_at_every_step(lab):
    viewer = Viewer(f"{lab}?view=proof&step=5&n=2&s=3&runs=100")
    (fold,) = [each for each in viewer.blocks(Fold) if each.title.startswith("The whole proof")]
    whole = fold.blocks[0].markdown
    assert max(shares(whole)) == 100
    lines = [line for line in whole.splitlines() if "above 100%" in line]
    assert len(lines) >= 2
    assert all("vacuous" in line for line in lines)


def test_a_bad_literal_is_said_to_be_survivable_only_if_it_is():
    viewer = Viewer("conjunctions?view=proof&step=5&present=1&runs=100")
    truth, some = shares(viewer.charts["proof"]["finding"])[:2]
    assert truth == some
    assert "every run that keeps one fails" in viewer.words
    truth, some = shares(viewer.type("ε", 0.15).charts["proof"]["finding"])[:2]
    assert truth < some
    assert "need not be a failure" in viewer.words


def test_slack_bars_keep_their_lengths_below_the_range_of_a_figures_numbers():
    bars = Viewer("intervals?view=proof&step=5&n=5000").charts["proof"]["figure"]["data"]
    assert bars[1]["x"][-5] == pytest.approx(np.log10(2 * np.exp(-250)))
    assert bars[0]["x"][0] < bars[0]["x"][1] < bars[1]["x"][1]


@pytest.mark.parametrize("lab", LABS_WITH_A_LAW)
@pytest.mark.parametrize("curve", ["Exact", "Bound"])
def test_a_hidden_curve_stays_hidden_in_the_proof(lab, curve):
    link = f"{lab}?view=proof&step=5&{USEFUL[lab]}"
    viewer = Viewer(f"{lab}?{USEFUL[lab]}")
    secret = viewer.readout(curve).partition(" ")[0]
    assert f"**{secret}**" in viewer.go(link).words
    viewer.go(f"{link}&show_{curve.lower()}=0").assert_sound()
    assert f"**{secret}**" not in viewer.words
    assert secret not in json.dumps(viewer.charts["proof"])


@pytest.mark.slow
def test_a_hidden_curve_stays_hidden_in_a_broken_experiment():
    assert "the exact probability is 18.4%" in Viewer("intervals?view=break").words
    viewer = Viewer("intervals?view=break&present=1&n=30")
    assert viewer.readout("Exact").startswith("18.4%")
    assert f"miss it at N = 30 (exact: {0.9**30:.2%})" in viewer.words
    assert "18.4%" not in viewer.go("intervals?view=break&n=30&show_exact=0").words
    assert "N = 30" not in viewer.go("intervals?view=break&present=1&show_bound=0").words
    assert "877" not in viewer.go(f"{OTHER_LEARNERS[0]}&view=break&show_bound=0").words


def test_the_slider_for_s_leads_to_four_eps():
    viewer = Viewer("marble_bin?view=proof&step=3&n=100&eps=0.1")
    assert "Try a larger s" in viewer.words
    assert "Try a smaller s" in viewer.type("s ·", 0.6).words
    assert "**13.5%**. This is the smallest bound" in viewer.type("s ·", 0.4).words


@pytest.mark.parametrize("lab", ["intervals", "rectangles"])
def test_the_strip_proof_offers_a_failure_and_a_lucky_run(lab):
    viewer = Viewer(f"{lab}?view=proof&step=2")
    for _ in range(2):
        failure = viewer.click("Show a failing run").charts["proof"]["finding"]
        assert re.search(r"misses [1-4] of .* so it fails", failure)
        lucky = viewer.click("Show a run that missed").charts["proof"]["finding"]
        assert re.search(r"misses [1-4] of .* succeeds anyway", lucky)
    viewer.go(f"{lab}?view=proof&step=2&n=5000").click("Show a run that missed")
    assert "No such run" in viewer.words


def test_a_failing_conjunction_keeps_a_bad_literal():
    viewer = Viewer("conjunctions?view=proof&step=3")
    for _ in range(3):
        finding = viewer.click("Show a failing run").charts["proof"]["finding"]
        assert re.search(r"keeps [1-9]\d* bad .* so it fails", finding)


@pytest.mark.parametrize("lab", LABS)
def test_show_a_failing_run_steps_through_failures_or_says_there_are_none(lab):
    viewer, runs = Viewer(lab).open_panel("Set-up"), set()
    for _ in range(2):
        title = viewer.click("Show a failing run").charts["run"]["title"]
        assert title.startswith(f"Run {viewer.link['run']} fails")
        runs.add(viewer.link["run"])
    assert len(runs) == 2
    n, count = (200, "1,000") if lab == "half_planes" else (5000, "2,000")
    assert f"None of the {count} runs failed" in viewer.set(n=n).words


@pytest.mark.parametrize("link", BREACHES)
@pytest.mark.slow
def test_a_broken_assumption_makes_too_many_runs_fail_as_first_opened(link):
    viewer = Viewer(f"{link}&view=break").assert_sound(validate=True)
    is_claim = link.endswith(("tempting", "bracket"))
    assert ("the claim is false" if is_claim else "clearly more than 5%") in viewer.words
    assert ("If the bound applied" in viewer.words) != is_claim
    assert "promise" not in viewer.words
    assert re.search(r"\*\*Step \d", viewer.words)
    traces = viewer.charts["failures"]["figure"]["data"]
    (bound,) = [t for t in traces if t.get("name", "").endswith("(does not apply)")]
    simulated = viewer.trace("failures", "Simulated")
    allowed = np.interp(simulated["x"], bound["x"], bound["y"])
    assert (simulated["y"] - allowed).max() > 0.1


@pytest.mark.parametrize("link", OTHER_LEARNERS)
@pytest.mark.slow
def test_other_learners_lose_the_proof_but_are_not_said_to_fail_too_often(link):
    viewer = Viewer(f"{link}&view=break").assert_sound(validate=True)
    assert "These runs do not show a probability above 5%" in viewer.words
    assert "asks for 877" in viewer.words
    assert viewer.trace("failures", "ε-net bound")
    assert viewer.trace("broken-run", "Smallest")


@pytest.mark.parametrize(
    "link",
    [
        "marble_bin?clump=1",
        "marble_bin?mu=0",
        "rectangles?noise=0",
        "rectangles?experiment=shape&left=0.5&right=0.5",
        "rectangles?experiment=learners&left=0&right=1&bottom=0&top=1",
        "conjunctions?noise=0",
    ],
)
def test_a_setting_that_breaks_nothing_keeps_the_bound(link):
    viewer = Viewer(f"{link}&view=break&runs=100")
    assert "Nothing is broken" in viewer.words
    assert not re.search(r"\*\*Step \d|does not apply|stick|label is wrong with", viewer.words)
    assert "does not apply" not in json.dumps(viewer.charts["failures"])


@pytest.mark.parametrize(
    ("link", "limit"),
    [
        ("conjunctions?literals=0", "0"),
        ("conjunctions?literals=2", "75.0%"),
        ("rectangles?left=0&right=1&bottom=0&top=1", "0"),
        ("rectangles?noise=0.5", "64.0%"),
        ("rectangles?experiment=shape", "15.2%"),  # 0.65² of 0.36
    ],
)
def test_the_error_tends_to_what_break_it_says(link, limit):
    viewer = Viewer(f"{link}&view=break&n=2000&runs=100")
    assert f"tends to {limit}." in viewer.words
    error = shares(viewer.charts["broken-run"]["title"])[0]
    assert error == pytest.approx(float(limit.rstrip("%")), abs=1)
    if limit == "0":
        assert not re.search("literal of the target|One wrong ●", viewer.words)


@pytest.mark.parametrize("present", [0, 1])
@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("rectangles?experiment=shape", "experiment stops at N = 2,000"),
        ("intervals?experiment=shift", "experiment stops at N = 2,000"),
        ("intervals?experiment=tempting", "chart stops at N = 1,000"),
        ("conjunctions?variables=20", "experiment stops at N = 1,000"),
    ],
)
def test_break_it_says_when_it_stops_below_the_sliders_n(link, words, present):
    viewer = Viewer(f"{link}&view=break&n=5000&runs=100&present={present}")
    assert f"{words}, below the 5,000 that you chose" in viewer.words.replace("**", "")
    assert "that you chose" not in viewer.type("N", 1000).words


def test_raising_eps_is_advised_only_where_it_helps():
    link = "conjunctions?view=break&runs=100&present=1"
    assert "Raise ε" in Viewer(f"{link}&eps=0.01").words
    verdict = Viewer(f"{link}&variables=100").instrument["verdict"]
    assert verdict.strip().endswith("too large for this simulation.")


@pytest.mark.parametrize("lab", LABS)
@pytest.mark.parametrize("present", [0, 1])
def test_a_view_shows_only_the_sliders_that_it_uses(lab, present):
    viewer = Viewer(f"{lab}?view=code&runs=100")
    for view, names in {"play": ["eps"], "proof": ["eps", "n"]}.items():
        row = viewer.go(f"{lab}?view={view}&runs=100&present={present}").sent("sliders")[0]
        assert [slider["name"] for slider in row] == names


def printed_by(script, folder):
    """Runs a script as a student does: in another folder, which cannot see the checkout."""
    (folder / "lab.py").write_text(script, encoding="utf-8")
    command = [sys.executable, "-E", "lab.py"]
    output = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout
    return dict(line.split(": ") for line in output.splitlines())


@pytest.mark.parametrize(
    "link",
    [
        "marble_bin?mu=0.3&n=10",
        "intervals?dist=two_humps&low=-12.5",
        "rectangles?dist=skewed&left=0.1&runs=500",
        "rectangles?dist=clustered",
        "rectangles?n=60",
        "conjunctions?dist=biased&variables=12",
    ],
)
@pytest.mark.slow
def test_the_scripts_run_outside_the_checkout_and_agree_with_the_page(link, tmp_path):
    viewer = Viewer(f"{link}&view=code&seed=7")
    learner, with_library, plain = viewer.listings
    assert learner.startswith("def ")

    imported = set(re.findall(r"(?m)^(?:import|from) (\w+)", plain))
    assert imported - sys.stdlib_module_names == {"numpy"}
    own = printed_by(plain, tmp_path)

    (tmp_path / "pac_lab").mkdir()  # as the wheel lays it out
    (tmp_path / "pac_lab" / "core").symlink_to(ROOT / "core")
    page = printed_by(with_library, tmp_path)
    viewer.set(view="errors")
    assert f"({int(page['failures']):,} of " in viewer.readout("Simulated")
    assert percent(float(page.get("exact") or page["ceiling"])) in viewer.readout("Exact")
    assert viewer.readout("Bound").startswith(bound_value(float(page["bound"])))
    asked, enough = int(page["theorem's N"]), int(page["enough N"])
    assert f"asks for **{asked:,} " in viewer.words
    assert f"**{enough:,}** are enough" in viewer.words

    assert float(own["bound"].split()[0]) == pytest.approx(float(page["bound"]))
    assert ("vacuous" in own["bound"]) == (float(page["bound"]) > 1)
    assert int(own["theorem's N"]) == asked
    failures, runs = map(int, own["failures"].split(" of "))
    (low, high), theirs = Tally(failures, runs).interval, Tally(int(page["failures"]), runs)
    assert failures > 0
    assert low < theirs.interval[1]
    assert theirs.interval[0] < high


@pytest.mark.parametrize(
    ("lab", "learner"),
    list(
        zip(
            LABS_WITH_A_LAW,
            (red_share, tightest_corners, tightest_corners, eliminate_literals),
            strict=True,
        )
    ),
)
def test_the_learner_is_shown_in_ten_lines_without_its_doctest(lab, learner):
    shown = Viewer(f"{lab}?view=code&runs=100").listings[0]
    assert ">>>" in learner.__doc__
    assert len(shown.splitlines()) <= 10
    (function,), (whole,) = ast.parse(shown).body, ast.parse(inspect.getsource(learner)).body
    assert ast.get_docstring(function) == learner.__doc__.splitlines()[0]
    assert list(map(ast.dump, function.body[1:])) == list(map(ast.dump, whole.body[1:]))


def test_the_plain_script_makes_fewer_runs_of_a_large_sample():
    plain = Viewer("rectangles?view=code&n=1000000&runs=100&present=1").listings[-1]
    assert "runs = 50  # fewer than on the page" in plain


@pytest.mark.parametrize("lab", LABS)
def test_a_new_target_starts_a_fresh_round(lab):
    def state():
        return [viewer.link[name] for name in ("drawn", "revealed", "guess")]

    link = f"{lab}?view=play&drawn=30&guess={GUESSES[lab]}&revealed=1&runs=100"
    viewer, played = Viewer(link), ["30", "1", GUESSES[lab]]
    assert "algorithm" not in viewer.click("New sample").charts
    assert state() == ["0", "0", ""]
    viewer.go(f"{link}&seed=5").type("ε", 0.2)
    assert state() == played
    viewer.set(view="code").set(seed="6")
    assert state() == ["0", "0", ""]
    if lab in ("intervals", "rectangles"):
        viewer.go(link).set(dist="bell" if lab == "intervals" else "skewed")
        assert state() == ["0", "0", ""]


@pytest.mark.parametrize("lab", LABS)
def test_a_round_of_the_game(lab):
    viewer = Viewer(f"{lab}?view=play")
    assert "Draw some examples first" in viewer.click("Reveal").words
    assert "Make a guess first" in viewer.click("Draw 100").click("Reveal").words
    assert (viewer.link["drawn"], viewer.link["revealed"]) == ("100", "0")

    viewer.go(f"{lab}?view=play&drawn=100&guess={GUESSES[lab]}").click("Reveal")
    assert "and the learner's is" in viewer.assert_sound(validate=True).words
    viewer.click("Play again")
    assert [viewer.link[name] for name in ("round", "drawn", "revealed")] == ["2", "0", "0"]
    assert "algorithm" not in viewer.charts


@pytest.mark.parametrize("lab", LABS)
def test_a_slides_reveal_scores_the_game(lab):
    viewer = Viewer(f"{lab}?view=play&drawn=30&guess={GUESSES[lab]}")
    assert viewer.values.but(viewer.scene.on_reveal).link["revealed"] == "1"
    assert not viewer.set(view="code").scene.on_reveal


def test_a_second_press_takes_a_literal_out_of_the_guess():
    viewer = Viewer("conjunctions?view=play").click("¬x₃").click("x₁").click("x₂").click("¬x₃")
    assert viewer.link["guess"] == "x1;x2"
    assert [each.label for each in viewer.blocks(Button) if each.pressed] == ["x₁", "x₂"]


def test_the_csv_of_a_broken_experiment_has_its_runs_and_the_labs_name():
    viewer = Viewer("marble_bin?view=break&n=185")
    row = next(row for row in viewer.csv() if row["n"] == "185")
    assert f"{int(row['failures']):,} of 2,000 runs fail" in viewer.readout("Simulated")
    assert viewer.message["file"]["name"] == "marble_bin.csv"


def test_a_guess_is_scored_by_the_mass_on_which_it_is_wrong():
    chart = Viewer("intervals?view=play&drawn=30&guess=-40;30&revealed=1").charts["guess"]
    low, high = next(t["x"] for t in chart["figure"]["data"] if t.get("name") == "Target")
    x = np.linspace(-100, 100, 100_001)
    wrong = ((low <= x) & (x <= high)) != ((x >= -40) & (x <= 30))
    assert shares(chart["title"]) == pytest.approx([100 * wrong.mean()], abs=0.06)


@pytest.mark.parametrize("lab", LABS)
def test_the_hidden_target_never_reaches_the_browser(lab, monkeypatch):
    """With the target taken away once the examples are labelled, the same page must be sent."""
    link = f"{lab}?view=play&drawn=30&guess={GUESSES[lab]}&present=1"
    honest = Viewer(link)

    def forgetting(game, forget):
        start = game.__init__
        monkeypatch.setattr(game, "__init__", lambda *args: start(*args) or forget(args[0]))

    forgetting(BinGame, lambda game: delattr(game, "mu"))
    forgetting(ConjunctionGame, lambda game: delattr(game, "target"))
    forgetting(LineGame, lambda game: delattr(game, "target"))
    forgetting(BoxGame, lambda game: object.__setattr__(game.lab, "target", None))
    blind = Viewer(link)
    assert (blind.charts, blind.words) == (honest.charts, honest.words)


@pytest.mark.parametrize(
    ("lab", "query"), [(lab, query) for lab in LABS_WITH_A_LAW for query in EXTREMES + CORNERS[lab]]
)
@pytest.mark.slow
def test_every_view_is_sound_at_the_extremes_and_the_proof_ends_at_the_right_values(lab, query):
    views = [f"view=proof&step={step}" for step in "1234"]
    views += [f"view=play&drawn={drawn}&guess={GUESSES[lab]}&revealed=1" for drawn in (1, 300)]
    views += ["view=play", "view=code"]
    for link in BREACHES + OTHER_LEARNERS:
        if link.startswith(lab):
            views.append(f"view=break&{link.partition('?')[2]}")
    viewer = Viewer(f"{lab}?{query}&view=proof&step=5&runs=100&present=1").assert_sound()
    assert not viewer.warnings
    if "proof" in viewer.charts:
        factor, rate = lab_bound(lab, viewer)
        bound = factor * np.exp(-rate * int(viewer.link["n"]))
        finding = viewer.charts["proof"]["finding"]
        assert bound_value(bound) in finding
        if query in EXTREMES:
            assert any(exact in finding for exact in spellings(*lab_failure(lab, viewer)))
    else:
        assert query in CORNERS[lab]
        assert "nothing to prove at this setting, because no run can fail" in viewer.words
    for view in views:
        assert not viewer.go(f"{lab}?{query}&{view}&runs=100&present=1").assert_sound().warnings
