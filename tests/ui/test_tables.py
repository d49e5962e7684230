"""Every table of the labs against the direct calculation, and against the released numbers."""

import json

import numpy as np
import pytest

from core.runs import exceeds
from tests.lookup import look_up
from tests.ui.oracles import formula_value
from tests.viewer import LABS, Viewer, shown
from ui.cache import RESULTS
from ui.charts.hiding import encoded, filtered, if_bound, if_exact
from ui.charts.lookup import before, by, by_two, joined, picked
from ui.instrument.tables import compressed
from ui.text.formats import at_most, chance, percent

LINKS = [
    "marble_bin?mu=0.3&chebyshev=1&scale=log&run=3",
    "intervals?dist=bell&eps=0.123&n=77",
    "rectangles?dist=clustered&delta=0.033",
    "rectangles?left=0.5&right=0.7&n_scale=log",
    "conjunctions?dist=biased&variables=30&run=9",
]


def trace(screen, name):
    return next(
        t for t in screen["pictures"]["failures"]["figure"]["data"] if t.get("name") == name
    )


@pytest.mark.parametrize("link", LINKS)
@pytest.mark.slow
def test_any_stop_of_the_tables_is_the_direct_calculation(link):
    viewer = Viewer(f"{link}&runs=300&seed=5")
    tables, sweep, rng = viewer.whole_tables(), viewer.answer.tables.sweep, np.random.default_rng(0)
    lab, runs = sweep.experiment, sweep.experiment.simulate(runs=300, max_n=10**6, seed=5)
    for _ in range(40):
        values = {name: str(rng.choice(stops)) for name, stops in tables["stops"].items()}
        eps, delta, n = float(values["eps"]), float(values["delta"]), int(values["n"])
        run = int(viewer.link["run"])
        screen, tally = shown(tables, values | {"run": str(run)}), runs.tally(n, eps)
        names = ("simulated", "exact", "bound")
        simulated, exact, bound = (" ".join(screen["readouts"][name]) for name in names)
        assert f"{tally.failures} of 300" in simulated
        assert f"{percent(tally.interval[0])} to {percent(tally.interval[1])}" in simulated
        written = at_most if lab.exact(n, eps) is None else chance
        assert written(float(lab.ceiling(n, eps)), lab.can_fail(eps)) in exact
        raw = float(lab.bound.delta_for(n, eps))
        assert ("above 100%" if raw > 1 else chance(raw)) in bound
        assert formula_value(screen) == pytest.approx(raw, rel=5e-3)
        assert f"**{lab.bound.n_for(eps, delta):,} " in screen["verdict"]
        assert f"**{lab.enough(eps, delta):,}** " in screen["verdict"]
        enough = lab.enough(eps, delta)
        assert screen["sizes"].get("enough") == (str(enough) if enough <= 10**6 else None)
        fails = exceeds(runs.errors(n)[run - 1], eps)
        assert ("fails" in screen["pictures"]["run"]["title"]) == fails

        dots = trace(screen, "Simulated")
        assert n in dots["x"]
        assert [y or 0 for y in dots["y"]] == pytest.approx(runs.failures(dots["x"], eps) / 300)
        law = trace(screen, "Exact" if sweep.has_exact_law else "Ceiling")
        assert law["y"] == pytest.approx(lab.ceiling(law["x"], eps), rel=1e-3, abs=1e-7)
        assert law["x"][0] == 1


@pytest.mark.parametrize("lab", LABS)
def test_the_first_answer_and_the_whole_tables_show_the_same(lab):
    viewer = Viewer(lab)
    whole, first = shown(viewer.whole_tables(), viewer.link), viewer.instrument
    assert len(compressed(viewer.answer.tables)) < 400_000
    assert [whole[key] for key in ("readouts", "verdict")] == [first["readouts"], first["verdict"]]
    charts = whole["pictures"]["failures"], first["pictures"]["failures"]
    assert charts[0]["figure"] == charts[1]["figure"]
    for words in ("title", "finding", "caption"):
        assert whole["pictures"]["run"][words] == first["pictures"]["run"][words]


@pytest.mark.parametrize(
    ("link", "counted"),
    [
        ("marble_bin", "255 of 2,000"),
        ("marble_bin?mu=0.3&n=777&eps=0.02&seed=9", "443 of 2,000"),
        ("intervals?dist=two_humps&n=33&seed=4", "287 of 2,000"),
        ("rectangles", "430 of 2,000"),
        ("rectangles?dist=clustered&n=1234&eps=0.004&runs=500", "145 of 500"),
        ("conjunctions?dist=biased&variables=12&n=41", "104 of 2,000"),
        ("start?topic=definition&seed=2", "425 of 2,000"),
        ("inequalities?topic=tails&dist=uniform&n=23", "197 of 2,000"),
        ("inequalities?topic=laws&dist=cauchy&n=4321&runs=300", "286 of 300"),
        ("many_hypotheses?topic=best&n=137&runs=300", "175 of 300"),
        ("many_hypotheses?topic=copies&n=57&runs=300", "52 of 300"),
        ("finite_classes?topic=failures&n=13", "1,583 of 2,000"),
        ("finite_classes?topic=thermometer&n=27", "406 of 2,000"),
        ("finite_classes?topic=cnf&n=43&runs=300", "25 of 300"),
        ("agnostic?topic=erm&n=37&runs=300", "41 of 300"),
        ("agnostic?topic=band&n=173&runs=300", "63 of 300"),
        ("uniform_convergence?topic=cdf&n=93&runs=300", "84 of 300"),
        ("uniform_convergence?topic=sample&n=187&runs=300", "81 of 300"),
    ],
)
def test_a_released_link_keeps_its_seeded_numbers(link, counted):
    assert counted in Viewer(link).readout("Simulated")


@pytest.mark.parametrize("link", ["marble_bin?mu=0.4", "rectangles?dist=penguins"])
def test_what_another_seed_left_in_the_cache_changes_no_table(link):
    def tables(seed):
        return compressed(Viewer(f"{link}&runs=100&seed={seed}").answer.tables)

    RESULTS.clear()
    alone = tables(2)
    RESULTS.clear()
    assert tables(1) != alone
    assert tables(2) == alone


def test_hidden_curves_are_not_in_the_tables():
    def words(link):
        """Without the list of all shares of up to 100 runs: 9 of 43 is 20.9% too."""
        tables = Viewer(link).whole_tables()
        del tables["firstRuns"]["tallies"]
        return str(tables)

    hidden = words("rectangles?show_exact=0&show_bound=0&runs=100")
    assert not [secret for secret in ("20.9%", "176 ex", "enough: 72", "Bound") if secret in hidden]
    visible = words("rectangles?runs=100")
    assert all(secret in visible for secret in ("20.9%", "176 ex", "enough: 72", "Bound"))


def test_marks_can_be_nested_and_hide_any_data():
    words = if_bound(f"bound{if_exact(' and exact', ' alone')}", "nothing")
    assert filtered(words, ()) == "bound and exact"
    assert filtered(words, ["show_exact"]) == "bound alone"
    assert filtered(words, ["show_bound"]) == "nothing"
    assert encoded([if_exact([1]), if_bound([2], [3])], ["show_bound"]) == "[[1],[3]]"


def test_a_table_of_two_variables_has_each_cell_and_computes_equal_cells_once():
    left, right = np.array([[[1, 1, 2, 1], [2, 2, 2, 2]], [[5, 6, 6, 5], [6, 6, 6, 7]]])
    calls = []
    table = by_two("eps", "n", lambda *cell: calls.append(cell) or sum(cell), [left, right])
    seen = [[look_up(table, {"eps": eps, "n": n}) for n in range(4)] for eps in range(2)]
    assert seen == (left + right).tolist()
    assert calls == [(1, 5), (1, 6), (2, 6), (2, 7)]


def test_tables_are_looked_up():
    words = json.loads(encoded(joined(by("n", "aabbc"), "-", by("eps", "xy")), ()))
    assert [look_up(words, {"n": n, "eps": 1}) for n in (1, 2, 4)] == ["a-y", "b-y", "c-y"]
    chosen = picked([[1, 2], [3, 4], [5, 6]], before("eps", [2, 0, 1]))
    assert [look_up(chosen, {"eps": stop}) for stop in range(3)] == [[1, 2, 5, 6], [1, 2], []]
