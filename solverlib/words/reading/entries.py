"""The result of parsing any file form: batches of raw entries, and the assumptions made."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import regex

from solverlib.errors import InputError

OnProgress = Callable[[float], None]
Column = str | int | None

_LETTERS_AND_MARKS = regex.compile(r"\p{L}[\p{L}\p{M}]*")


class Batch(NamedTuple):
    """Entries as the file spells them, none with a line break, and any frequencies."""

    entries: list[str]
    frequencies: list[float] | None = None


@dataclass(frozen=True)
class Entries:
    """The entries of a file. Reading the batches may add to the assumptions."""

    form: str
    batches: Iterator[Batch]
    assumptions: list[str]
    column: str | None = None
    other_columns: tuple[str, ...] = ()
    frequency_column: str | None = None


def is_word(entry: str) -> bool:
    """Whether an entry starts with a letter, and holds only letters and marks."""
    return entry.isalpha() or (not entry.isascii() and bool(_LETTERS_AND_MARKS.fullmatch(entry)))


def find_column(column: str | int, names: list[str]) -> int:
    """The index of a column that the user gave by name, or by number from 1."""
    wanted = str(column).strip().casefold()
    folded = [name.casefold() for name in names]
    if isinstance(column, str) and wanted in folded:
        return folded.index(wanted)
    if wanted.isdecimal() and len(wanted) < 9 and 1 <= int(wanted) <= len(names):
        return int(wanted) - 1
    raise InputError(f"There is no column {column!r}. The columns are: {', '.join(names[:20])}.")
