"""A saved chart names the set-up that it shows, and users' names reach it as plain text."""

from urllib.parse import urlencode

import pytest

from tests.viewer import Viewer
from ui.data.reader import read_table


def notes(link, key):
    return "\n".join(Viewer(link).notes[key])


BRACKET = "conjunctions?view=break&experiment=bracket&variables=7&dist=biased&eps=0.2"
ONE_BIT = ["n = 1 bit.", "0 with probability 20.2%", "0 literals"]
BREAK = "intervals?view=break&experiment="


@pytest.mark.parametrize(
    ("link", "key", "named", "left_out"),
    [
        (BRACKET, "instrument", ONE_BIT, ["n = 7", "Biased", "target: 2"]),
        (BRACKET, "broken-run", ONE_BIT, ["n = 7", "Biased", "target: 2"]),
        (f"{BREAK}tempting", "broken-run", ["fixed region", "Uniform"], ["Target"]),
        (f"{BREAK}tempting&dist=penguins", "broken-run", ["bill_length_mm"], ["Target"]),
        (f"{BREAK}tempting", "instrument", ["Target's cold end"], ["fixed region"]),
        (f"{BREAK}shift", "instrument", ["around 20 °C", "uniform distribution"], []),
        (f"{BREAK}shift&dist=penguins", "instrument", ["up to the median"], ["°C"]),
        ("rectangles?view=play&round=3&drawn=12", "guess", ["12 examples drawn in round 3"], []),
        ("capacity?topic=rademacher&run=7", "signs", ["Run 7 from seed 1", "N = 60"], ["δ"]),
        ("capacity?topic=shatter", "board", ["Half-planes"], ["Seed"]),
        ("capacity?topic=growth", "growth", ["N = 10"], ["Seed", "ε", "δ"]),
        ("capacity?topic=lower", "hard", ["d = 7"], ["Seed"]),
        ("capacity?topic=time", "effort", ["n = 10"], ["Seed"]),
    ],
)
def test_a_saved_chart_names_its_own_setup_and_no_other(link, key, named, left_out):
    words = notes(f"{link}&runs=100", key)
    assert [fact for fact in named if fact not in words] == []
    assert [fact for fact in left_out if fact in words] == []


def test_a_stump_on_one_column_names_no_second_one():
    (data,) = Viewer("agnostic?topic=stumps&y=&runs=100").sent("instrument")
    assert data["notes"][1].endswith("First column: body_mass_g")


@pytest.mark.parametrize("lab", ["intervals", "rectangles"])
@pytest.mark.parametrize(
    ("mistake", "said", "used"),
    [
        ("x:body_mas", "`body_mas` is not among the choices", "x:bill_length_mm"),
        ("x:body_mass_g,x_low:5000,x_high:4000", "cannot be above", "x_low:3400"),
        ("x:body_mass_g,x_high:9999", "beyond the axis", "x_high:6450"),
    ],
)
def test_a_pin_that_its_table_cannot_meet_gets_one_warning(lab, mistake, said, used):
    pins = f"dist:uniform;dist:penguins,runs:100,{mistake}"
    viewer = Viewer(f"{lab}?{urlencode({'runs': 100, 'pins': pins})}")
    (warning,) = viewer.warnings
    assert warning.startswith("In pin 2: ")
    assert said in warning
    assert used in viewer.csv()[0]["pin_2_settings"]
    assert "\n".join(viewer.warnings).count(said) <= 1
    assert not Viewer(f"{lab}?{urlencode(viewer.link)}").warnings


def test_a_pin_on_a_table_needs_no_columns():
    assert not Viewer("rectangles?runs=100&pins=dist:penguins,runs:100").warnings


def test_control_characters_leave_names_and_values():
    text = 'a\x01\x1bb\uffff,\u202ekind\ue000\n1,"x\ny"\n2,x\x07y\n3,no\n4,\x02\n'
    table = read_table("my\x08file.csv", text.encode())
    assert (table.name, table.columns) == ("my file.csv", ("a b", "kind"))
    assert table.select("kind").arrays[0].tolist() == ["x y", "x y", "no"]
