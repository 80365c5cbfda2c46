"""Excel workbooks. Formulas give their saved values, and are never worked out."""

import io
import warnings
from collections.abc import Iterator
from itertools import islice
from typing import Any

import openpyxl

from solverlib.errors import InputError
from solverlib.words.reading.entries import Column, Entries, OnProgress, is_word
from solverlib.words.reading.headers import Row
from solverlib.words.reading.report import excerpt
from solverlib.words.reading.tables import SAMPLE_ROWS, read_table
from solverlib.words.reading.unpacking import File

MAX_CELLS = 10_000_000


def read_workbook(file: File, column: Column, progress: OnProgress) -> Entries:
    """The entries of the sheet that starts with the most words."""
    try:
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(file.data), read_only=True, data_only=True)
        sizes = {sheet: sheet.max_row or 0 for sheet in book.worksheets}
    except Exception as error:  # openpyxl lets through whatever its parsers raise.
        raise _damaged(file.name) from error
    words = {sheet: _words_at_the_top(sheet, file.name) for sheet in islice(sizes, 20)}
    if not any(words.values()):
        raise InputError(f"{file.name} is a workbook with no words in it.")
    sheet = max(words, key=words.__getitem__)

    def rows() -> Iterator[Row]:
        for number, row in enumerate(_rows(sheet, file.name)):
            if number % SAMPLE_ROWS == 0:
                progress(number / max(sizes[sheet], number + 1))
            yield row

    entries = read_table("xlsx", rows(), column)
    if sum(map(bool, words.values())) > 1:
        entries.assumptions.append(f"Assumed that the list is on sheet {excerpt(sheet.title)}.")
    return entries


def _words_at_the_top(sheet: Any, name: str) -> int:
    top = islice(_rows(sheet, name), SAMPLE_ROWS)
    return len({cell for row in top for cell in row if is_word(cell)})


def _rows(sheet: Any, name: str) -> Iterator[Row]:
    # Some programs write a wrong size, which would hide rows.
    sheet.reset_dimensions()
    cells = 0
    try:
        for row in sheet.iter_rows(values_only=True):
            cells += len(row) + 1
            if cells > MAX_CELLS:
                break
            yield [_cell(value) for value in row]
    except Exception as error:
        raise _damaged(name) from error
    if cells > MAX_CELLS:
        raise InputError(f"{name} has more than {MAX_CELLS:,} cells on a sheet, the limit.")


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.17e}"
    if isinstance(value, bool):  # Excel turns the words true and false into these.
        return str(value).lower()
    return "" if value is None else str(value).replace("\n", " ").strip()


def _damaged(name: str) -> InputError:
    return InputError(f"{name} is a damaged workbook. Save it again, as xlsx or CSV.")
