"""Links and typed values: understood, or refused by name."""

import pytest

from tests.viewer import Viewer
from ui.settings.common import DELTA, N
from ui.settings.links import PageSettings
from ui.text.formats import percent
from ui.text.numerals import UnreadableError, read_number


@pytest.mark.parametrize(
    ("text", "number"),
    [
        *[(t, 0.05) for t in ("0.05", " .05 ", "0,05", "5%", "5 %", "5E-2", "1/20", "5×10^-2")],
        *[(t, 0.001) for t in ("1e-3", "0,1%", "10⁻³", "０．００１")],
        *[(t, -30) for t in ("-30", "−30", "- 30", "-30,0")],
    ],
)
def test_a_number_is_read_as_people_type_it(text, number):
    assert read_number(text, low=-100, high=100) == number


@pytest.mark.parametrize("text", ["26492", "26,492", "26.492", "26 492", "26\u202f492", "26'492"])
def test_a_count_may_have_its_thousands_marked(text):
    assert read_number(text, whole=True) == 26_492


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1,250", "could mean 1.25 or 1250"),
        ("1 5", "not a number"),
        ("nan", "not a number"),
        ("1/0", "not a number"),
        ("", "not a number"),
        ("1e999", "out of range"),
        ("1" * 500, "longer than"),
    ],
)
def test_an_unclear_number_is_refused_with_its_cause(text, cause):
    with pytest.raises(UnreadableError, match=cause):
        read_number(text)


@pytest.mark.parametrize(
    ("share", "shown"),
    [(0, "0%"), (0.2094, "20.9%"), (0.99999, "99.999%"), (9.58e-6, "9.6×10⁻⁶"), (1.146, "115%")],
)
def test_a_share_is_never_rounded_to_certainty(share, shown):
    assert percent(share) == shown


@pytest.mark.parametrize("noise", [-1e-15, 0, 1e-15])
@pytest.mark.parametrize(
    ("share", "shown"),
    [
        (3 / 32, "9.38%"),
        (7 / 16, "43.8%"),
        (11 / 8, "138%"),
        (0.9995, "99.95%"),
        (1 - 1e-13, "100%"),
        (1.0005, "100.05%"),
    ],
)
def test_a_share_halfway_between_two_roundings_is_the_same_on_every_processor(share, shown, noise):
    assert percent(share * (1 + noise)) == shown


def test_a_link_is_understood_as_people_type_it():
    viewer = Viewer("intervals?N=1,000&delta=5%25&Epsilon=0,123&DIST=Two Humps&low=−5 °C")
    assert not viewer.warnings
    link = viewer.type("δ", 0.01).link
    assert [link[k] for k in ("n", "eps", "dist", "low")] == ["1000", "0.123", "two_humps", "-5"]


@pytest.mark.parametrize(
    ("link", "named"),
    [
        ("rectangles?eps=banana", ["**eps**", "0.001 to 0.5", "Using 0.1"]),
        ("rectangles?delta=5", ["**delta**", "out of range", "Using 0.05"]),
        ("rectangles?runs=150.5", ["**runs**", "whole number"]),
        ("rectangles?dist=", ["**dist**", "uniform, skewed, clustered"]),
        ("rectangles?eps=0.2&eps=0.3", ["**eps**", "Using 0.3"]),
        ("rectangles?colour=red", ["`colour`", "no such setting"]),
        ("rectangles?left=0.9&right=0.1", ["**left**", "**right**", "left = 0.2"]),
        ("intervals?low=60", ["**low**", "**high**", "low = -30"]),
        ("conjunctions?variables=3&literals=5", ["**literals**", "literals = 3"]),
        ("marble_bin?mu=-1", ["**mu**", "0 to 1"]),
    ],
)
def test_a_bad_parameter_is_named_and_the_rest_of_the_link_applies(link, named):
    viewer = Viewer(f"{link}&n=77").assert_sound()
    (warning,) = viewer.warnings
    assert all(words in warning for words in named), warning
    assert viewer.slider("N") == 77


@pytest.mark.parametrize(
    "query",
    [
        *({"confidence": [text]} for text in ("0.99", "99%", "99", "0,99")),
        {"delta": ["0.01"], "Confidence": ["0.99"]},
    ],
)
def test_other_books_names_are_understood(query):
    table = PageSettings({"n": N, "delta": DELTA})
    assert table.read(query | {"m": ["100"]}) == ({"n": 100, "delta": 0.01}, [])


@pytest.mark.parametrize("text", ["1", "0.05", "200%", "high"])
def test_a_bad_confidence_is_named(text):
    values, (warning,) = PageSettings({"delta": DELTA}).read({"confidence": [text]})
    assert values == {"delta": 0.05}
    assert warning.startswith("**confidence**")
    assert warning.endswith("Using 0.95.")


@pytest.mark.parametrize("route", ["planner", "many_hypotheses"])
def test_m_counts_the_hypotheses_where_a_page_has_them(route):
    link = Viewer(f"{route}?M=7").link
    assert link["hypotheses"] == "7" != link["n"]


def test_a_default_gives_way_to_its_cap_without_a_warning():
    viewer = Viewer("conjunctions?variables=1")
    assert (viewer.link["literals"], viewer.warnings) == ("1", [])


def test_text_from_a_link_stays_inside_a_code_span():
    (warning,) = Viewer("rectangles?eps=`[x](y)%0A%0A<b>").warnings
    assert warning.split("`")[1::2] == ["ˋ[x](y) <b>"]


def test_a_typed_value_is_used_exactly_and_a_bad_one_changes_nothing():
    viewer = Viewer("marble_bin").type("Type N", "26,492")
    assert (viewer.slider("N"), viewer.link["n"]) == (26_492, "26492")
    viewer.type("Type N", "lots")
    assert "sample size**: `lots` is not a number" in viewer.warnings[0]
    assert viewer.slider("N") == 26_492


def test_the_link_holds_every_setting_and_reopens_the_same_scene():
    viewer = Viewer("conjunctions?dist=biased&variables=12").type("ε", 0.2)
    assert {"delta", "n", "runs", "seed", "view", "literals", "present"} <= viewer.link.keys()
    again = Viewer("conjunctions?" + "&".join(f"{k}={v}" for k, v in viewer.link.items()))
    assert not again.warnings
    assert again.charts == viewer.charts


@pytest.mark.parametrize(
    ("text", "said"),
    [("60", "(60) cannot be above"), ("x", "`x` is not a number. It must be a number from")],
)
def test_a_warning_names_the_label_and_stands_beside_the_box_if_that_is_drawn(text, said):
    for viewer, in_set_up in [
        (Viewer("intervals"), False),
        (Viewer("intervals").open_panel("Set-up"), True),
    ]:
        (warning,) = viewer.set(low=text).warnings
        assert warning.startswith("**Target's cold end")
        assert said in warning
        assert viewer.link["low"] == "-30"
        before, _ = viewer.html.split('data-key="warning"')
        assert ('data-key="body"' not in before) == in_set_up
