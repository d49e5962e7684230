"""The links that are measured. A new page needs one entry in `PAGES`."""

from dataclasses import dataclass
from pathlib import Path

_STRICTEST = "eps=0.001&delta=0.0001"
_LARGEST = f"n=1000000&runs=10000&{_STRICTEST}"
_WHOLE_SQUARE = "left=0&right=1&bottom=0&top=1"


@dataclass(frozen=True)
class Page:
    route: str
    setups: tuple[str, ...] = ("",)  # its costliest, each as a query
    limits: str = _LARGEST  # its stated limits, as a query
    states: tuple[str, ...] = ("",)  # its views or topics, each as a query
    seeded: bool = True  # whether it takes a seed

    def largest(self, number: int, state: str = "") -> str:
        """A link at the limits. Each number has a seed of its own, and the set-ups take turns."""
        seed = f"seed={1000 + number}" if self.seeded else ""
        return self.link(state, self.limits, self.setups[number % len(self.setups)], seed)

    def link(self, *queries: str) -> str:
        return f"{self.route.removeprefix('start')}?{'&'.join(filter(None, queries))}"


def _views(*experiments: str) -> tuple[str, ...]:
    broken = (f"view=break&experiment={experiment}" for experiment in experiments)
    return ("", "view=proof", "view=play", "view=code", *broken)


def _topics(*topics: str) -> tuple[str, ...]:
    return tuple(f"topic={topic}" for topic in topics)


LABS = (
    Page("marble_bin", ("mu=0.5&chebyshev=1", "mu=0.3", "mu=0.99"), states=_views("clumps")),
    Page(
        "intervals",
        ("dist=two_humps&low=-100&high=100", "dist=bell", "dist=uniform&low=-100&high=100"),
        states=_views("tempting", "shift"),
    ),
    Page(
        "rectangles",
        (f"dist=clustered&{_WHOLE_SQUARE}", "dist=skewed", f"dist=uniform&{_WHOLE_SQUARE}"),
        states=_views("noise", "shape", "learners"),
    ),
    Page(
        "conjunctions",
        (
            "variables=100&literals=0&dist=biased&bias=0.99",
            "variables=100&literals=20&dist=biased&bias=0.9",
            "variables=100&literals=5&dist=uniform",
        ),
        states=_views("noise", "bracket"),
    ),
    Page(
        "half_planes",
        ("target=random", "learner=margin", "target=fixed"),
        f"n=200&runs=2000&{_STRICTEST}",
        _views("noise"),
    ),
)
PAGES = (
    *LABS,
    Page("start", ("dist=clustered",), states=_topics("idea", "definition")),
    Page(
        "inequalities",
        ("dist=normal",),
        f"n=5000&runs=10000&{_STRICTEST}",
        _topics("step", "tails", "variance", "laws"),
    ),
    Page(
        "many_hypotheses",
        ("hypotheses=10000&shared=0.01",),
        f"n=5000&runs=10000&{_STRICTEST}",
        _topics("best", "picks", "retest", "copies"),
    ),
    Page(
        "finite_classes",
        ("marks=2000001&k=3&variables=10",),
        states=_topics("gallery", "failures", "thermometer", "disjunctions", "cnf"),
    ),
    Page(
        "agnostic",
        ("target=3&k=10&pieces=8",),
        f"n=5000&runs=2000&{_STRICTEST}",
        _topics("erm", "band", "proof", "richer", "harder", "stumps"),
    ),
    Page(
        "uniform_convergence",
        ("dist=two_humps",),
        "n=2000&runs=2000&eps=0.01&delta=0.0001",
        _topics("cdf", "net", "sample", "need"),
    ),
    Page(
        "capacity",
        ("class=convex_sets&fitter=two_intervals&n_signs=1000&n_labels=24&variables=100",),
        states=_topics("growth", "lower", "rademacher", "anything", "time"),
    ),
    Page(
        "planner",
        ("d=10000&variables=100&hypotheses=3^100",),
        "eps=0.001&delta=1e-100",
        _topics("mean", "intervals", "rectangles", "conjunctions", "finite", "uniform", "vc")
        + _topics("test"),
        seeded=False,
    ),
)


@dataclass(frozen=True)
class Plan:
    """What the command line asks for."""

    pages: tuple[Page, ...]
    quick: bool
    baseline: Path | None

    @property
    def labs(self) -> list[Page]:
        return [page for page in self.pages if page in LABS]

    @property
    def example(self) -> Page:
        """The lab for the figures that take too long to measure in every lab."""
        return next((lab for lab in self.labs if lab.route == "rectangles"), self.labs[0])
