"""The finite classes page, as a viewer meets it."""

import json
import math
from itertools import product

import pytest

from core.course.finite_classes.board_rectangles import BoardRectangles
from core.course.finite_classes.reduced_learning import CnfLearning, DisjunctionLearning
from core.course.finite_classes.thermometer import Thermometer
from tests.lookup import look_up
from tests.ui.oracles import assert_bound, n_eps_delta
from tests.viewer import Viewer, shown
from ui.course.finite_classes.settings import TOPIC
from ui.text.formats import percent

INSTRUMENTS = [
    ("topic=failures", BoardRectangles()),
    ("topic=thermometer&marks=77", Thermometer(77)),
    ("topic=disjunctions", DisjunctionLearning()),
    ("topic=cnf", CnfLearning()),
    ("topic=cnf&k=3", CnfLearning(k=3)),
]
EXTREMES = (
    "n=1&eps=0.5&delta=0.5&runs=100&marks=3&variables=4&k=1&target=1&scale=log&present=1",
    "n=1000000&eps=0.001&delta=0.0001&runs=100&run=100&marks=2000001&variables=10&k=3&target=34",
)


@pytest.mark.parametrize("topic", TOPIC.options)
@pytest.mark.slow
def test_every_topic_is_sound_at_its_defaults_and_right_at_its_extremes(topic):
    viewer = Viewer(f"finite_classes?topic={topic}").assert_sound(validate=True)
    for query in EXTREMES:
        assert not viewer.go(f"finite_classes?topic={topic}&{query}").assert_sound().warnings
        n, eps, _ = n_eps_delta(viewer)
        marks, variables, k = (int(viewer.link[name]) for name in ("marks", "variables", "k"))
        sizes = {
            "failures": math.comb(5, 2) ** 2,
            "thermometer": math.comb(marks + 1, 2) + 1,
            "disjunctions": 3**variables + 1,
            "cnf": 2 ** sum(math.comb(variables, i) * 2**i for i in range(1, k + 1)),
        }
        if topic in sizes:
            assert_bound(viewer, sizes[topic], eps)
        elif n == 1:  # the target is a corner cell of the 4 × 4 board
            spans = [range(low, high) for high in range(5) for low in range(high)]
            errors = [len(set(product(xs, ys)) ^ {(0, 0)}) / 16 for xs in spans for ys in spans]
            survival = [1 - error for error in errors if error > eps]
            assert f"{len(survival)} of them are bad" in viewer.words
            assert f"The exact mean is {sum(survival):.2f}" in viewer.words
        else:  # one wrong cell is already more than ε
            assert "99 of them are bad" in viewer.words


def test_the_gallery_shows_a_counted_run():
    runs = BoardRectangles().simulate(runs=100, max_n=6, seed=1)
    left = (runs.eliminated[6] > 6).sum()
    words = Viewer("finite_classes?run=7&n=6").words
    assert f"After 6 examples: {left} hypotheses survive, and {left - 1} of them are bad." in words
    assert f"survivor's error is {percent(runs.errors(6)[6])}" in words


def test_the_clauses_are_those_of_a_counted_run():
    error = CnfLearning().simulate(runs=100, max_n=20, seed=1).errors(20)[2]
    title = Viewer("finite_classes?topic=cnf&run=3&n=20").charts["run"]["title"]
    assert f"true error is {percent(error)}" in title


def test_a_finer_thermometer_raises_the_theorems_n_and_hardly_the_need():
    viewer = Viewer("finite_classes?topic=thermometer")
    assert "**130 examples**. Here **43** are enough" in viewer.words
    assert "**222 examples**. Here **46** are enough" in viewer.set(marks=20_001).words


def test_what_is_hidden_is_not_given_away():
    viewer = Viewer("finite_classes?show_exact=0&show_bound=0")
    assert "exact mean" not in viewer.words
    assert "bound on the mean" not in viewer.words
    assert viewer.trace("survivors", "Exact mean") is None
    viewer.set(topic="thermometer")
    assert not any(number in viewer.words for number in ("130", " 43", " 46"))
    assert viewer.trace("run", "Enough N") is viewer.trace("run", "The theorem's N") is None


@pytest.mark.parametrize(("query", "lab"), INSTRUMENTS)
@pytest.mark.slow
def test_the_whole_tables_agree_with_a_fresh_page_and_with_core(query, lab):
    link = f"finite_classes?{query}&runs=100&run=3"
    viewer = Viewer(link)
    tables, runs = viewer.whole_tables(), lab.simulate(runs=100, max_n=300, seed=1)
    for eps, delta, n in [(0.1, 0.05, 1), (0.3, 0.5, 7), (0.05, 0.001, 45), (0.01, 0.2, 300)]:
        fresh = viewer.go(f"{link}&eps={eps}&delta={delta}&n={n}").instrument
        looked_up = shown(tables, viewer.link)
        assert all(looked_up[part] == fresh[part] for part in ("readouts", "verdict"))
        for key, picture in fresh["pictures"].items():
            parts = ["title", "caption", "finding", *([] if picture["animation"] else ["figure"])]
            for part in parts:
                assert looked_up["pictures"][key][part] == picture[part], (key, part)
        assert f"{runs.tally(n, eps).failures} of 100" in " ".join(
            looked_up["readouts"]["simulated"]
        )
        assert f"**{lab.bound.n_for(eps, delta):,} examples**" in looked_up["verdict"]
        check_run_picture(looked_up["pictures"]["run"], lab, runs, eps, delta, n)


def check_run_picture(picture, lab, runs, eps, delta, n):
    traces = picture["figure"]["data"]
    if isinstance(lab, Thermometer):
        rings = [trace["y"] for trace in traces if trace["mode"] == "markers"]
        assert rings == [[lab.bound.n_for(eps, delta)], [lab.enough(eps, delta)]]
        return
    error = runs.errors(n)[2]
    assert picture["title"].startswith("Run 3 fails" if error > eps else "Run 3 succeeds")
    assert picture["title"].endswith(f" is {percent(error)}")
    if not isinstance(lab, BoardRectangles):
        right, wrong, struck = (trace["x"].count(None) for trace in traces[:3])
        assert picture["caption"].startswith(f"Of {right + wrong + struck} ")
        assert picture["caption"].endswith(f"{right} correct (never eliminated) and {wrong} wrong.")


def test_the_gallerys_title_and_caption_follow_the_frame():
    runs = BoardRectangles().simulate(runs=100, max_n=30, seed=1)
    sent = map(json.loads, Viewer("finite_classes?n=30&eps=0.2&runs=100").sent("chart"))
    (picture,) = [data["picture"] for data in sent if data["key"] == "run"]
    for n in range(31):
        title, caption = look_up([picture["title"], picture["animation"]["caption"]], {"frame": n})
        left, worst = runs.eliminated[0] > n, runs.errors(n)[0]
        outcome = "fails" if worst > 0.2 else "succeeds"
        assert title.startswith(f"Run 1 {outcome}: the worst survivor's error is {percent(worst)}")
        if left.sum() == 1:
            assert caption == "only the target survives."
        else:
            bad = left[BoardRectangles().bad(0.2)].sum()
            assert caption.startswith(f"{left.sum()} hypotheses survive, and {bad} of them ")


def test_a_1_cnf_explains_why_it_asks_for_more_than_its_mirror_image():
    here, mirrored = (math.ceil(math.log(size / 0.05) / 0.1) for size in (4**5, 3**5 + 1))
    viewer = Viewer("finite_classes?topic=cnf&k=1&runs=100")
    assert f"asks for {here} examples here but {mirrored} under Disjunctions" in viewer.words
    assert "equally hard" not in viewer.set(k=2).words


def test_the_survivors_axis_holds_still_until_a_drag_ends():
    def axis(viewer):
        return viewer.charts["survivors"]["figure"]["layout"]["xaxis"]["range"]

    dragged, start = Viewer("finite_classes?runs=100&eps=0.4"), Viewer("finite_classes?runs=100")
    assert axis(dragged) != axis(start)
    assert axis(dragged.edit(before_drag="runs=100")) == axis(start)
