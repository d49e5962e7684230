"""The settings that several pages share."""

from typing import Any

from ui.settings.kinds import Choice, Flag, Number, Setting, Several, steps
from ui.text.glossary import GLOSSARY

_EPS_STOPS = steps(0.001, (0.001, 0.01), (0.005, 0.05), (0.01, 0.2), (0.02, 0.3), (0.05, 0.5))
_DELTA_STOPS = steps(0.0001, (0.0001, 0.001), (0.001, 0.01), (0.01, 0.1), (0.05, 0.5))
_N_STOPS = steps(
    1, (1, 10), (2, 20), (5, 100), (10, 200), (25, 300), (50, 500), (100, 1000)
) + tuple(
    lead * 10**zeros for zeros in (2, 3, 4) for lead in (12, 15, 20, 25, 30, 40, 50, 60, 80, 100)
)
SHARES = steps(0.0, (0.01, 1.0))

EPS = Number(
    "eps",
    "ε · the error allowed in one run",
    0.1,
    0.001,
    0.5,
    _EPS_STOPS,
    "%",
    aliases=("epsilon", "ε", "ϵ"),
    help=GLOSSARY["ε"],
)
DELTA = Number(
    "delta",
    "δ · the share of runs that may fail",
    0.05,
    0.0001,
    0.5,
    _DELTA_STOPS,
    "%",
    aliases=("δ",),
    help=GLOSSARY["δ"],
)
N = Number("n", "N · the sample size", 50, 1, 1_000_000, _N_STOPS, help=GLOSSARY["N"])
_RUN_STOPS = (100, 200, 500, 1000, 2000, 5000, 10_000)
RUNS = Number("runs", "Runs", 2000, 100, 10_000, _RUN_STOPS, help=GLOSSARY["run"])
SEED = Number("seed", "Seed", 1, 0, 10**15, help=GLOSSARY["seed"])
RUN = Number("run", "Run in the picture", 1, 1, RUNS.high)
SCALE = Choice("scale", "Failure axis", "linear", {"linear": "Linear", "log": "Log"})
N_SCALE = Choice(
    "n_scale", "N axis", "auto", {"auto": "Automatic", "linear": "Linear", "log": "Log"}
)
AGAINST = Choice("against", "The curve's horizontal axis", "n", {"n": "N", "eps": "ε"})
VIEW = Choice(
    "view",
    "View",
    "errors",
    {
        "errors": "Explore",
        "proof": "Proof",
        "play": "Your turn",
        "break": "Break it",
        "code": "Code",
    },
)
TABS = ("topic", VIEW.name)  # a page has at most one of these
STEP = Choice("step", "Step of the proof", "1", {step: step for step in "12345"})
ROUND = Number("round", "Round", 1, 1, 10**9)
DRAWN = Number("drawn", "Examples drawn", 0, 0, 300)
REVEALED = Flag("revealed", "Revealed", False)
NOISE = Number(
    "noise",
    "Share of labels that are wrong",
    0.05,
    0.0,
    0.5,
    steps(0.0, (0.005, 0.02), (0.01, 0.1), (0.05, 0.5)),
    "%",
)
SHOW_EXACT = Flag("show_exact", "Show the exact curve", True)
SHOW_BOUND = Flag("show_bound", "Show the bound", True)
CURVES = {SHOW_EXACT: "exact curve", SHOW_BOUND: "bound"}  # in the order of revealing
PREDICTION = Several[int]("prediction", "Your guess of the N that is enough", (), N, {1}, "one")
PRESENT = Flag("present", "Present", False)
ANSWERED = Flag("slide_revealed", "The slide's answer is revealed", False)
CLASS_VIEW = Choice(
    "class_view",
    "Class experiment",
    "off",
    {"off": "Off", "projector": "Projector", "join": "Join", "phone": "Phone"},
)
CLASS_SIZE = Number("class_size", "Students in the class", 80, 1, 2000)

# What every page with a failure chart has. A page replaces one by listing its own after these.
STUDY: tuple[Setting[Any], ...] = (
    EPS,
    DELTA,
    N,
    RUNS,
    SEED,
    SCALE,
    N_SCALE,
    AGAINST,
    SHOW_EXACT,
    SHOW_BOUND,
    CLASS_VIEW,
    CLASS_SIZE,
)
LAB: tuple[Setting[Any], ...] = (*STUDY, RUN, VIEW, STEP, ROUND, DRAWN, REVEALED, PREDICTION)


def experiment_choice(**labels: str) -> Choice:
    """A lab's ways to break its theorem. The first is the default."""
    return Choice("experiment", "Experiment", next(iter(labels)), labels)


def topic_choice(**labels: str) -> Choice:
    """A page's scenes, which are offered as tabs. The first is the default."""
    return Choice("topic", "Topic", next(iter(labels)), labels)


def distribution_choice(**labels: str) -> Choice:
    return Choice("dist", "Distribution", "uniform", labels, aliases=("distribution",))
