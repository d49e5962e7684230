"""A random table, written in every form that people use, is read back the same."""

import io
import random
import zipfile
from xml.sax.saxutils import escape

import pytest

from ui.data.reader import UnreadableTableError, read_table

LABELS = ["setosa", "NA", "café", "New York", "Zürich", "yes, often", "Iris-virginica"]
NAMES = ["length", "mass", "Größe", "body mass", "x", "y", "price", "rate"]
TITLES = [
    "Birds of the islands in the south of the ocean",
    "# Measured in 2009",
    "Table 3",
    "% 2 4",
]
SEPARATORS = {"semicolons": ";", "tabs": "\t", "bars": "|", "spaces": " ", "aligned": " "}
# A file has at most one form from each group.
GROUPS = [
    [*SEPARATORS],
    ["no header", "units", "dashes", "row names", "years", "repeated names", "empty name"],
    ["ruler"],
    ["titles", "sep line"],
    ["separator at the end"],
    ["totals"],
    ["cp1252", "utf-16", "utf-8-sig"],
    ["CRLF"],
    ["thousands", "percent", "dollars", "decimal commas"],
    [":", "..", "NA"],
]
FORMS = [form for group in GROUPS for form in group]


def random_table(rng):
    """Names, and columns of which the first holds labels. None is a missing value."""
    rows, width = rng.randint(6, 150), rng.randint(2, 5)
    columns = [[rng.choice(LABELS) for _ in range(rows)]]
    for _ in range(width):
        scale = rng.choice([1, 100])
        numbers = [rng.randint(-5000, 900_000) / scale for _ in range(rows)]
        numbers[rng.randrange(rows)] = None
        columns.append(numbers)
    columns[1][rng.randrange(rows)] = 0.25  # settles the decimal mark
    return ["kind", *rng.sample(NAMES, width)], columns


def spelled(value, forms):
    if value is None:
        blank = "?" if forms & {"spaces", "aligned"} else ""
        return next((mark for mark in (":", "..", "NA") if mark in forms), blank)
    if isinstance(value, str):
        return value
    text = f"{value:,.2f}" if "thousands" in forms else f"{value:.2f}"
    text = text.removesuffix(".00") + "%" * ("percent" in forms)
    text = text.replace(".", ",") if "decimal commas" in forms else text
    return f"${text}".replace("$-", "-$") if "dollars" in forms else text


def written(names, columns, forms, rng):
    """The file, and the columns that it must give."""
    separator = next((SEPARATORS[form] for form in forms if form in SEPARATORS), ",")
    rows = [[spelled(value, forms) for value in row] for row in zip(*columns, strict=True)]
    header, names, columns = list(names), list(names), list(columns)
    if "years" in forms:
        header[1:] = names[1:] = [str(1960 + i) for i in range(len(names) - 1)]
    if "repeated names" in forms:
        header[2], names[2] = header[1], f"{header[1]} (2)"
    if "empty name" in forms:
        header[1], names[1] = "", "Column 2"
    if "no header" in forms:
        names = [f"Column {i + 1}" for i in range(len(names))]
    if "row names" in forms:
        rows = [[str(i), *row] for i, row in enumerate(rows, 1)]
        names, columns = ["(first column)", *names], [list(range(1, len(rows) + 1)), *columns]
    if "totals" in forms:
        rows.append(["Total", *["12"] * (len(names) - 1)])
    if "units" in forms:
        rows.insert(0, ["", *(rng.choice(["mm", "kg", "(years)", "%", "m/s"]) for _ in names[1:])])
    if "dashes" in forms:
        rows.insert(0, ["-"] * len(names))
    if "ruler" in forms:
        rows.insert(0, ["-" * rng.randint(3, 9) for _ in names])
    if "no header" not in forms:
        rows.insert(0, header)

    def cell(text):
        text = f'"{text}"' if separator in text or (separator == " " and not text) else text
        return text.rjust(18) if "aligned" in forms else text

    end = separator * ("separator at the end" in forms)
    lines = [separator.join(map(cell, row)) + end for row in rows]
    if "titles" in forms:
        lines[:0] = [*rng.sample(TITLES[1:], 2), TITLES[0], ""]
    if "sep line" in forms:
        lines.insert(0, f"sep={separator}")
    encoding = next((each for each in ("cp1252", "utf-16", "utf-8-sig") if each in forms), "utf-8")
    text = ("\r\n" if "CRLF" in forms else "\n").join([*lines, ""])
    return text.encode(encoding), dict(zip(names, columns, strict=True))


def workbook(*sheets):
    """Each sheet maps a cell's address to its value."""
    file, numbers = io.BytesIO(), range(1, len(sheets) + 1)
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:

        def relate(path, links):
            each = (
                f'<Relationship Id="r{i}" Type="{kind}/{t}" Target="{to}"/>' for i, t, to in links
            )
            archive.writestr(path, f"<Relationships>{''.join(each)}</Relationships>")

        relate("_rels/.rels", [(0, "officeDocument", "xl/workbook.xml")])
        relate(
            "xl/_rels/workbook.xml.rels", [(i, "worksheet", f"worksheets/{i}.xml") for i in numbers]
        )
        listed = "".join(f'<sheet name="S{i}" sheetId="{i}" r:id="r{i}"/>' for i in numbers)
        book = f'<workbook xmlns:r="{kind}"><sheets>{listed}</sheets></workbook>'
        archive.writestr("xl/workbook.xml", book)
        for i, sheet in enumerate(sheets, 1):
            cells = "".join(
                f'<c r="{at}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
                if isinstance(value, str)
                else f'<c r="{at}"><v>{value}</v></c>'
                for at, value in sheet.items()
                if value is not None
            )
            xml = f"<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>"
            archive.writestr(f"xl/worksheets/{i}.xml", xml)
    return file.getvalue()


def contents(data):
    table = read_table("table", data)
    return {
        name: [column.values[code] if code >= 0 else None for code in column.codes]
        for name, column in table.content.items()
    }


@pytest.mark.parametrize("form", FORMS)
def test_each_form_alone_and_among_others(form):
    for seed in range(12):
        rng = random.Random(f"{form} {seed}")
        others = [rng.choice(group) for group in GROUPS if form not in group and rng.random() < 0.5]
        forms = {form, *(others if seed else ())}
        data, expected = written(*random_table(rng), forms, rng)
        assert contents(data) == expected, (seed, forms, data[:400])


@pytest.mark.parametrize("seed", range(5))
def test_a_workbook(seed):
    names, columns = random_table(random.Random(seed))
    sheet = {"A1": "Birds"}
    ruler = ["-" * (seed + place) for place, _ in enumerate(names, 1)]
    for row, cells in enumerate([names, ruler, *zip(*columns, strict=True)], 3):
        sheet |= {f"{letter}{row}": cell for letter, cell in zip("BCDEFG", cells, strict=False)}
    data = workbook({f"H{row}": "Read me" for row in range(1, 2000)}, sheet)
    assert contents(data) == dict(zip(names, columns, strict=True))
    summary = read_table("a", data).summary
    assert summary.endswith("only sheet 2, which has the most numbers, was read.")


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [({"A1": "x" * 21 * 2**20}, "unpacked"), ({"A1": 1, "GR20000": 2}, "3,000,000 cells")],
    ids=["unpacked size", "far cell"],
)
def test_a_large_workbook_is_refused_before_it_is_read(sheet, cause, monkeypatch):
    monkeypatch.delattr("ui.data.workbook.CalamineWorkbook")
    with pytest.raises(UnreadableTableError, match=cause):
        read_table("a.xlsx", workbook(sheet))


@pytest.mark.parametrize("seed", range(5))
def test_arff(seed):
    names, columns = random_table(random.Random(seed))
    lines = ["% Birds", "@RELATION birds", "@attribute kind {a, b}"]
    lines += [*(f"@ATTRIBUTE '{name}'\tREAL" for name in names[1:]), "", "@data", "% sorted"]
    for row in zip(*columns, strict=True):
        lines.append(", ".join("?" if cell is None else repr(cell) for cell in row))
    assert contents("\n".join(lines).encode()) == dict(zip(names, columns, strict=True))
