"""The interval and rectangle labs on the penguins and on an upload, against counting rows."""

import csv
import json
import re
from urllib.parse import urlencode

import numpy as np
import pytest
from scipy import stats

from core import Box
from core.tables import Table
from tests.ui.test_lab_views import printed_by
from tests.viewer import ROOT, Viewer
from ui.cache import RESULTS, SIMULATIONS
from ui.labs.boxes.scale import Scale
from ui.labs.intervals.table_picture import rows_inside
from ui.scene.controls import Download, Range
from ui.text.formats import percent

pytestmark = pytest.mark.slow
both_labs = pytest.mark.parametrize("lab", ["intervals", "rectangles"])

EXPERIMENTS = {"intervals": ("tempting", "shift"), "rectangles": ("noise", "shape", "learners")}
NAMES = "=1+1 <b>$x$</b>", "**a** [b](c) </script>"
FILE = "\n".join([",".join(NAMES), *(f"{i % 23},{i * 7 % 31}.5" for i in range(600)), "4,", ","])


def views_of(lab):
    return [
        "view=errors",
        *(f"view=proof&step={step}" for step in range(1, 6)),
        "view=play&drawn=20",
        *(f"view=break&experiment={name}" for name in EXPERIMENTS[lab]),
        "view=code",
    ]


def penguins_of(viewer):
    """The rows and the target's corners, from the link and the file alone."""
    link, axes = viewer.link, [axis for axis in "xy" if axis in viewer.link]
    with (ROOT / "ui/data/penguins.csv").open() as file:
        cells = [[row[link[axis]] for axis in axes] for row in csv.DictReader(file)]
    low, high = ([float(link[f"{axis}_{end}"]) for axis in axes] for end in ("low", "high"))
    return np.array([row for row in cells if "NA" not in row], dtype=float), low, high


def inside(rows, low, high):
    return ((low <= rows) & (rows <= high)).all(axis=-1)


@pytest.mark.parametrize(("lab", "sides"), [("intervals", 2), ("rectangles", 4)])
def test_the_penguins_have_a_ceiling_and_a_credit_and_are_in_the_link(lab, sides):
    viewer = Viewer(lab).set(dist="penguins").assert_sound(validate=True)
    ceiling = stats.binom.cdf(sides - 1, viewer.slider("N"), 0.1)
    assert viewer.readout("Exact") == f"unknown (but it is at most {percent(ceiling)})"
    assert viewer.trace("failures", "Exact") is None
    assert re.search("342 rows.* 2 rows with a missing.*Horst, Hill and Gorman", viewer.words)
    assert "phone" not in viewer.words
    assert viewer.charts["run"]["figure"]["layout"]["xaxis"]["title"]["text"] == "bill length (mm)"
    again = Viewer(f"{lab}?" + "&".join(map("=".join, viewer.link.items())))
    assert (again.instrument, again.warnings) == (viewer.instrument, [])


@both_labs
def test_the_error_in_the_picture_is_the_share_of_wrong_rows(lab):
    viewer = Viewer(f"{lab}?dist=penguins&x=flipper_length_mm&n=30&run=7")
    rows, low, high = penguins_of(viewer)
    finding = viewer.charts["run"]["finding"]
    box = np.array(re.findall(r"([\d.]+) to (\d+(?:\.\d+)?)", finding), dtype=float).T
    wrong = np.mean(inside(rows, *box) != inside(rows, low, high))
    assert wrong > 0
    assert finding.endswith(f"Its true error is {percent(wrong)}.")


@pytest.mark.parametrize("count", [50, 5000])
def test_the_bars_count_each_row_once(count):
    values = np.random.default_rng(1).normal(size=count).round(2)
    table, scale = Table(values), Scale.of("", values)
    low, high = np.sort(values)[[10, -10]]
    part, whole = (
        np.nansum(rows_inside(scale, table, [box])[1])
        for box in (Box((low,), (high,)), table.domain)
    )
    assert part / whole == pytest.approx(np.mean((low <= values) & (values <= high)))


@both_labs
def test_the_proofs_numbers_are_those_of_strips_grown_row_by_row(lab):
    viewer = Viewer(f"{lab}?dist=penguins&x=flipper_length_mm&view=proof&n=40&runs=100")
    rows, low, high = penguins_of(viewer)
    positives, k = rows[inside(rows, low, high)], 2 * len(low)
    strips = [
        next(x <= edge for edge in sorted(x) if (x <= edge).sum() >= 342 * 0.1 / k)
        for x in [*positives.T, *-positives.T]
    ]
    held = re.search(r"The strips hold (.*)\.", viewer.words)[1]
    assert list(map(int, re.findall(r"\d+", held))) == [strip.sum() for strip in strips]
    assert f"at least {int(np.ceil(34.2 / k))} of the 342 rows" in viewer.words
    first = strips[0].sum()
    assert f"(1 − {first}/342)ᴺ, which is **{percent((1 - first / 342) ** 40)}**" in viewer.words
    assert "continuous" not in viewer.words
    # Which strips have been hit is a Markov chain, with one step for each example.
    hits = np.append(2 ** np.arange(k) @ strips, np.zeros(342 - len(positives), int))
    step = [np.bincount(state | hits, minlength=2**k) / 342 for state in range(2**k)]
    some = 1 - np.linalg.matrix_power(step, 40)[0, -1]
    assert f"P[some strip is missed] (**{percent(some)}**)" in viewer.words


@both_labs
@pytest.mark.parametrize(
    "scene",
    [
        "x=year&x_low=2008&x_high=2008&n=1",
        "x_low=31&x_high=31.5",  # no row
        "x=body_mass_g&x_low=2600&x_high=6400&eps=0.001&n=1000000",
    ],
)
def test_every_view_is_sound_at_the_extremes(lab, scene):
    viewer = Viewer("start")
    for view in views_of(lab):
        assert not viewer.go(f"{lab}?dist=penguins&runs=100&{scene}&{view}").assert_sound().warnings


@pytest.mark.parametrize(
    "link", ["rectangles?experiment=noise&noise=0.3", "rectangles?experiment=shape"]
)
def test_the_error_tends_to_what_break_it_says(link):
    viewer = Viewer(f"{link}&dist=penguins&view=break&n=2000&runs=100")
    limit = re.search(r"tends to ([\d.]+)%", viewer.words)[1]
    error = re.search(r"([\d.]+)%", viewer.charts["broken-run"]["title"])[1]
    assert float(error) == pytest.approx(float(limit), abs=0.7)


def test_a_guess_is_scored_by_its_wrong_rows():
    link = "intervals?dist=penguins&x=body_mass_g&view=play&drawn=20"
    viewer = Viewer(link).press("guess", [5003, 3498]).click("Reveal")
    assert viewer.link["table_guess"] == "3500;5000"
    target = map(float, re.search(r"The target is ([\d.]+) to (\d+)", viewer.words).groups())
    rows, _, _ = penguins_of(viewer)
    wrong = np.mean(inside(rows, 3500, 5000) != inside(rows, *target))
    assert f"your true error is **{percent(wrong)}**" in viewer.words
    assert viewer.set(x="year").link["table_guess"] == ""


@both_labs
def test_the_scripts_agree_with_the_page(lab, tmp_path):
    viewer = Viewer(f"{lab}?dist=penguins&view=code&n=20")
    _, with_library, plain = viewer.listings
    (tmp_path / "rows.csv").write_text(viewer.download("Download rows.csv"))
    assert np.array_equal(
        np.loadtxt(tmp_path / "rows.csv", delimiter=",", ndmin=2), penguins_of(viewer)[0]
    )
    (tmp_path / "pac_lab").mkdir()
    (tmp_path / "pac_lab" / "core").symlink_to(ROOT / "core")
    same = int(printed_by(with_library, tmp_path)["failures"])
    assert f"({same:,} of " in viewer.set(view="errors").readout("Simulated")
    own = int(printed_by(plain, tmp_path)["failures"].split()[0])
    assert stats.fisher_exact([[own, 2000 - own], [same, 2000 - same]]).pvalue > 0.001


def test_the_target_is_set_in_the_columns_units_and_starts_afresh_in_another_column():
    def target():
        return [viewer.link[name] for name in ("x_low", "x_high", "y_low", "y_high")]

    viewer = Viewer("rectangles?dist=penguins&runs=100&y_low=15.25")
    viewer.press("instrument", [50.04, 39.96, 15.25, 99])
    assert target() == ["40", "50", "15.25", "21.9"]
    viewer.set(x="body_mass_g")
    assert target() == ["3400", "5200", "15.25", "21.9"]
    viewer.open_panel("Set-up").press("x_low", "3,525").press("range-x_low", [1, "4800"])
    assert target()[:2] == ["3525", "4800"]
    assert viewer.press("x_low", "4900").warnings
    assert target()[:2] == ["3525", "4800"]
    assert viewer.set(dist="uniform").link["x"] == viewer.link["x_low"] == ""


@pytest.mark.parametrize(
    ("query", "warning"),
    [
        ("x=species", "`species` is not among"),
        ("x_low=50&x_high=40", "cannot be above"),
        ("x_high=500", "beyond the axis"),
        ("x_low=wide", "not a number"),
        ("pins=dist:file", "mistake in pin 1"),
    ],
)
def test_a_mistake_in_a_link_costs_one_warning(query, warning):
    (shown,) = Viewer(f"intervals?dist=penguins&runs=100&{query}").assert_sound().warnings
    assert warning in shown
    assert "\n" not in shown


def test_the_penguins_can_be_pinned_and_run_on_a_phone():
    link = "intervals?dist=penguins&x=year&runs=100"
    viewer = Viewer(link)
    own = [row["failures"] for row in viewer.csv()]
    viewer.open_panel("Set-up").click("Pin this curve").set(dist="uniform")
    assert [row["pin_1_failures"] for row in viewer.csv()] == own
    phone = Viewer(f"{link}&class_view=join")
    assert "<h1>Your run" in phone.html


@both_labs
def test_an_upload_reaches_no_shared_cache_and_no_other_viewer(lab):
    viewer = Viewer(f"{lab}?dist=file&runs=100")
    assert not viewer.charts
    before = set(RESULTS), set(SIMULATIONS)
    viewer.upload(FILE).whole_tables()
    left_out = "600 rows of `mine.csv`. 1 row with" if lab == "rectangles" else "601 rows of"
    assert left_out in viewer.words
    viewer.open_panel("Set-up").click("Show a failing run").csv()
    viewer.open_panel("Share").download("Download page")
    for view in views_of(lab):
        viewer.go(f"{lab}?dist=file&runs=100&{view}").assert_sound(validate=True)
    assert set(RESULTS) <= before[0]
    assert set(SIMULATIONS) <= before[1]
    other = Viewer(f"{lab}?dist=file&runs=100")
    assert not other.charts
    assert "mine.csv" not in other.page_words


def test_a_new_file_with_the_same_names_gets_its_own_tables():
    viewer = Viewer("intervals?dist=file&runs=100").upload(FILE)
    first = viewer.answer.tables.name
    assert viewer.upload(FILE.replace("\n7,", "\n8,")).answer.tables.name != first


def test_column_names_stay_text():
    viewer = Viewer("rectangles?dist=file&runs=100").upload(FILE).open_panel("Set-up")
    layout = viewer.charts["run"]["figure"]["layout"]
    assert layout["xaxis"]["title"]["text"] == "=1+1 &lt;b&gt;$x$&lt;/b&gt;"
    assert "<b>$x$" not in viewer.html
    assert [each.label for each in viewer.blocks(Range)] == [
        f"Target's range of `{n}`" for n in NAMES
    ]
    page = viewer.open_panel("Share").download("Download page")
    assert NAMES[1] not in page
    assert "600 rows of" in page
    assert "1+1" not in json.dumps(viewer.csv())
    assert "1+1" not in json.dumps(viewer.set(dist="uniform").sent("instrument"))


def test_share_says_that_a_link_cannot_carry_an_upload():
    viewer = Viewer("intervals?dist=file&runs=100&pins=dist:bell").upload(FILE).open_panel("Share")
    assert "cannot carry your file" in viewer.warnings[0]
    assert [each.label for each in viewer.blocks(Download)] == ["Download page", "Download CSV"]
    assert "Class experiment" not in viewer.buttons
    assert viewer.sent("add_scene")[0]["missing"] == "your file"
    assert "Pin this curve" not in viewer.open_panel("Set-up").buttons
    for screen in ("projector", "join"):
        assert "Phones cannot" in viewer.go(f"intervals?dist=file&class_view={screen}").words


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a,b\n1,x\n2,y", "needs 2 columns of numbers"),
        ("a,b,c\n1,,5\n,2,6", "No row has a value in both"),
        ("a,b\n1e300,1\n2,2", "too large"),
        ("a,b\n1700000001,1\n1700000002,2", "last digits"),
    ],
)
def test_a_table_that_cannot_be_used_says_why(text, cause):
    viewer = Viewer("rectangles?dist=file").upload(text).open_panel("Set-up")
    assert cause in viewer.words
    assert not viewer.charts


@both_labs
def test_one_row_is_a_distribution_too(lab):
    viewer = Viewer(f"{lab}?dist=file&runs=100").upload("a,b\n0,-2.5")
    assert viewer.readout("Simulated").startswith("0 of")
    for view in views_of(lab):
        viewer.go(f"{lab}?dist=file&runs=100&{view}").assert_sound()


def choices(viewer):
    return [viewer.link[name] for name in ("x", "x_low", "x_high", "y", "y_low", "y_high")]


def numbers(names, scale):
    rows = (f"{i % 23 * scale},{i % 7 * scale},{i % 5 * scale}" for i in range(90))
    return "\n".join([names, *rows])


@pytest.mark.parametrize(("names", "x"), [("a,b,c", "c"), ("c,d,e", "c"), ("f,g,h", "f")])
def test_a_second_file_gets_a_target_that_fits_it(names, x):
    viewer = Viewer("rectangles?dist=file&runs=100").upload(numbers("a,b,c", 1)).set(x="c")
    fresh = Viewer(f"rectangles?dist=file&runs=100&x={x}").upload(numbers(names, 1000))
    left = f"rectangles?{urlencode(viewer.link)}"
    viewer.go("intervals").upload(numbers(names, 1000)).go(left)
    assert (choices(viewer), viewer.warnings) == (choices(fresh), [])


def test_a_link_gives_its_target_to_the_same_table_under_any_name():
    viewer = Viewer("rectangles?dist=file&runs=100&x=b&x_low=2.5").upload(numbers("a,b,c", 1))
    again = Viewer("rectangles?" + "&".join(map("=".join, viewer.link.items())))
    assert choices(again.upload(numbers("a,b,c", 1), "copy.csv")) == choices(viewer)
    assert choices(viewer)[:2] == ["b", "2.5"]


def test_the_choices_and_the_guess_outlast_a_restart_and_an_edit_before_the_file_is_back():
    viewer = Viewer("rectangles?dist=file&runs=100&view=play").upload(numbers("a,b,c", 1))
    before = viewer.set(x="c").set(x_low="1.5", drawn=10, table_guess="1;2;3;4").link
    restarted = Viewer(f"rectangles?{urlencode(before)}").set(eps="0.2")
    assert not restarted.charts
    assert restarted.upload(numbers("a,b,c", 1)).link == before | {"eps": "0.2"}
    assert restarted.upload(numbers("a,b,c", 2)).link["table_guess"] == ""


def test_going_to_the_penguins_and_back_keeps_the_columns():
    viewer = Viewer("rectangles?dist=file&runs=100").upload(numbers("secret,b,c", 1))
    chosen = choices(viewer.set(x="c", y="secret"))
    penguins = choices(Viewer("rectangles?dist=penguins&runs=100"))
    assert choices(viewer.set(dist="penguins")) == penguins
    assert "secret" not in str(viewer.link)
    assert choices(viewer.set(dist="uniform").set(dist="file")) == chosen


def test_a_row_number_is_no_default_axis():
    text = "\n".join(["id,a,b", *(f"{i + 1},{i * 7 % 23},{i % 7}" for i in range(90))])
    assert choices(Viewer("rectangles?dist=file&runs=100").upload(text))[::3] == ["a", "b"]


@pytest.mark.parametrize(
    ("link", "names", "axis"),
    [
        ("intervals?dist=file", "id,kind", "x"),
        ("rectangles?dist=file", "id,height", "y"),
        ("rectangles?dist=file&view=break", "height,id", "y"),
        ("agnostic?topic=stumps&data=file", "id,kind", "x"),
    ],
)
def test_an_id_is_an_axis_only_if_the_viewer_chooses_it(link, names, axis):
    rows = [{"id": i, "kind": "ab"[i % 2], "height": 150 + i % 7} for i in range(1, 31)]
    text = "\n".join([names, *(",".join(str(row[n]) for n in names.split(",")) for row in rows)])
    viewer = Viewer(f"{link}&runs=100").upload(text).assert_sound()
    assert not viewer.charts
    assert "The column `id` seems to hold row numbers or IDs" in viewer.words
    assert 'selected="">Choose a column<' in viewer.html
    assert viewer.set(**{axis: "id"}).assert_sound().charts
    assert viewer.link[axis] == "id"
    assert "Choose a column" not in viewer.html


def test_two_ids_leave_both_axes_to_the_viewer():
    text = "id,user_id\n" + "".join(f"{i},{i * i}\n" for i in range(30))
    viewer = Viewer("rectangles?dist=file&runs=100").upload(text)
    assert "The columns `id` and `user_id` seem to hold" in viewer.words
    assert "The column `user_id` seems to hold" in viewer.set(x="id").words
    assert viewer.set(y="user_id").charts


def test_a_stumps_default_label_leaves_a_column_that_is_no_id():
    text = "id,kind,tall\n" + "".join(f"{i},{'abc'[i % 3]},{i % 2}\n" for i in range(30))
    link = Viewer("agnostic?topic=stumps&data=file&runs=100").upload(text).link
    assert (link["predict"], link["x"], link["y"]) == ("kind", "tall", "")
