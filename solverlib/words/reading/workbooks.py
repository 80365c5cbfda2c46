"""Excel workbooks. Formulas give their saved values, and are never worked out."""

import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import Any

from openpyxl.reader.excel import ExcelReader

from solverlib.errors import GuesslabError, InputError
from solverlib.words.reading.entries import Batch, Row, Scan, is_word, read_part
from solverlib.words.reading.report import excerpt
from solverlib.words.reading.structured import cell_text
from solverlib.words.reading.tables import SAMPLE_ROWS, Table
from solverlib.words.reading.unpacking import File, require_size

MAX_CELLS = 10_000_000
# openpyxl keeps a little of every row and string, and all of the workbook's other parts.
MAX_BYTES = {
    "worksheets/": 80 * 2**20,
    "sharedStrings": 12 * 2**20,
    "workbook": 2**20,
    "[Content_Types]": 2**20,
}
MAX_ROWS = 500_000
# It also keeps the height and style of each row that has them, and holds a row whole.
_FORMATTED_ROW_COUNTS_AS = 4
_MAX_BYTES_WITHOUT_A_ROW = 2 * 2**20

_ROW = re.compile(rb"<(?:\w+:)?row\b")
_FORMATTED_ROW = re.compile(_ROW.pattern + rb"[^<>]*?\s(?!r=|spans=)\w+=")


def read_workbook(file: File, scan: Scan) -> Iterator[Batch]:
    """The entries of the sheet that starts with the most words."""
    with _damage_explained(scan), warnings.catch_warnings(action="ignore"):
        _require_room(file)
        # The steps of `load_workbook` but for the styles, which it checks more strictly than Excel.
        book = ExcelReader(file.open(), read_only=True, data_only=True, keep_links=False)
        for step in (book.read_manifest, book.read_strings, book.read_workbook):
            step()
        book.read_worksheets()
    merits = {}
    for sheet in book.wb.worksheets:
        height, top = sheet.max_row or 0, islice(_rows(sheet, 0, scan), SAMPLE_ROWS)
        if words := len({cell for row in top for cell in row if is_word(cell)}):
            merits[sheet] = words * max(1, height / SAMPLE_ROWS), height
    if not merits:
        raise InputError(f"{file.name} is a workbook with no words in it.")
    scan.report.form = "xlsx"
    sheets = sorted(merits, key=merits.__getitem__, reverse=True)
    parts = {
        excerpt(s.title): (merits[s][1], partial(_read_sheet, s, merits[s][1])) for s in sheets
    }
    try:
        yield from read_part(parts, "on sheet", scan)
    finally:
        # A workbook and its sheets refer to each other, so these would outlast the next reading.
        book.shared_strings.clear()


def _require_room(file: File) -> None:
    archive, too_large = zipfile.ZipFile(file.open()), f"{file.name} is too large: save it as CSV."
    for part, limit in MAX_BYTES.items():
        size = sum(each.file_size for each in archive.infolist() if part in each.filename)
        require_size(size, limit, f"{too_large} A part unpacks to")
    for name in (name for name in archive.namelist() if "worksheets/" in name):
        rows, stream = 0, archive.open(name)
        while block := stream.read(_MAX_BYTES_WITHOUT_A_ROW):
            if not (found := len(_ROW.findall(block))) and len(block) == _MAX_BYTES_WITHOUT_A_ROW:
                raise InputError(f"{too_large} A row, or a sheet's links, take over 2 MB.")
            rows += found + (_FORMATTED_ROW_COUNTS_AS - 1) * len(_FORMATTED_ROW.findall(block))
        if rows > MAX_ROWS:
            raise InputError(
                f"{too_large} A sheet may have {MAX_ROWS:,} rows, or "
                f"{MAX_ROWS // _FORMATTED_ROW_COUNTS_AS:,} with a height or style of their own."
            )


def _read_sheet(sheet: Any, height: int, scan: Scan) -> Iterator[Batch]:
    return Table(_rows(sheet, height, scan)).read(scan)


def _rows(sheet: Any, height: int, scan: Scan) -> Iterator[Row]:
    # Some programs write a wrong size, which would hide rows.
    sheet.reset_dimensions()
    cells = 0
    with _damage_explained(scan):
        for number, row in enumerate(sheet.iter_rows(values_only=True)):
            if (cells := cells + len(row) + 1) > MAX_CELLS:
                raise InputError(f"{scan.name} has over {MAX_CELLS:,} cells on a sheet, the limit.")
            if number % SAMPLE_ROWS == 0:
                scan.progress(min(1, number / height) if height else 0)
            # Excel turns the words true and false into booleans.
            yield [str(each).lower() if type(each) is bool else cell_text(each) for each in row]


@contextmanager
def _damage_explained(scan: Scan) -> Iterator[None]:
    try:
        yield
    except GuesslabError:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise.
        raise InputError(f"{scan.name} is a damaged workbook. Save it as xlsx or CSV.") from error
