"""What every form is parsed into, and the choice among a file's columns, arrays or sheets."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

import regex

from solverlib.errors import InputError
from solverlib.wording import plural
from solverlib.words.languages import Language
from solverlib.words.reading.report import ReadingReport

EVERY_WORD = "every word"

Row = list[str]

_LETTERS_AND_MARKS = regex.compile(r"\p{L}[\p{L}\p{M}]*")


class Batch(NamedTuple):
    """Entries as the file spells them, none with a line break, and any frequencies."""

    entries: list[str]
    frequencies: list[float] | None = None


@dataclass(frozen=True)
class Scan:
    """One pass over a file: what the user asked for, and where the findings go."""

    name: str
    language: Language
    column: str | int | None
    report: ReadingReport
    progress: Callable[[float], None]


Parser = Callable[[Scan], Iterator[Batch]]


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
    raise InputError(f"There is no column {column!r}. The columns are: {listing(names)}.")


def listing(names: list[str]) -> str:
    return ", ".join(names[:20]) + f" and {len(names) - 20:,} more" * (len(names) > 20)


def read_part(parts: Mapping[str, tuple[int, Parser]], place: str, scan: Scan) -> Iterator[Batch]:
    """The first array or sheet, or the one that the column names, as `part` or `part: column`."""
    names, report, column = list(parts), scan.report, scan.column
    if column == EVERY_WORD:
        for _, parse in parts.values():
            yield from parse(scan)
        return
    chosen = names[0]
    for name in names if isinstance(column, str) else ():
        if f"{scan.column}: ".casefold().startswith(f"{name}: ".casefold()):
            chosen, column = name, str(scan.column)[len(name) + 2 :] or None
    others = [name for name in names if name != chosen]
    if others:
        sized = [f"{name} ({plural(parts[name][0], 'row')})" for name in others]
        report.assume(f"that the list is {place} {chosen}, and left out {listing(sized)}")
    yield from parts[chosen][1](replace(scan, column=column))
    if others:
        own = [f"{chosen}: {each}" for each in report.other_columns]
        report.column = f"{chosen}: {report.column}" if report.column else chosen
        report.other_columns = (*own, *others)
