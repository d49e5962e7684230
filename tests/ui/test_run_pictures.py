"""The first panel of each lab: its words stand on what they name."""

import re

import numpy as np
import pytest

from tests.lookup import look_up
from tests.viewer import LABS, Viewer

TABLES = ("intervals?dist=penguins", "rectangles?dist=penguins")


def at_rest(picture):
    """The points of each trace, by its name or its one label."""
    frame, points = picture["animation"]["last"], {}
    for trace in picture["figure"]["data"]:
        keys = trace.get("meta", {}).get("keys") or [[0, trace.get("x"), trace.get("y")]]
        _, x, y = [key for key in keys if key[0] <= frame][-1]
        points[trace.get("name") or "".join(trace.get("text", ""))] = np.array([x, y], dtype=float)
    return points


def is_inside(point, path):
    return bool(((np.nanmin(path, 1) < point[:, 0]) & (point[:, 0] < np.nanmax(path, 1))).all())


@pytest.mark.parametrize("link", [*LABS, *TABLES])
def test_a_picture_has_labels_and_no_legend(link):
    picture = Viewer(link).assert_sound(validate=True).charts["run"]
    assert not picture["figure"]["layout"]["showlegend"]
    labels = {
        "marble_bin": {"within ε of μ", "μ", "● red", "○ green"},
        "conjunctions": {"in the target", "wrong, not yet eliminated"},
    }.get(link, {"target", "hypothesis", "error"})
    points = at_rest(picture)
    assert all(np.isfinite(points[label]).all() for label in labels)


def test_the_labels_of_the_rectangles_stand_in_their_regions():
    points = at_rest(Viewer("rectangles").charts["run"])
    assert is_inside(points["hypothesis"], points["Hypothesis"])
    assert is_inside(points["error"], points["Target"])
    assert not is_inside(points["error"], points["Hypothesis"])
    assert np.isnan(points["the hypothesis is empty"]).all()


@pytest.mark.parametrize("lab", ["intervals", "rectangles"])
def test_an_empty_hypothesis_is_said_to_be_empty(lab):
    pictures = (Viewer(f"{lab}?n=1&run={run}").charts["run"] for run in range(1, 9))
    points = at_rest(next(each for each in pictures if "is empty" in each["finding"]))
    assert np.isfinite(points["the hypothesis is empty"]).all()
    assert np.isnan(points["hypothesis"]).all()


def test_the_error_of_an_interval_is_named_over_its_larger_part():
    points = at_rest(Viewer("intervals").charts["run"])
    parts = sorted(zip(points["Target"][0], points["Hypothesis"][0], strict=True), key=np.ptp)
    assert points["error"][0, 0] == pytest.approx(np.mean(parts[-1]), abs=0.01)


def test_the_words_of_every_frame_agree_with_the_marbles_drawn():
    viewer = Viewer("marble_bin?n=50")
    red, green = (viewer.trace("run", name) for name in ("Red", "Green"))
    assert red["marker"]["symbol"] == green["marker"]["symbol"] == "circle"
    assert red["marker"]["line"]["width"] == 0 < green["marker"]["line"]["width"]
    assert viewer.charts["run"]["finding"] == (
        "After 50 marbles, the sample is 56% red (ν) and the bin 50% (μ), a gap of 6 points."
    )
    tables = viewer.whole_tables()
    picture, eps = tables["runs"]["1"], tables["stops"]["eps"].index("0.1")
    for n in range(1, 51):
        words = [picture["title"], picture["animation"]["caption"]]
        title, caption = look_up(words, {"frame": n, "eps": eps})
        reds = sum(frame <= n for frame in red["meta"]["born"])
        nu, mu, gap = map(float, re.findall(r"\d[\d.]*", caption))
        assert (nu, mu, gap) == pytest.approx((100 * reds / n, 50, abs(nu - 50)), abs=0.11)
        assert ("fails" in title) == (5 * abs(2 * reds - n) > n)
