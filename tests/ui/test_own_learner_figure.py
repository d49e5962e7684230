"""The figure that a notebook draws for a student's own learner."""

import numpy as np
import pytest

from core import Conjunctions, Intervals, Rectangles
from core.boxes import tightest_box
from core.conjunctions import eliminate_literals
from core.intervals import interval
from core.rectangles import DISTRIBUTIONS
from launcher.plots import failure_figure


def named(figure):
    return {trace.name: trace for trace in figure.data if trace.name}


def test_the_dots_are_the_students_and_the_curves_are_the_built_in_learners():
    # Its error is N/200, so it fails from N = 41 on, where the built-in learner hardly ever does.
    runs = Intervals().simulate(
        learner=lambda x, y: interval(-30, 50 + len(x)), runs=5, max_n=45, seed=1
    )
    figure = failure_figure(runs, eps=0.2)
    dots, bound, law = (
        named(figure)[name]
        for name in ("Your learner", "Bound (built-in learner)", "Exact (built-in learner)")
    )
    assert max(dots.x) == 45
    assert list(dots.y) == [n > 40 for n in dots.x]
    assert bound.y == pytest.approx(2 * np.exp(-0.1 * np.array(bound.x)), rel=1e-3, abs=1e-7)
    n = np.array(law.x)
    assert law.y == pytest.approx(0.8**n + n * 0.2 * 0.8 ** (n - 1), rel=1e-3, abs=1e-7)
    assert "about the built-in learner" in figure.layout.title.subtitle.text
    assert figure.layout.title.text.startswith("&lt;lambda&gt;, 5 runs")


def test_the_marks_are_at_delta_n_and_the_two_sample_sizes():
    runs = Intervals().simulate(learner=tightest_box, runs=2, max_n=30, seed=1)
    level, *posts = failure_figure(runs, n=20).layout.shapes
    assert level.y0 == 0.05
    # 2·exp(−N/20) ≤ 0.05 from N = 74, and Wilks's law from N = 46.
    marks = {post.label.text: post.x0 for post in posts}
    assert marks == {"N = 20": 20, "theorem: 74": 74, "enough: 46": 46}


@pytest.mark.parametrize("max_n", [1, 300])
@pytest.mark.parametrize(
    ("lab", "learner", "law"),
    [
        (Rectangles(distribution=DISTRIBUTIONS["clustered"]), tightest_box, "Ceiling"),
        (Conjunctions(), eliminate_literals, "Exact"),
    ],
)
def test_each_lab_is_drawn_on_a_log_axis(lab, learner, law, max_n):
    runs = lab.simulate(learner=learner, runs=10, max_n=max_n, seed=1)
    traces = named(failure_figure(runs, n=max_n, scale="log"))
    assert f"{law} (built-in learner)" in traces
    dots = traces["Your learner"]
    assert np.nan_to_num(dots.y) == pytest.approx(runs.failures(dots.x, 0.1) / 10)


@pytest.mark.parametrize(
    "wrong", [{"eps": 10}, {"delta": 0}, {"n": 21}, {"scale": "ln"}, {"runs": 1}]
)
def test_a_bad_argument_is_named(wrong):
    runs = Intervals().simulate(learner=tightest_box, runs=2, max_n=20, seed=1)
    with pytest.raises(ValueError, match=f"^{next(iter(wrong))} must "):
        failure_figure(**{"runs": runs} | wrong)
