"""The links that are measured. A new page needs one line in `PAGES`."""

from dataclasses import dataclass

_LARGEST = "n=1000000&runs=10000&eps=0.001&delta=0.0001"
_WHOLE_SQUARE = "left=0&right=1&bottom=0&top=1"


@dataclass(frozen=True)
class Page:
    route: str
    setups: tuple[str, ...] = ("",)  # its costliest, each as a query
    limits: str = _LARGEST  # its stated limits, as a query
    sliders: tuple[str, ...] = ("ε", "δ", "N")  # how their labels begin
    seeded: bool = True  # whether it takes a seed

    def largest(self, number: int) -> str:
        """A link at the limits. Each number has a seed of its own, and the set-ups take turns."""
        seed = f"seed={1000 + number}" if self.seeded else ""
        parts = (self.limits, self.setups[number % len(self.setups)], seed)
        return f"{self.route}?{'&'.join(filter(None, parts))}"


LABS = (
    Page("marble_bin", ("mu=0.5&chebyshev=1", "mu=0.3", "mu=0.99")),
    Page(
        "intervals",
        ("dist=two_humps&low=-100&high=100", "dist=bell", "dist=uniform&low=-100&high=100"),
    ),
    Page(
        "rectangles",
        (f"dist=clustered&{_WHOLE_SQUARE}", "dist=skewed", f"dist=uniform&{_WHOLE_SQUARE}"),
    ),
    Page(
        "conjunctions",
        (
            "variables=100&literals=0&dist=biased&bias=0.99",
            "variables=100&literals=20&dist=biased&bias=0.9",
            "variables=100&literals=5&dist=uniform",
        ),
    ),
)
PAGES = (*LABS,)
