"""What stands above and below a table is skipped, and no row of the table goes with it."""

import random

import pytest

from tests.ui.test_table_forms import contents, workbook
from ui.data.reader import read_table
from ui.data.rows import cells_of

PUPILS = [
    ("Ann", 162, 55.5),
    ("Bob", 180, 81.2),
    ("Cy", 175, 70.1),
    ("Di", 158, 51.9),
    ("Ed", 191, 92.4),
    ("Flo", 169, 63.3),
]
NAMES, ROWS = "name,height,weight\n", "".join(f"{a},{b},{c}\n" for a, b, c in PUPILS)


def read(text):
    return read_table("pupils", text.encode())


@pytest.mark.parametrize(
    ("ending", "skipped"),
    [
        (",1035,414.4", "1 row of totals was"),
        ("All,1035,414.4", "1 row of totals was"),
        ("Insgesamt,1035,69.1", "1 row of totals was"),
        ("Class 7B,1035,414.4", "1 row of totals was"),
        ("Class average,172.5,69.1", "1 row of totals was"),
        ("Mean,172.5,69.1\nSD,12.1,15.5", "2 rows of totals were"),
        ("Total,1035,414.4\nAverage,173,69\nMax,191,92.4", "3 rows of totals were"),
        ("Source: Survey, 2020", "1 row of notes was"),
        ("Source: Office of Statistics, 2021, Table 3, page 4", "1 row of notes was"),
        ("Last updated:,2024-03-01,", "1 row of notes was"),
        ("Notes\n1. Heights in cm, without shoes, by a nurse, in May.", "2 rows of notes were"),
        ("Special value\n:,not available,", "2 rows of notes were"),
        ('1,"Estimates are rounded."', "1 row of notes was"),
        ("Total,1035,414.4\nSource: ONS, 2021", "1 row of totals and 1 row of notes were"),
        ("Total,1035,414.4\nProvisional data,,", "1 row of totals and 1 row of notes were"),
    ],
)
def test_totals_and_notes_below_the_table(ending, skipped):
    table = read(NAMES + ROWS + ending)
    assert table == read(NAMES + ROWS)
    assert table.summary == f"6 rows and 3 columns, with a header; {skipped} skipped."


@pytest.mark.parametrize(
    "last",
    ["Max,191,92.4", "Average,150,50", "Alien: Covenant,1,2", ",170,60", "Gus,1035,60", "Gus,,"],
)
def test_a_last_row_that_only_resembles_them_stays(last):
    assert read(NAMES + ROWS + last).summary == "7 rows and 3 columns, with a header."


def test_a_last_row_with_a_unit_is_no_note():
    assert "`170 cm` is not a plain number" in read(NAMES + ROWS + "Gus,170 cm,").notes[0]


def test_a_sum_is_found_below_years_as_names_and_with_decimal_commas():
    text = ("land,2019,2020\n" + ROWS).replace(",", ";").replace(".", ",")
    assert read(text + "Europa;1035;414,4") == read(text)


def test_small_tables_of_counts_lose_no_row_to_a_coincidence():
    rng = random.Random(1)
    for _ in range(400):
        width, count = rng.randint(1, 2), rng.randint(5, 9)
        rows = [[str(int(rng.expovariate(1))) for _ in range(width)] for _ in range(count)]
        assert read("\n".join(map(",".join, [["a", "b"][:width], *rows]))).rows == count


@pytest.mark.parametrize(
    "text",
    [
        "Teacher,Ms Smith\nRoom,12\n" + NAMES + ROWS,
        "Teacher,Ms Smith,\nRoom,12,\n\n" + NAMES + ROWS,
        "latitude,longitude,elevation\n52.5,13.4,38\n\n" + NAMES + ROWS,
        NAMES + "Total,1035,414.4\n" + ROWS,
        NAMES + ROWS.replace("Bob", f"\n{NAMES}Bob"),
    ],
    ids=["details", "padded details", "a small table", "a total first", "two files joined"],
)
def test_other_rows_that_are_no_values(text):
    assert read(text) == read(NAMES + ROWS)


def test_details_above_a_workbooks_table():
    sheet = {"A1": "Length", "B1": 2, "A2": "Mass", "B2": 5, "A4": "x", "B4": "y"}
    sheet |= {f"{letter}{row}": row for letter in "AB" for row in range(5, 11)}
    assert contents(workbook(sheet)) == {"x": [*range(5, 11)], "y": [*range(5, 11)]}


def test_a_column_may_be_named_after_one_of_its_labels():
    text = "height,smoker\n162,non-smoker\n180,smoker\n175,smoker\n"
    assert contents(text.encode()) == {
        "height": [162, 180, 175],
        "smoker": ["non-smoker", "smoker", "smoker"],
    }


def test_a_second_row_names_the_columns_below_a_merged_cell():
    table = read("class,name,body,\n,,height,weight\n" + "".join(f"7B,{r}\n" for r in ROWS.split()))
    assert (table.columns, table.rows) == (("class", "name", "body height", "weight"), 6)


def test_a_skipped_row_of_words_is_not_called_units():
    assert read(NAMES + "Gus,absent,absent\n" + ROWS).summary.endswith("row of words was skipped.")


@pytest.mark.parametrize("side", "<>")
@pytest.mark.parametrize("place", range(len(PUPILS)))
@pytest.mark.parametrize("odd", [("Cy", "", 70.1), ("Zoë Ann Lee", 170, 60.5)])
def test_aligned_text_keeps_an_empty_cell_and_a_label_of_several_words(odd, place, side):
    rows = [NAMES.strip().split(","), *PUPILS[:place], odd, *PUPILS[place + 1 :]]
    aligned = "".join(f"{a:<12} {b:{side}7} {c:{side}7}\n" for a, b, c in rows)
    assert read("Pupils\n" + aligned) == read("".join(f"{a},{b},{c}\n" for a, b, c in rows))


def test_a_table_as_r_prints_it():
    text = """\
                   mpg cyl
Mazda RX4         21.0   6
Mazda RX4 Wag     21.0   6
Hornet 4 Drive    21.4   6
Valiant           18.1   6
"""
    assert contents(text.encode()) == {
        "(first column)": ["Mazda RX4", "Mazda RX4 Wag", "Hornet 4 Drive", "Valiant"],
        "mpg": [21, 21, 21.4, 18.1],
        "cyl": [6] * 4,
    }


def test_a_short_row_that_no_alignment_explains_is_reported():
    assert read("a b c\n1 22 3\n444 5\n6 7 888\n10 11 12\n").summary.endswith(
        "in 1 short row, the last cells were taken to be the missing ones."
    )


@pytest.mark.parametrize("rows", [ROWS.replace(",", "\t"), ROWS.replace("\n", ",{2}\n")])
def test_arff_with_tabs_or_weights(rows):
    names = "".join(f"@attribute {name} real\n" for name in NAMES.strip().split(","))
    assert read(f"@relation pupils\n{names}@data\n{rows}") == read(NAMES + ROWS)


def test_a_line_break_outside_quotation_marks_does_not_crash_the_search_for_names():
    assert cells_of(b'a "b" c\nd', " ") == ["a", "b", "c", "d"]
