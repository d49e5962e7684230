"""Each label lies beside its own curve, as the browser has drawn both."""

from itertools import combinations

import pytest

from tests.browser.tab import PHONE
from tests.browser.test_screen_fits import LAPTOP, SETTLED

SCENES = [
    "rectangles?runs=200",
    "marble_bin?view=proof&step=1",
    "marble_bin?view=proof&step=2",
    *(f"inequalities?topic={each}" for each in ("step", "tails", "variance")),
    *(f"finite_classes?topic={each}" for each in ("gallery", "thermometer")),
    *(f"agnostic?topic={each}" for each in ("band", "proof", "richer", "harder", "stumps")),
    *(f"uniform_convergence?topic={each}" for each in ("cdf", "need")),
    *(f"capacity?topic={each}" for each in ("growth", "lower", "rademacher", "time")),
]
# For each label of a line: its box, and how far the drawn path of each labelled line is from it.
LABELS = """async (chart) => {
    while (chart.view.later) await new Promise(requestAnimationFrame);
    const { plot } = chart.view;
    const area = plot.querySelector(".nsewdrag").getBoundingClientRect();
    const drawn = (index, part) =>
        [...plot.querySelectorAll(`.scatterlayer .trace${plot._fullData[index].uid} ${part}`)];
    const from = ({ left, right, top, bottom }, { x, y }) =>
        Math.hypot(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0));
    const pointsOf = (path) => Array.from({ length: path.getTotalLength() / 3 + 1 }, (_, i) =>
        path.getPointAtLength(3 * i).matrixTransform(path.getScreenCTM()));
    const labels = plot.data.flatMap(({ meta, text }, index) => {
        const own = plot.data[meta?.labels];
        if (!own?.line?.width || own.meta?.tick || !text[0]) return [];
        const all = drawn(meta.labels, ".js-line").flatMap(pointsOf);
        const points = all.filter((point) => from(area, point) < 1);
        const box = drawn(index, "text")[0]?.getBoundingClientRect().toJSON();
        return points.length ? [{ words: text[0], box, points }] : [];
    });
    const nearest = (box, points) => Math.min(...points.map((point) => from(box, point)));
    return labels.map(({ words, box }) =>
        ({ words, box, distances: box && labels.map(({ points }) => nearest(box, points)) }));
}"""


@pytest.mark.parametrize("link", SCENES)
def test_a_label_is_nearer_to_its_own_curve_than_to_another(visit, link):
    tab = visit(link, size=LAPTOP)
    for width, height in (LAPTOP, PHONE["size"]):
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.page.evaluate(SETTLED)
        charts = [each.evaluate(LABELS) for each in tab.page.locator(".pac-chart:visible").all()]
        assert any(charts)
        for labels in charts:
            for own, label in enumerate(labels):
                assert label["box"], (label["words"], width)
                # The browser's box for a line of type differs a little from the planned one.
                assert label["distances"][own] <= min(label["distances"]) + 3, (label, width)
            for a, b in combinations([label["box"] for label in labels], 2):
                across = min(a["right"], b["right"]) - max(a["left"], b["left"])
                down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
                assert across <= 0 or down <= 0.15 * a["height"], (labels, width)
