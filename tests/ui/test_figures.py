"""Pinned curves, and what a saved chart says about itself."""

import json
import math
from urllib.parse import urlencode

import pytest

from core import Conjunctions, Rectangles, bounds, vc_bounds
from tests.lookup import look_up, look_up_picture
from tests.viewer import Viewer
from ui.charts.notes import bound_note
from ui.charts.palette import PINNED
from ui.scene.controls import Button


def press(viewer, label):
    return viewer.open_panel("Set-up").click(label)


def key(viewer):
    return [entry["words"] for entry in viewer.charts["failures"]["key"]["entries"]]


def pinned(chart, mode):
    """The first pin's traces of one kind."""
    traces = chart["figure"]["data"]
    return [t for t in traces if t["mode"] == mode and PINNED[0].light in json.dumps(t)]


def notes(viewer, chart=None):
    if chart:
        (data,) = [d for d in map(json.loads, viewer.sent("chart")) if d["key"] == chart]
        return "\n".join(data["notes"])
    (data,) = viewer.sent("instrument")
    return "\n".join(data["notes"] + look_up(json.loads(data["now"])["notes"], {}))


def test_three_pins_outlast_the_set_up_and_reopen_from_the_link():
    viewer = Viewer("intervals?runs=200")
    for dist in ("bell", "two_humps", "uniform"):
        press(viewer, "Pin this curve").set(dist=dist)
    same = " (same exact curve as now)"
    assert key(viewer) == [
        "Now: Uniform",
        *(f"{d}{same}" for d in ("Uniform", "Bell-shaped", "Two humps")),
    ]
    viewer.set(seed="2").assert_sound(validate=True)
    assert [each.disabled for each in viewer.blocks(Button) if each.label == "At most 3 pins"] == [
        True
    ]
    assert Viewer(f"intervals?{urlencode(viewer.link)}").charts == viewer.charts
    assert key(press(viewer, "Remove the pin `Bell")) == [
        "Now: Uniform, seed = 2",
        f"Uniform, seed = 1{same}",
        f"Two humps, seed = 1{same}",
    ]


@pytest.mark.parametrize(
    ("route", "pin"),
    [
        ("rectangles", "dist:skewed,left:0.3"),
        ("intervals", "dist:bell,high:20"),
        ("conjunctions", "dist:biased,variables:4"),
        ("marble_bin", "mu:0.2"),
    ],
)
def test_a_pin_has_the_numbers_of_its_own_page_at_the_current_eps(route, pin):
    pin += ",runs:300,seed:7"
    alone = Viewer(f"{route}?eps=0.2&n=10&{pin.replace(':', '=').replace(',', '&')}")
    viewer = Viewer(f"{route}?n=10&runs=100&pins={pin}").type("ε", 0.2)
    (own,), (row,) = ([r for r in each.csv() if r["n"] == "10"] for each in (alone, viewer))
    for name in ("runs", "failures", "frequency", "ci_low", "ci_high", "exact", "bound"):
        assert row[f"pin_1_{name}"] == own[name]
    assert list(row)[: len(own)] == list(own)
    chart = viewer.charts["failures"]
    for mode, column in (("markers", "frequency"), ("lines", "exact")):
        trace = pinned(chart, mode)[0]
        assert trace["y"][trace["x"].index(10)] == pytest.approx(float(own[column]), rel=1e-3)


@pytest.mark.slow
def test_the_browser_has_a_pin_at_every_eps_and_the_key_is_true_at_each():
    tables = Viewer("intervals?runs=100&pins=low:0,high:20,runs:100").whole_tables()
    seen = set()
    for eps in ("0.05", "0.2"):  # below and above the small target's mass
        at = {"eps": tables["stops"]["eps"].index(eps), "delta": 20, "n": 9}
        chart = look_up_picture(tables["pictures"]["failures"], at)
        can_fail = max(pinned(chart, "lines")[0]["y"]) > 0
        assert ("same exact curve" in chart["key"]["entries"][1]["words"]) == can_fail
        assert f"ε = {float(eps):.0%}" in chart["key"]["note"]
        seen.add(can_fail)
    assert seen == {True, False}


def test_a_pin_brings_its_own_bound_and_hides_what_the_page_hides():
    viewer = Viewer("conjunctions?runs=100&pins=variables:4,runs:100")
    assert key(viewer)[1] == "Fair bits, n = 4 (its own bounds are dashed)"
    _, bound, _ = pinned(viewer.charts["failures"], "lines")
    assert bound["y"][bound["x"].index(200)] == pytest.approx(8 * math.exp(-20 / 8), rel=1e-3)
    viewer.set(show_bound="0")
    assert len(pinned(viewer.charts["failures"], "lines")) == 1
    assert "bound" not in key(viewer)[1] + notes(viewer)
    viewer.set(show_exact="0", variables="4")
    assert not pinned(viewer.charts["failures"], "lines")
    assert key(viewer) == ["Now: Fair bits", "Fair bits"]


@pytest.mark.parametrize(
    ("pins", "cause"),
    [
        ("dist:skewed;dist:round", "pin 2: dist is `round`"),
        ("eps:0.2", "`eps` is not a setting that a pin keeps"),
        ("runs:1e9", "100 to 10,000"),
        ("left:0.9,right:0.1", "left is above right"),
        ("seed:1;seed:2;seed:3;seed:4", "has 4 pins"),
        ("x" * 2000, "longer than 1,000"),
    ],
)
def test_a_bad_pin_is_named_and_the_rest_of_the_link_applies(pins, cause):
    viewer = Viewer(f"rectangles?n=77&runs=100&pins={pins}")
    (warning,) = viewer.warnings
    assert cause in warning
    assert (viewer.link["pins"], viewer.link["n"]) == ("", "77")


def test_a_pin_is_read_as_people_type_it():
    viewer = Viewer("marble_bin?runs=100&pins=MU: 0,2, runs:1,000; mu=20%25,runs=1000;")
    assert (viewer.link["pins"], viewer.warnings) == ("mu:0.2,runs:1000,seed:1", [])


def test_a_saved_chart_names_what_was_really_simulated():
    words = notes(Viewer("rectangles?dist=skewed&eps=0.2&delta=0.01&runs=300"))
    for fact in ("a rectangle?", "Skewed", "ε = 0.2; δ = 0.01", "300 runs", "≤ 4·exp(−ε·N/4)"):
        assert fact in words
    shift = notes(Viewer("intervals?view=break&experiment=shift&dist=two_humps"))
    assert all(fact in shift for fact in ("Two distributions", "500 runs", "does not apply"))
    assert "Two humps" not in shift
    bracket = notes(Viewer("conjunctions?view=break&experiment=bracket&variables=7"))
    assert "n = 1 bit. A bit is 0 with probability 10.1%" in bracket
    assert "n = 7" not in bracket
    assert "bell-shaped around 20 °C" in shift
    fixed = notes(Viewer("intervals?view=break&experiment=tempting&low=-37"), "broken-run")
    assert "fixed region" in fixed
    assert "37" not in fixed
    game = notes(Viewer("rectangles?view=play&dist=skewed"), "guess")
    assert "Skewed" in game
    assert "side" not in game  # the game's target is not the lab's
    plan = notes(Viewer("planner?topic=finite&hypotheses=77"), "answers")
    assert "77" in plan
    assert "N = " not in plan  # it is the unknown


@pytest.mark.parametrize(
    ("bound", "text"),
    [
        (Rectangles().bound, ": P[failure] ≤ 4·exp(−ε·N/4)"),
        (Conjunctions(10).bound, ": P[failure] ≤ 20·exp(−ε·N/20)"),
        (bounds.hoeffding(2), ": P[failure] ≤ 2·exp(−ε²·N/2)"),
        (bounds.chebyshev(1), ": P[failure] ≤ 1/(N·ε²)"),
        (bounds.agnostic_bound(9), ": P[failure] ≤ 18·exp(−ε²·N/2)"),
        (
            vc_bounds.eps_sample_bound(2),
            ": P[failure] ≤ 4·Φ(2·N)·exp(−ε²·N/8), where Φ(N) is Sauer's bound on the number of "
            "labellings of N points",
        ),
    ],
)
def test_a_formula_is_written_without_latex(bound, text):
    assert f"{bound.name}{text}" in bound_note(bound)


def test_a_bound_with_no_short_formula_is_only_named():
    note = bound_note(vc_bounds.rademacher_bound(2))
    assert "Rademacher bound" in note
    assert "≤" not in note
