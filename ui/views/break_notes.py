"""What a saved chart of Break it says where its experiment departs from the lab's settings."""

from typing import Any

from core import Conjunctions
from core.violations.box_variations import BoxVariation, FixedRegion
from ui.instrument.notes import study_notes
from ui.instrument.study import Study
from ui.text.formats import counted, setting_percent


def break_notes(study: Study) -> dict[str, Any]:
    """The `notes` and the `unused` settings for `chart`, from what was really simulated."""
    words = ""
    unused: tuple[str, ...] = ()
    match study.experiment:
        case Conjunctions(variables=variables, literals=literals, bias=bias):
            unused = ("dist", "bias", "variables", "literals")
            words = (
                f"An example has n = {counted(variables, 'bit')}. A bit is 0 with probability "
                f"{setting_percent(1 - bias)}. The target has {counted(literals, 'literal')}."
            )
        case FixedRegion():
            unused = ("low", "high", "x_low", "x_high")
            words = "Here a run fails if no example lands in a fixed region of the lowest values."
        case BoxVariation(lab=lab, trained_on=trained_on) if trained_on is not None:
            words = (
                "The examples are bell-shaped around 20 °C. The true error is measured on the "
                "uniform distribution."
                if lab.is_continuous
                else "The examples come only from the rows up to the median. The true error is "
                "measured on all the rows."
            )
    return {"notes": [words, *study_notes(study.sweep)], "unused": unused}
