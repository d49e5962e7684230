"""One run of a box lab with an assumption taken away."""

from collections.abc import Sequence

import numpy as np

from core import Box
from core.numerics.arrays import Bools, Floats
from core.simulation.plain import PlainRuns
from core.violations.box_variations import BoxVariation, maximal, tightest
from ui.charts.figures import Spec, dots
from ui.charts.palette import ERROR
from ui.charts.picture import Picture
from ui.instrument.study import Study
from ui.labs.boxes.canvas import Canvas
from ui.labs.one_run import MOST_DRAWN, judged
from ui.text.formats import percent
from ui.views.break_it import broken

_N_LIMIT, _RUNS_LIMIT = 2000, 500


def varied(study: Study, variation: BoxVariation) -> Study:
    return broken(study, variation).limited(n=_N_LIMIT, runs=_RUNS_LIMIT)


def variation_picture(
    canvas: Canvas, study: Study, outlines: Sequence[Spec], remark: str = ""
) -> Picture:
    """The outlines are the target's, and whatever else belongs beside the hypothesis."""
    variation = study.experiment
    assert isinstance(variation, BoxVariation)
    distribution = variation.lab.distribution
    examples, labels = study.runs_as(PlainRuns).sample(study.run, study.n)
    hypothesis = variation.learn(examples, labels)
    drawn = (np.arange(study.n) < MOST_DRAWN) | _on_an_edge(examples, labels, variation)
    examples, labels = examples[drawn], labels[drawn]
    traces = [
        *canvas.density(distribution),
        *canvas.errors(distribution, variation.target, hypothesis),
        *outlines,
        canvas.hypothesis(hypothesis),
        *canvas.examples(examples, labels),
    ]
    if variation.noise:
        x, y = examples[labels != variation.label(examples)].T
        traces.append(dots(x, y, ERROR, symbol="diamond-open", size=13))
    missed, extra = variation.error_parts(hypothesis.low, hypothesis.high)
    words = f"False negatives {percent(float(missed))}, false positives {percent(float(extra))}."
    words = f"{words} {remark}".strip()
    caption = f"{words} Some examples are not shown." if study.n > MOST_DRAWN else words
    return judged(study, Picture("", canvas.frame(traces), words, caption))


def _on_an_edge(examples: Floats, labels: Bools, variation: BoxVariation) -> Bools:
    """The examples on which the tightest and the maximal box rest."""
    boxes: list[Box] = [
        BoxVariation(variation.lab, learner=learner).learn(examples, labels)
        for learner in (tightest, maximal)
    ]
    corners = np.array([corner for box in boxes for corner in (box.low, box.high)])
    return np.asarray(np.isclose(examples[:, None], corners, rtol=1e-12, atol=0).any(axis=(1, 2)))
