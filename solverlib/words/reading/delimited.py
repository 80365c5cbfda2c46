"""Text forms: plain lines, Hunspell dictionaries, and cells between separators."""

import csv
import re
from collections.abc import Callable, Iterator
from itertools import chain

from solverlib.words.reading.entries import Batch, Column, Entries, find_column, is_word
from solverlib.words.reading.headers import Row, find_header
from solverlib.words.reading.numbers import is_number
from solverlib.words.reading.report import excerpt
from solverlib.words.reading.tables import SAMPLE_ROWS, read_table

_FORMS = {
    "\t": "tab-separated",
    ";": "semicolon-separated",
    "；": "semicolon-separated",
    "|": "bar-separated",
    ",": "comma-separated",
    "，": "comma-separated",
    "、": "comma-separated",
    "،": "comma-separated",
    ":": "colon-separated",
    " ": "space-separated",
}
_COMMENT = re.compile(r"(?m)^[ \t]*(?:#|//|```|sep=.$).*|[ \t]#(?: .*|[^\W\d][^,;\t\n]*)$")
_NUMBER_SIGN_HEADER = re.compile(r"\A#(?=[,;\t]\w)")
_HUNSPELL_ENTRY = re.compile(r"[^\s/]+/[^\s/]+(\s.*)?")
_HUNSPELL_EXTRAS = re.compile(r"(?m)(/|\t| \w\w:).*")
_SPACE_BETWEEN_CELLS = re.compile(r"(?<!\d)\s+|\s+(?!\d{3}(?!\d))")
_MAX_LINE = 100_000


def read_delimited(chunks: Iterator[str], column: Column) -> Entries:
    """The entries of text that is neither JSON nor source code."""
    chunks = map(_without_comments, chunks)
    first = next((chunk for chunk in chunks if chunk.strip()), "")
    chunks = chain([first], chunks)
    lines = _sample_lines(first)
    if _is_hunspell(lines):
        without_count = chain([re.sub(r"\A\s*\d+\s*\n", "", next(chunks))], chunks)
        stems = (_HUNSPELL_EXTRAS.sub("", chunk) for chunk in without_count)
        return Entries("Hunspell dictionary", map(_lines_of, stems), [])
    if separator := _find_separator(lines):
        rows = chain.from_iterable(_rows(chunk, separator) for chunk in chunks)
        return read_table(_FORMS[separator], rows, column)
    return _plain_lines(chunks, column)


def _without_comments(chunk: str) -> str:
    if any(sign in chunk for sign in ("#", "//", "```", "sep=")):
        return _COMMENT.sub("", _NUMBER_SIGN_HEADER.sub("no", chunk))
    return chunk


def _sample_lines(chunk: str) -> list[str]:
    lines = _lines_of(chunk).entries
    spread = lines[20 :: len(lines) // SAMPLE_ROWS + 1]
    return [line[:2000] for line in lines[:20] + spread]


def _lines_of(chunk: str) -> Batch:
    return Batch(list(filter(None, map(str.strip, chunk.split("\n")))))


def _is_hunspell(lines: list[str]) -> bool:
    flagged = sum(bool(_HUNSPELL_ENTRY.fullmatch(line)) for line in lines)
    if len(lines) > 1 and lines[0].isdecimal():
        return flagged > 0 or all(map(is_word, lines[1:]))
    return flagged > len(lines) / 3 and not any(re.match(r"[^/]*[,;\t]", line) for line in lines)


def _plain_lines(chunks: Iterator[str], column: Column) -> Entries:
    entries = _lines_of(next(chunks)).entries
    header, start = find_header([[entry.strip('"')] for entry in entries[:50]] or [[""]])
    if column is not None:
        find_column(column, header or ["1"])
    skipped = excerpt(" / ".join(entries[:start]), 80)
    notes = [f"Assumed that this is a header, not words: {skipped}."] if start else []
    return Entries("plain lines", chain([Batch(entries[start:])], map(_lines_of, chunks)), notes)


def _find_separator(lines: list[str]) -> str | None:
    """The separator that yields words on the most lines, or None for one entry a line."""
    merits = {}
    for separator in _FORMS:
        split = _splitter(separator)
        rows = [split(line) for line in lines if separator in line or separator == " "]
        rows = [row for row in rows if len(row) > 1]
        if rows and _separates(rows, lines):
            with_words = sum(any(map(is_word, row)) for row in rows)
            cells = [cell for row in rows for cell in row if cell]
            clean = sum(is_word(cell) or is_number(cell) for cell in cells) / max(1, len(cells))
            # Spaces also split the notes and phrases within a table's cells.
            merits[separator] = (with_words * (0.7 if separator == " " else 1), round(clean, 1))
    best = max(merits, key=merits.__getitem__, default=None)
    return best if best and merits[best][0] else None


def _separates(rows: list[Row], lines: list[str]) -> bool:
    """Whether the split `rows` are real cells, and not a few phrases among plain `lines`."""
    if len(rows) > len(lines) / 2:
        return True
    counted = sum(len(row) == 2 and is_word(row[0]) and is_number(row[1]) for row in rows)
    if counted >= 0.8 * len(rows) and (counted > 1 or len(lines) < 6):
        return True
    cells = chain(filter(is_word, lines), filter(None, chain.from_iterable(rows)))
    return len(set(map(len, cells))) == 1


def _splitter(separator: str) -> Callable[[str], Row]:
    def split_at_spaces(line: str) -> Row:
        cells = line.split()
        if len(cells) > 2 and not is_number(cells[0]):
            return _SPACE_BETWEEN_CELLS.split(line.strip())
        return cells

    def split(line: str) -> Row:
        if '"' in line and len(line) < _MAX_LINE and line.count('"') % 2 == 0:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        else:
            cells = line.split(separator)
        return [_unquote(cell.strip()) for cell in cells]

    return split_at_spaces if separator == " " else split


def _unquote(cell: str) -> str:
    return cell[1:-1] if len(cell) > 2 and cell[0] == cell[-1] and cell[0] in "'\"" else cell


def _rows(chunk: str, separator: str) -> Iterator[Row]:
    # Lines are parsed one by one, so that a stray quotation mark can't swallow those after it.
    if '"' in chunk:
        edge = re.escape(separator)
        quoted = rf'(?<![^\n{edge}])"(?![{edge}])(?:[^"]|""){{1,2000}}+(?<!\n)"(?![^\n{edge}])'
        chunk = re.sub(quoted, lambda cell: cell[0].replace("\n", " "), chunk)
    return map(_splitter(separator), filter(None, chunk.split("\n")))
