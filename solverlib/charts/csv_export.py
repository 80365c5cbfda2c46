"""CSV in which text stays text."""

from __future__ import annotations

import re

import pandas as pd

# A spreadsheet runs a cell that starts like a formula, and may read an equation as a date.
_READ_AS_OTHER = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]|[0-9][0-9+\-*/]*=")


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _READ_AS_OTHER.match(cell) else cell


def csv_text(frame: pd.DataFrame) -> str:
    """The frame as CSV, with an apostrophe before each cell that a spreadsheet would not show."""
    return frame.map(_as_text).rename(columns=_as_text).to_csv(index=False)
