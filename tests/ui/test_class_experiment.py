"""The class as the experiment: the projector's numbers, and each phone's own run."""

import random
import re
from dataclasses import replace
from unittest.mock import patch
from urllib.parse import parse_qsl, urlencode

import pytest
from scipy.stats import binom

from core import Conjunctions, Intervals, MarbleBin, Rectangles, Tally
from core.course.show_of_hands import hands_from_tally
from core.intervals import interval
from pages import intervals
from tests.viewer import LABS, Viewer
from ui.cache import SIMULATIONS
from ui.frame import visit
from ui.frame.classroom import phone
from ui.frame.visit import settings_of

PICTURE = "Show the picture of my run"
WITH_RUNS = [
    "start?topic=idea",
    "start?topic=definition",
    *(f"inequalities?topic={topic}" for topic in ("tails", "variance", "laws&dist=cauchy")),
    *(f"many_hypotheses?topic={topic}" for topic in ("best", "picks", "retest", "copies")),
    *(f"finite_classes?topic={t}" for t in ("failures", "thermometer", "disjunctions", "cnf")),
    *(f"agnostic?topic={topic}" for topic in ("erm", "band", "stumps")),
    *(f"uniform_convergence?topic={topic}" for topic in ("cdf", "net", "sample")),
    *(
        f"{lab}?view=break&experiment={experiment}"
        for lab in LABS
        for experiment in getattr(settings_of(lab).by_name.get("experiment"), "options", ["clumps"])
    ),
]


@pytest.fixture(autouse=True)
def _seeded_phones():
    """About one seed in twenty gives a class outside the 95% range, as it should."""
    with patch.object(visit.secrets, "randbelow", random.Random(1).randrange):
        yield


def open_share(viewer):
    return viewer.open_panel("Share")


def projector(link):
    return Viewer(f"{link}&class_view=projector")


def link_for_phones(viewer):
    link = viewer.listings[-1].removeprefix("http://127.0.0.1/")
    return f"start{link}" if link.startswith("?") else link


def card(viewer):
    return viewer.words.replace("**", "").replace("\xa0", " ")


def shown_range(viewer):
    low, high = re.search(r"Expect (?:(\d+) to )?(\d+) hand", viewer.words).groups()
    return int(low or high), int(high)


def offers_class(viewer):
    return "Class experiment" in open_share(viewer).buttons


@pytest.mark.slow
def test_80_phones_give_a_count_of_failures_within_the_range_on_the_projector():
    teacher = open_share(Viewer("rectangles?eps=0.12&n=40")).click("Class experiment")
    low, high = shown_range(teacher.type("Students", "80"))
    phones = [Viewer(link_for_phones(teacher)) for _ in range(80)]
    assert len({each.link["seed"] for each in phones}) == 80
    assert 0 < low <= sum("Your run failed" in card(each) for each in phones) <= high < 40


@pytest.mark.parametrize(
    ("link", "lab", "n"),
    [
        ("marble_bin?mu=0.3", MarbleBin(0.3), 10),
        ("intervals?low=-10&high=30", Intervals(interval(-10, 30)), 16),
        ("rectangles?delta=0.2", Rectangles(), 35),
        ("conjunctions?variables=6&literals=2", Conjunctions(6, 2), 10),
    ],
)
def test_the_card_agrees_with_core(link, lab, n):
    viewer, outcomes = Viewer("revision"), set()
    for _ in range(6):
        viewer.go(f"{link}&eps=0.1&n={n}&class_view=join")
        error = lab.simulate(runs=1, max_n=10**6, seed=int(viewer.link["seed"])).errors(n)[0]
        outcome = "failed" if error > 0.1 + 1e-12 else "succeeded"
        outcomes.add(outcome)
        assert f"Your run {outcome}" in card(viewer)
        assert ("Raise your hand" in card(viewer)) == (outcome == "failed")
        shown = re.search(r", ([\d.]+)%, is (above|at most) ε = 10%", card(viewer))
        assert float(shown[1]) == pytest.approx(100 * error, abs=0.051)
        assert (shown[2] == "above") == (outcome == "failed")
    assert len(outcomes) == 2
    assert viewer.open_panel(PICTURE).assert_sound().charts["own-run"]["title"] == "Your run"


def test_a_phone_keeps_its_run_and_costs_one_run_and_no_tables():
    before = set(SIMULATIONS)
    with patch.object(MarbleBin, "simulate", autospec=True, side_effect=MarbleBin.simulate) as spy:
        viewer = Viewer("marble_bin?n=20&class_view=join")
    assert [call.kwargs["runs"] for call in spy.call_args_list] == [1]
    assert set(SIMULATIONS) == before
    assert viewer.answer.tables is viewer.instrument is None
    assert not viewer.charts
    assert viewer.message["edited"], "so that the browser rewrites the address"
    link, words = viewer.link, card(viewer)
    assert viewer.edit().link == link
    reloaded = Viewer(f"marble_bin?{urlencode(link)}")
    assert (reloaded.link, card(reloaded)) == (link, words)


@pytest.mark.slow
@pytest.mark.parametrize("link", WITH_RUNS)
def test_every_scene_gives_a_phone_the_teachers_experiment(link):
    link = link.replace("&experiment=clumps", "")
    teacher = projector(f"{link}&eps=0.15&delta=0.1&n=30&runs=100&seed=7").assert_sound()
    with patch.object(phone, "_card", wraps=phone._card) as drawn:
        student = Viewer(link_for_phones(teacher))
    many, one = teacher.scene.class_runs.study, drawn.call_args.args[0]
    assert (one.experiment, one.eps, one.delta, one.n) == (many.experiment, 0.15, 0.1, 30)
    assert (one.run_count, len(one.errors)) == (1, 1)
    assert not teacher.warnings + student.warnings
    assert shown_range(teacher)[1] <= 80
    assert "ε = 15%" in card(student)
    student.open_panel(PICTURE).assert_sound()


def test_the_projector_shows_the_exact_range_beside_the_bound():
    viewer = projector("intervals?n=60").type("Students", "1,200")
    p, bound = float(Intervals().exact(60, 0.1)), float(Intervals().bound.delta_for(60, 0.1))
    assert shown_range(viewer) == binom.interval(0.95, 1200, p)
    assert f"The average is **{1200 * p:.1f} hands**" in viewer.words
    assert f"The theorem allows an average of {1200 * bound:.1f} hands" in viewer.words
    assert "δ = 5% of the class on average, which is 60.0 hands" in viewer.words
    assert "It must be a whole number from 1 to 2,000" in viewer.type("Students", "0").warnings[0]
    assert dict(parse_qsl(link_for_phones(viewer.set(n=70))))["n"] == "70"
    assert viewer.click("Back to the scene").instrument


@pytest.mark.parametrize(
    ("link", "why"),
    [("rectangles?view=break", "No exact formula"), ("intervals?show_exact=0", "curve is hidden")],
)
def test_without_the_exact_law_the_range_comes_from_the_simulation(link, why):
    viewer = projector(f"{link}&n=20&runs=100")
    failures = int(re.search(r"simulation \((\d+) of 100 runs", viewer.words)[1])
    hands = hands_from_tally(80, Tally(failures, 100))
    assert shown_range(viewer) == (hands.low, hands.high)
    assert why in viewer.words
    assert "exact probability" not in viewer.words
    assert f"{failures} of 100 runs" in viewer.click("Back to the scene").words


@pytest.mark.parametrize(
    ("link", "said", "unsaid"),
    [
        ("rectangles?n=20", "allows every hand\n\nThe bound is vacuous", "an average of"),
        ("marble_bin?view=break&n=300", "does not apply", "allows"),
        ("intervals?view=break&n=40", "The claim that we test allows", "theorem allows"),
        ("rectangles?n=200&show_bound=0", "The bound is hidden", "allows"),
        ("rectangles?view=break&n=5000&runs=100", "stops at N = 2,000", "theorem allows"),
    ],
)
def test_the_projector_claims_no_more_than_the_theorem(link, said, unsaid):
    words = projector(link).words
    assert said in words
    assert unsaid not in words


def test_a_slide_gives_the_code_at_once_and_the_numbers_after_reveal():
    viewer = open_share(Viewer("rectangles?slide=2.7")).click("Class experiment")
    assert "slide" not in link_for_phones(viewer)
    assert not re.search("Expect|average|bound", viewer.words)
    assert shown_range(viewer.click("Reveal"))


@pytest.mark.parametrize("link", ["rectangles?view=proof", "agnostic?topic=richer"])
def test_a_scene_without_failed_runs_has_no_class_experiment(link):
    assert not offers_class(Viewer(link))
    for view in ("projector", "join"):
        assert "has no class experiment" in Viewer(f"{link}&class_view={view}").warnings[0]


def test_a_scene_that_no_link_can_carry_has_no_class_experiment():
    def with_a_file(values):
        return replace(page.scene(values), not_in_link="your file")

    page = intervals.PAGE
    assert offers_class(Viewer("intervals"))
    with patch.object(intervals, "PAGE", replace(page, scene=with_a_file)):
        viewer = Viewer("intervals")
        assert not offers_class(viewer)
        assert "cannot carry your file" in viewer.warnings[0]
        assert "cannot carry your file" in projector("intervals?n=5").warnings[0]
