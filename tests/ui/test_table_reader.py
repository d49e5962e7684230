"""A file as people save it gives the clean table, or a message that names the cause."""

import csv
import re
import tomllib

import pytest

from tests.viewer import ROOT
from ui.data.penguins import PENGUINS
from ui.data.reader import MOST_MEGABYTES, UnreadableTableError, read_table

CLEAN = "kind,length,mass\ncafé,39.1,3750\nb,-0.5,\nb,18,1200.25\n"
SEMICOLONS = CLEAN.replace(",", ";").replace(".", ",")
SAVED = {
    "semicolons": SEMICOLONS,
    "tabs": CLEAN.replace(",", "\t"),
    "tabs and decimal commas": SEMICOLONS.replace(";", "\t"),
    "byte-order mark": "\ufeff" + CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "spaces": CLEAN.replace(",", " , "),
    "empty rows": "\n" + CLEAN.replace("\n", "\n,,\n \n"),
    **{
        f"{row} below the names": CLEAN.replace("\n", f"\n{row}\n", 1)
        for row in ("-,-,-", ",–,—", "--,-,--", "----,------,----", "---- -----", "=" * 20)
    },
    "units and dashes": CLEAN.replace("\n", "\n,mm,g\n-,-,-\n", 1),
    "a ruler above units": CLEAN.replace("\n", "\n───────\n,mm,g\n", 1),
    "a frame": "+---+---+\n".join(["", *CLEAN.replace(",", " | ").splitlines(True), ""]),
    "Markdown": "".join(f"| {row} |\n" for row in CLEAN.replace(",", " | ").splitlines()).replace(
        "\n", "\n|:---|---:|---:|\n", 1
    ),
    "empty columns": "".join(f",{line},,\n" for line in CLEAN.splitlines()),
    "thousands": CLEAN.replace("3750", '"3,750"').replace("1200", '"1,200').replace("25", '25"'),
    "continental thousands": SEMICOLONS.replace("3750", "3.750").replace("1200", "1.200"),
    "spaced thousands": CLEAN.replace("3750", "3\u202f750").replace("1200", "1 200"),
    "minus sign": CLEAN.replace("-", "−"),
    **{encoding: CLEAN.encode(encoding) for encoding in ("cp1252", "utf-16")},
    "euros": SEMICOLONS.replace("3750", "3750 €").replace("25", "25 €").encode("cp1252"),
    "exponent": CLEAN.replace("3750", "3.75E+03"),
    **{
        word: CLEAN.replace("5,\n", f"5,{word}\n")
        for word in ("NA", "?", "-inf", "1e999", "#NULL!", "***", "\\N")
    },
}


def read(text, **choices):
    return read_table("birds.csv", text if isinstance(text, bytes) else text.encode(), **choices)


def values(table, column):
    return table.select(column).arrays[0].tolist()


def test_a_clean_file_gives_its_values_and_counts_the_rows_left_out():
    table = read(CLEAN)
    assert (table.columns, table.numeric) == (("kind", "length", "mass"), ("length", "mass"))
    (kinds, masses), left_out = table.select("kind", "mass")
    assert (kinds.tolist(), masses.tolist(), left_out) == (["café", "b"], [3750, 1200.25], 1)
    assert values(table, "length") == [39.1, -0.5, 18]
    assert table.private


@pytest.mark.parametrize("how", SAVED)
def test_a_file_as_people_save_it_is_the_clean_table(how):
    assert read(SAVED[how]) == read(CLEAN)
    assert not read(SAVED[how]).notes


def test_dashes_among_the_values_are_missing_values():
    table = read("x,y\n-,-\n1,2\n-,-\n-3,-\n")
    assert table.summary == "3 rows and 2 columns, with a header; 1 row of units was skipped."
    assert (values(table, "x"), values(table, "y")) == ([1, -3], [2])
    assert values(read("mass\n-\n1,5\n2,5\n"), "mass") == [1.5, 2.5]


def test_tables_that_differ_in_one_cell_share_no_key():
    one, other = read(CLEAN), read(CLEAN.replace("18", "19"))
    assert len({one, other, read(CLEAN)}) == len({repr(one), repr(other), repr(read(CLEAN))}) == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("a,b\n", "no rows"),
        ("a,b\nx,5 kg\ny,7 kg\n", "no column of numbers.*`5 kg` is not a plain number"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "neither text"),
        (b"PK\x03\x04\x14\x00\x06\x00[Content_Types].xml", "damaged"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "password"),
        ("length, mm,mass\n1,2\n3,4\n", "names has more cells"),
        ("a,b\n1.234,5,7\n", "more cells"),
        ("a,b\n1,5,2\n1,7,3\n", "`1,5,2` has more cells"),
        ("a,b\n1,2\n1,5,2\n", "`1,5,2` has more cells"),
        ("a,b\n" + "1,2\n" * 999 + "1,5,2\n", "`1,5,2` has more cells"),
        ("@relation r\n@attribute a real\n@data\n{0 1}\n", "sparse"),
        ("a" * 201 + ",b\n1,2\n", "longer than 200"),
        ("a," * 200_000, "more than 200 columns"),
        (",".join(f"c{i}" for i in range(201)) + "\n" + "1," * 200 + "1", "more than 200 columns"),
        ("a,b\n" + "1,2\n" * 100_001, "more than 100,000 rows"),
        (bytes(20 * 2**20 + 1), "20 MB"),
    ],
    ids=lambda each: repr(each[:20]),
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(UnreadableTableError, match=cause):
        read(text)


@pytest.mark.parametrize("table", [CLEAN, SEMICOLONS, "a;b\n1;2\n", "a\tb\n1\t2\n", "a\n1\n2\n"])
@pytest.mark.parametrize(
    "title",
    ["Birds", "Birds\n2009", "Birds; 2009\n", "Birds, 2009", "a, b, c, d", "Birds;;", "# 3 birds"],
)
def test_a_title_above_the_header_is_skipped(title, table):
    assert read(f"{title}\n{table}") == read(table)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("height weight\n58 115\n", {"height": [58], "weight": [115]}),
        (
            "3,2,setosa\n4,1,setosa",
            {"Column 1": [3, 4], "Column 2": [2, 1], "Column 3": ["setosa"] * 2},
        ),
        ("x,where\n1,NA\nNA,EU\n3,?\n4,None\n", {"x": [1, 3, 4], "where": ["NA", "EU", "None"]}),
        ('x,s\n1,"a\n2,b\n3,c"\n4,d\n', {"x": [1, 2, 3, 4], "s": ['"a', "b", 'c"', "d"]}),
        ('s,x\n"a,1\nb,2\n"c,3\nd,4\n', {"s": ['"a', "b", '"c', "d"], "x": [1, 2, 3, 4]}),
        ('s,x\n5" nail,1\n6" nail,2\n', {"s": ['5" nail', '6" nail'], "x": [1, 2]}),
        ('s,x\n"a,\nb ""c""\n",1\nd,2\ne,3\n', {"s": ['a, b "c"', "d", "e"], "x": [1, 2, 3]}),
        ('"mass\n(g)",x\n1,2\n3,4\n', {"mass (g)": [1, 3], "x": [2, 4]}),
        (
            "a,b, a,,a (2)\n1,2,3,4,5\n",
            {"a": [1], "b": [2], "a (3)": [3], "Column 4": [4], "a (2)": [5]},
        ),
        ('"x" "y"\n"1" 5 6\n"2" 7 8\n', {"(first column)": [1, 2], "x": [5, 7], "y": [6, 8]}),
        (
            "land,2019,2020\nA,1.5,2\nB,3,4\n",
            {"land": ["A", "B"], "2019": [1.5, 3], "2020": [2, 4]},
        ),
        ("1990,5\n1991,6\n", {"Column 1": [1990, 1991], "Column 2": [5, 6]}),
        ("x,y\n1990,2000\n5,6\n7,8\n", {"x": [1990, 5, 7], "y": [2000, 6, 8]}),
        (
            "s,x\n#1 fan,2\n# a remark\nb,3\nc,4\nNew Zealand,\n\x1a",
            {"s": ["#1 fan", "b", "c", "New Zealand"], "x": [2, 3, 4]},
        ),
        (
            '18.0   8\t"a b"\n15.0   6\t"c d"\n',
            {"Column 1": [18, 15], "Column 2": [8, 6], "Column 3": ["a b", "c d"]},
        ),
        ("a,b,c\n1,2,3\n4,5\n6,7\n8,9\n", {"a": [1, 4, 6, 8], "b": [2, 5, 7, 9], "c": [3]}),
        ("# x y\n1 2\n3 4\n", {"x": [1, 3], "y": [2, 4]}),
        ("#,x\n1,2\n3,4\n", {"#": [1, 3], "x": [2, 4]}),
        ("body mass  bill length\n1  2\n3  4\n", {"body mass": [1, 3], "bill length": [2, 4]}),
        ("1\t2\n3\t\t4\n5\t6\n7\t8\n", {"Column 1": [1, 3, 5, 7], "Column 2": [2, 4, 6, 8]}),
        ("s,x\nClass 1,5\nClass 2,6\n", {"s": ["Class 1", "Class 2"], "x": [5, 6]}),
        ("s,x\nTotal,1\nmen,2\nTotal,3\n", {"s": ["Total", "men", "Total"], "x": [1, 2, 3]}),
        ("a,b\n1,2\n3,4\n5,6\nSource: a survey\n", {"a": [1, 3, 5], "b": [2, 4, 6]}),
        ('a,b,c\n"1,408",12%,$3.50\n:,..,-$2\n', {"a": [1408], "b": [12], "c": [3.5, -2]}),
        ("a,b\n1,2\n3\n5,6,,\n7,8\n9,0\n", {"a": [1, 3, 5, 7, 9], "b": [2, 6, 8, 0]}),
    ],
    ids=lambda each: repr(each)[:30],
)
def test_a_file_gives_these_columns(text, expected):
    table = read(text)
    assert {name: values(table, name) for name in table.columns} == expected


@pytest.mark.parametrize(
    ("text", "summary"),
    [
        (CLEAN, "3 rows and 3 columns, with a header."),
        (
            "Iris\n# 1936\n" + "5.1,3.5,a\n" * 150,
            "150 rows and 3 columns, with no header; 2 title rows were skipped.",
        ),
        (
            "Birds\nx,y\nmm,g\n1,2\n3,4\n5,6\nTotal,12\n",
            "3 rows and 2 columns, with a header; "
            "1 title row, 1 row of units and 1 row of totals were skipped.",
        ),
        (
            "a\tb\n1,408\t2\n",
            "1 row and 2 columns, with a header; "
            "the comma in 1,408 was read as a separator of thousands.",
        ),
    ],
)
def test_the_summary_says_what_was_read(text, summary):
    assert read(text).summary == summary


def test_the_first_rows_are_the_cells_as_they_were_read():
    assert read("Birds\n" + SEMICOLONS).first_rows(2) == [
        ("café", "39,1", "3750"),
        ("b", "-0,5", ""),
    ]


@pytest.mark.parametrize(
    ("text", "guess", "named", "unnamed"),
    [
        ("10,20\n1,2\n3,4\n", False, (2, ("10", "20")), 3),
        ("0,1,2\n.5,.6,.7\n", True, (1, ("0", "1", "2")), 2),
        ("land,2019\nA,5\nB,6\n", True, (2, ("land", "2019")), 3),
        ("x\n1,5\n2,5\n", True, (2, ("x",)), 2),
    ],
)
def test_a_doubtful_header_has_two_readings(text, guess, named, unnamed):
    tables = {header: read(text, header=header) for header in (None, True, False)}
    assert all(table.header_is_doubtful for table in tables.values())
    assert (tables[None], tables[None].has_header) == (tables[guess], guess)
    assert (tables[True].rows, tables[True].columns) == named
    assert tables[False].rows == unnamed
    assert tables[False].columns[:2] == ("Column 1", "Column 2")


def test_a_plain_file_has_one_reading():
    for table in read(CLEAN), read(CLEAN.partition("\n")[2]), read(SEMICOLONS):
        assert (table.header_is_doubtful, table.doubtful_number) == (False, "")


@pytest.mark.parametrize(
    ("text", "cell", "guess", "with_point", "with_comma"),
    [
        ("a;b\n1,250;1\n", "1,250", ",", 1250, 1.25),
        ("a;b\n1.250;1\n", "1.250", ".", 1.25, 1250),
        ('a,b\n"1,250",1\n', "1,250", ".", 1250, 1.25),
    ],
)
def test_a_doubtful_number_has_two_readings(text, cell, guess, with_point, with_comma):
    assert (read(text).doubtful_number, read(text).decimal_mark) == (cell, guess)
    assert read(text) == read(text, decimal_mark=guess)
    assert [values(read(text, decimal_mark=m), "a") for m in ".,"] == [[with_point], [with_comma]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a;b\n1,5;1\n2.5;2\n", "different decimal marks"),
        ("a,b\n1,1\n2,2\n3 kg,3\n", "`3 kg` is not a plain number"),
        ("b,a\n1,unknown\n2,2\n3,3\n4,4\n", "`unknown` is not a plain number"),
        ("a,b\n0.5,1\n7%,2\n", "unit of `7%`"),
        ("a,b\n$5,1\n€7,2\n", "unit of `.5`"),
        ("a,b\n" + "".join(f"{i}.5,1\n" for i in range(3000)) + "1x5,1", "`1x5` is not"),
    ],
    ids=lambda each: repr(each[:20]),
)
def test_a_column_of_doubtful_numbers_is_text_and_says_why(text, cause):
    table = read(text)
    assert table.numeric == ("b",)
    assert re.search(cause, table.notes[0])


@pytest.mark.parametrize(
    ("name", "first"),
    [
        ("", range(7, 13)),
        ("PassengerId", range(892, 898)),
        ("k", [3, 1, 2, 6, 5, 4]),
        ("Student Number", range(20_230_101, 20_230_143, 7)),
        ("Participant", range(101, 107)),
        ("SEQN", range(83_732, 83_738)),
        (None, range(530_101, 530_701, 100)),
    ],
)
def test_a_row_number_or_an_id_is_no_default_axis(name, first):
    header = "" if name is None else f"{name},height,grid\n"
    table = read(header + "".join(f"{k},{58 + i},{i}.5\n" for i, k in enumerate(first)))
    assert (table.ids, table.axes) == (table.numeric[:1], table.numeric[1:])


def test_a_table_keeps_no_ids_and_one_byte_for_a_digit():
    table = read("id,x\n" + "".join(f"{'p' * 50}{i},{i % 10}\n" for i in range(20_000)))
    assert (table.columns, table.first_rows(1)) == (("id", "x"), [("p" * 50 + "0", "0")])
    assert 40_000 < table.nbytes < 43_000


def test_pieces_join_up(monkeypatch):
    text = "a,b\n" + "".join(f"{i / 8},{'xy'[i > 1500]}\n" for i in range(2500))
    monkeypatch.setattr("ui.data.rows._PIECE_CELLS", 600)
    assert values(read(text), "a") == [i / 8 for i in range(2500)]
    assert values(read(text), "b") == ["x"] * 1501 + ["y"] * 999


def test_another_column_settles_the_decimal_mark():
    assert values(read("a;b\n1,250;0,5\n"), "a") == [1.25]
    assert values(read("a;b\n1,250;0.5\n"), "a") == [1250]
    assert values(read("a,b\n1.250,1\n"), "a") == [1.25]


def test_a_dash_is_a_missing_value_except_beside_a_plus():
    table = read("sign,sex,x\n+,-,-\n-,male,2\n")
    assert [values(table, name) for name in table.columns] == [["+", "-"], ["male"], [2]]


def test_a_first_row_with_no_number_is_not_taken_for_a_second_header():
    assert values(read("kind,x\na,None\nb,2\nc,3\n"), "x") == [2, 3]


def test_the_limits_themselves_are_allowed():
    assert read("a,b\n" + "1,2\n,\n" * 100_000).rows == 100_000
    assert len(read(",".join(f"c{i}" for i in range(200)) + "\n" + "1," * 199 + "1").columns) == 200
    config = tomllib.loads((ROOT / ".streamlit/config.toml").read_text())
    assert config["server"]["maxUploadSize"] == MOST_MEGABYTES


def test_the_penguins_are_what_the_standard_library_reads():
    rows = list(csv.DictReader((ROOT / "ui/data/penguins.csv").read_text().splitlines()))
    assert (PENGUINS.rows, PENGUINS.private, len(PENGUINS.numeric)) == (344, False, 5)
    assert PENGUINS.axes == PENGUINS.numeric
    for column in rows[0]:
        kind = float if column in PENGUINS.numeric else str
        assert values(PENGUINS, column) == [kind(r[column]) for r in rows if r[column] != "NA"]


@pytest.mark.parametrize(
    ("first", "name"),
    [("% fat", "% fat"), ('"%a, b"', "%a, b"), ("# of rooms", "# of rooms"), ("# x", "x")],
)
def test_a_comment_sign_stays_where_it_is_part_of_a_name(first, name):
    table = read_table("a.csv", f"{first},mass\n3,7\n5,2\n4,9\n".encode())
    assert (table.columns, table.rows) == ((name, "mass"), 3)


@pytest.mark.parametrize("first", ["b,,", "b,NA,NA", "b,?,"])
def test_a_first_row_whose_numbers_are_all_missing_is_a_row(first):
    table = read(f"{first}\na,1.5,2.5\nb,2.5,3.5\na,3.5,1.5\n")
    assert table.summary == "4 rows and 3 columns, with no header."
