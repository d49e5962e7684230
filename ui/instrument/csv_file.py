"""The failure chart as a CSV file."""

import csv
import io
import re
from typing import Any

import numpy as np

from core.numerics.arrays import Floats, Ints
from core.runs import clopper_pearson
from ui.charts.picture import Picture
from ui.instrument.axes import n_axes
from ui.instrument.failure_chart import FailurePicture, bound_styles
from ui.instrument.study import Study


def csv_text(study: Study, chart: Picture) -> str:
    (axis,), _ = n_axes(study.sweep)
    ns = np.union1d(axis.dots(study), [study.n])
    columns = {"n": ns} | _results(study, ns)
    columns |= {"eps": study.eps, "delta": study.delta, "seed": study.seed}
    if not study.has_exact_law and (ceiling := study.law(ns, study.eps)) is not None:
        columns["ceiling"] = ceiling
    columns |= _other_curves(study, chart) | _pinned_curves(study, ns)
    cells = (np.broadcast_to(column, len(ns)).tolist() for column in columns.values())
    file = io.StringIO()
    csv.writer(file).writerows([list(columns), *zip(*cells, strict=True)])
    return file.getvalue()


def _results(study: Study, ns: Ints) -> dict[str, Any]:
    failures = study.runs.failures(ns, study.eps)
    exact = study.experiment.exact(ns, study.eps)
    low, high = clopper_pearson(failures, study.run_count)
    return {
        "runs": study.run_count,
        "failures": failures,
        "frequency": failures / study.run_count,
        "ci_low": low,
        "ci_high": high,
        "exact": "" if exact is None else exact,
        "bound": study.bound.delta_for(ns, study.eps),
    }


def _pinned_curves(study: Study, ns: Ints) -> dict[str, Any]:
    columns: dict[str, Any] = {}
    for number, pin in enumerate(study.pinned.pins if study.pinned else (), start=1):
        own = pin.simulation.at(study.eps, study.delta, study.n)
        results = {"settings": pin.settings} | _results(own, ns)
        results |= {_column(bound.name): bound.delta_for(ns, own.eps) for bound in own.also}
        columns |= {f"pin_{number}_{name}": values for name, values in results.items()}
    return columns


def _other_curves(study: Study, chart: Picture) -> dict[str, Floats]:
    """Such as "counting_bound", for the curve with the label "Counting bound"."""
    assert isinstance(chart, FailurePicture)
    listed = ("", "Simulated", "Exact", "Ceiling", bound_styles(study)[0][1]["name"])
    return {_column(name): values for name, values in chart.curves().items() if name not in listed}


def _column(name: str) -> str:
    return re.sub(r"\W+", "_", name.lower().replace("ε", "eps")).strip("_")
