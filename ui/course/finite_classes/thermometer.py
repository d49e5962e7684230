"""The sample size that the counting bound asks for, and the one needed, as the marks get finer."""

import numpy as np

from core import Intervals
from core.thermometer import Thermometer
from ui.cache import remembered
from ui.chart import Picture
from ui.course.finite_classes.settings import MARKS
from ui.figures import axis, dots, figure, line, round_up
from ui.palette import BOUND, INK, MUTED
from ui.study import Study

_PLOTTED = [marks for marks in MARKS.stops if marks <= MARKS.high]


def need_against_marks(study: Study) -> Picture:
    now = study.scene[MARKS]
    marks = np.union1d(_PLOTTED, [now]).tolist()
    asked = [Thermometer(g).bound.n_for(study.eps, study.delta) for g in marks]
    top = study.scene.steady("axis-need", round_up(1.05 * asked[-1]))
    traces, words = [line(now, [0, top], MUTED, width=1)], [class_in_words(study)]
    if study.shows_bound:
        traces += [
            line(marks, asked, BOUND, "The theorem's N", dash="dash"),
            dots(now, study.theorem_n, BOUND, symbol="circle-open", size=12),
        ]
        words.append(f"The theorem asks for {study.theorem_n:,} examples.")
    if study.shows_exact:
        needed = [_enough(g, study.eps, study.delta) for g in marks]
        traces += [
            line(marks, needed, INK, "Enough"),
            dots(now, needed[marks.index(now)], INK, symbol="circle-open", size=12),
        ]
        words.append(f"Enough: {study.enough:,}.")
    x = axis(2.5, 1.3 * MARKS.high, "g, marks from −100 to 100 °C", log=True)
    return Picture(
        "Does a finer thermometer need more examples?",
        figure(traces, x, axis(0, top, "N, examples", grid=True)),
        " ".join(words),
        words[0],
    )


def class_in_words(study: Study) -> str:
    scale = Thermometer(study.scene[MARKS])
    return f"Marks {scale.spacing:.3g} °C apart give {scale.hypotheses:,} intervals."


def without_marks(study: Study) -> str:
    if not study.shows_exact:
        return ""
    return f"A perfect thermometer needs {Intervals().enough(study.eps, study.delta):,}."


@remembered
def _enough(marks: int, eps: float, delta: float) -> int:
    return Thermometer(marks).enough(eps, delta) or 1
