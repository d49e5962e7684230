"""Weka's ARFF: declarations of the columns, and then rows with commas, tabs or spaces."""

import re

from ui.data.refusals import UnreadableTableError
from ui.data.rows import Rows, cells_of, filled_lines, line_of

_START = re.compile(rb"(?:\s*+%[^\r\n]*+)*+\s*+@relation\b", re.IGNORECASE)
_QUOTED = rb"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_ATTRIBUTE = re.compile(rb"\s*@attribute\s+(%b|[^\s{]+)" % _QUOTED, re.IGNORECASE)
_QUOTED_OR_COMMENT = re.compile(_QUOTED + rb"|%.*")
_WEIGHT = re.compile(rb",? ?\{[0-9.eE]++\}$")


def is_arff(text: bytes) -> bool:
    return bool(_START.match(text))


def arff_rows(text: bytes) -> Rows:
    lines = (line.strip() for line in filled_lines(text))
    names = []
    for line in lines:
        if line.lower().startswith(b"@data"):
            break
        if found := _ATTRIBUTE.match(line):
            names.append(_unquoted(found[1]).decode())
    body = [_as_csv(line) for line in lines if not line.startswith(b"%")]
    if any(line.startswith(b"{") for line in body):
        raise UnreadableTableError("It is a sparse ARFF file. In Weka, save it as CSV.")
    has_weights = any(line.endswith(b"}") for line in body)
    body = [_WEIGHT.sub(b"", line) for line in body] if has_weights else body
    remarks = ("the weights of the rows were ignored",) if has_weights else ()
    if body and len(cells_of(body[0], ",")) == 1 < len(names):
        body = [line_of(cells_of(line, " ")) for line in body]
    return Rows([line_of(names), *body], ",", header=True, decimal_mark=".", remarks=remarks)


def _as_csv(line: bytes) -> bytes:
    def requoted(found: re.Match[bytes]) -> bytes:
        return b"" if found[0][:1] == b"%" else b'"%b"' % _unquoted(found[0]).replace(b'"', b'""')

    is_plain = b"'" not in line and b'"' not in line and b"%" not in line
    return line if is_plain else _QUOTED_OR_COMMENT.sub(requoted, line)


def _unquoted(word: bytes) -> bytes:
    inside = word[1:-1] if word[:1] in b"'\"" else word
    return re.sub(rb"\\(.)", rb"\1", inside) if b"\\" in inside else inside
