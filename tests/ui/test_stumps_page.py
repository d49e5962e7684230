"""Decision stumps on the agnostic page: the penguins, and a viewer's own file."""

import csv
import html
import re
from itertools import product
from urllib.parse import urlencode

import numpy as np
import pytest

from tests.brute_stumps import all_stumps, first_best, mistakes
from tests.ui.oracles import assert_bound
from tests.viewer import ROOT, Viewer, shown
from ui.cache import RESULTS, SIMULATIONS
from ui.course.practice.catalogue import KINDS
from ui.course.practice.question import draw
from ui.text.formats import percent

pytestmark = pytest.mark.slow

STUMPS = "agnostic?topic=stumps&runs=100"
TITLES = {
    "body_mass_g": "body mass (g)",
    "bill_depth_mm": "bill depth (mm)",
    "flipper_length_mm": "flipper length (mm)",
}
OWN = "hours;score;passed\n1,5;10;no\n2;;no\n3;30;yes\n4,5;20;no\n5;50;yes\n6;40;yes\n"


def penguins(label, positive, columns):
    """Read with the standard library alone."""
    table = csv.DictReader((ROOT / "ui/data/penguins.csv").read_text().splitlines())
    kept = [row for row in table if "NA" not in [row[name] for name in (label, *columns)]]
    rows = [[float(row[name]) for name in columns] for row in kept]
    return np.array(rows), np.array([row[label] == positive for row in kept])


def with_file(text, query=""):
    return Viewer(f"{STUMPS}&data=file&{query}").upload(text)


def axis_titles(viewer):
    layout = viewer.charts["run"]["figure"]["layout"]
    return [layout[axis]["title"]["text"] for axis in ("xaxis", "yaxis")]


@pytest.mark.parametrize(
    ("label", "positive", "columns", "documented"),
    [
        ("sex", "male", ("body_mass_g", "bill_depth_mm"), (333, 342, "27.6%")),
        ("species", "Gentoo", ("flipper_length_mm",), (342, 110, "2.34%")),
    ],
)
def test_every_number_is_that_of_a_brute_force_search(label, positive, columns, documented):
    rows, labels = penguins(label, positive, columns)
    stumps = all_stumps(rows)
    wrong = {stump: mistakes(stump, rows, labels) for stump in stumps}
    opt = min(wrong.values()) / len(rows)
    assert (len(rows), len(stumps), percent(opt)) == documented

    x, y = (*columns, "")[:2]
    viewer = Viewer(f"{STUMPS}&predict={label}&positive={positive}&x={x}&y={y}&n=9&run=100")
    assert not viewer.assert_sound(validate=True).warnings
    assert f"**opt = {percent(opt)}**, and |H| = {len(stumps)}." in viewer.words
    assert f"from {len(rows)} rows of the table. {344 - len(rows)} rows with" in viewer.words
    assert "Horst, Hill and Gorman" in viewer.words
    assert axis_titles(viewer) == [TITLES[x], TITLES.get(y, "label")]
    assert_bound(viewer, 2 * len(stumps), 0.1**2 / 2)

    samples = [viewer.answer.tables.sweep.runs.sample(run, 9) for run in range(100)]
    erms = [first_best(stumps, rows[sample], labels[sample]) for sample in samples]
    failures = sum(wrong[erm] / len(rows) - opt > 0.1 for erm in erms)
    assert f"{failures} of 100" in viewer.readout("Simulated")

    sample, picture = samples[-1], viewer.charts["run"]
    column, threshold, above = erm = erms[-1]
    training, true = mistakes(erm, rows[sample], labels[sample]) / 9, wrong[erm] / len(rows)
    assert percent(true - opt) in picture["title"]
    assert picture["caption"].startswith(
        f"ERM says yes if {TITLES[columns[column]]} {'>' if above else '≤'} {threshold:g}. "
        f"Its training error is {percent(training)}, and its true error is {percent(true)}."
    )
    assert viewer.trace("run", f"Yes: {positive}")["x"] == rows[sample[labels[sample]], 0].tolist()
    shaded = picture["figure"]["data"][0]["xy"[column]]
    inside = (min(shaded) < rows[:, column]) & (rows[:, column] < max(shaded))
    assert (inside != labels).sum() == wrong[erm]


def test_the_whole_tables_agree_with_a_fresh_page():
    viewer = Viewer(f"{STUMPS}&run=3")
    tables = viewer.whole_tables()
    for query in ("n=1&eps=0.5", "n=45&eps=0.01&delta=0.2", "n=5000&eps=0.02&delta=0.0001"):
        fresh = viewer.go(f"{STUMPS}&run=3&{query}").assert_sound().instrument
        looked_up = shown(tables, viewer.link)
        assert all(looked_up[part] == fresh[part] for part in ("readouts", "verdict"))
        for key, part in product(("run", "failures"), ("title", "caption", "finding", "figure")):
            assert looked_up["pictures"][key][part] == fresh["pictures"][key][part], (key, part)


def test_a_link_carries_the_penguins_and_names_a_column_that_they_lack():
    viewer = Viewer(f"{STUMPS}&predict=Island&positive=dream&x=year&y=wings")
    (warning,) = viewer.warnings
    assert "`wings` is not among the choices" in warning
    again = Viewer(f"agnostic?{urlencode(viewer.link)}")
    assert (again.link["positive"], again.charts, again.warnings) == ("Dream", viewer.charts, [])


def test_an_upload_is_learned_from_and_stays_with_its_viewer():
    Viewer(STUMPS)
    before = set(RESULTS), set(SIMULATIONS)
    viewer = with_file(OWN).assert_sound(validate=True)
    assert [viewer.link[name] for name in ("predict", "positive")] == ["passed", "yes"]
    assert "5 rows of `mine.csv`. 1 row with a missing" in viewer.words
    assert "**opt = 0%**, and |H| = 18." in viewer.words
    viewer.type("Second column", "")
    assert f"**opt = {percent(1 / 6)}**, and |H| = 12." in viewer.words
    viewer.whole_tables()
    viewer.csv()
    viewer.open_panel("Share")
    assert "A link cannot carry your file" in viewer.warnings[0]
    assert (set(RESULTS), set(SIMULATIONS)) == before

    other = Viewer(f"agnostic?{urlencode(viewer.link)}")
    assert (other.instrument, len(other.sent("upload"))) == (None, 1)
    assert viewer.type("Table", "penguins").link["predict"] == "sex"


def test_names_and_values_stay_text():
    name, value = "<b>**a**</b> &amp; $x$", "=1+<i>"
    viewer = with_file(f"{name},kind\n1,0\n2,{value}\n3,{value}\n").assert_sound(validate=True)
    legend = [trace.get("name", "") for trace in viewer.charts["run"]["figure"]["data"]]
    assert "<" not in "".join([*axis_titles(viewer), *legend])
    assert html.unescape(axis_titles(viewer)[0]) == name
    assert f"Yes: {value}" in map(html.unescape, legend)
    assert name in viewer.page_words
    assert name not in re.sub("`[^`]*`", "", viewer.page_words)
    assert not [text for text in (name, value) if text in str(viewer.csv())]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a\n1\n2\n", "only one column"),
        ("a,b\n" + "".join(f"{k},{k}\n" for k in range(51)), "2 to 50 different values"),
        ("a,b\n1,\n2,\n,x\n,y\n", "No row has a value"),
    ],
    ids=range(3),
)
def test_a_file_with_nothing_to_learn_says_why(text, cause):
    viewer = with_file(text)
    assert viewer.instrument is None
    assert cause in viewer.warnings[-1]


def test_a_column_with_one_value_leaves_the_two_constant_rules():
    viewer = with_file("a,b\n7,1\n7,0\n7,0\n", "n=500").assert_sound(validate=True)
    assert "**opt = 33.3%**, and |H| = 2." in viewer.words
    assert "ERM says no for every row" in viewer.words


@pytest.mark.parametrize(("low", "high"), [(1.7e9, 1.7e9 + 1), (-1e300, 1e300), (0, 1e-300)])
def test_the_threshold_is_drawn_between_values_of_any_size(low, high):
    viewer = with_file(f"a,b\n{low},no\n{high},yes\n").assert_sound(validate=True)
    assert low < viewer.trace("run", "ERM")["x"][0] < high


def test_the_two_columns_never_become_the_same():
    viewer = Viewer(STUMPS)
    viewer.type("First column", "bill_depth_mm")  # so the second column must change too
    assert viewer.link["y"] == "bill_length_mm"


@pytest.mark.parametrize("seed", range(3))
def test_the_practice_questions_link_shows_its_answer(seed):
    question = draw(KINDS["stump_size"], seed)
    viewer = Viewer(f"agnostic?runs=100&{urlencode(question.link.parameters)}")
    assert not viewer.warnings
    assert f"**{question.answer:,} examples**" in viewer.words


def test_going_to_the_penguins_and_back_keeps_the_menus():
    chosen = {"predict": "passed", "positive": "no", "x": "score", "y": ""}
    viewer = with_file(OWN).set(**chosen)
    assert viewer.type("Table", "penguins").link["y"] == "bill_depth_mm"
    assert chosen.items() <= viewer.type("Table", "file").link.items()


def test_a_row_number_is_no_default_column():
    viewer = with_file("id,a,b\n" + "".join(f"{i + 1},{i * 7 % 23},{i % 2}\n" for i in range(90)))
    assert [viewer.link[name] for name in ("predict", "x", "y")] == ["b", "a", ""]
