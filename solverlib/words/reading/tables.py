"""Rows of cells, from any source: find the column of words and the column of frequencies."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice, pairwise

from solverlib.words.reading import headers, numbers
from solverlib.words.reading.entries import Batch, Column, Entries, find_column, is_word
from solverlib.words.reading.headers import Row, cell_at
from solverlib.words.reading.report import excerpt

SAMPLE_ROWS = 1_000
_BATCH_CELLS = 50_000
_MAX_COLUMNS = 100
_TOTALS = {"total", "totals", "sum", "summe", "suma", "razem", "итого", "toplam", "totale"}


def read_table(
    form: str, rows: Iterable[Row], column: Column, header: Row | None = None
) -> Entries:
    """The entries of a table of trimmed cells. Its header is looked for unless one is given."""
    filled = filter(any, rows)
    sample = _take(filled, SAMPLE_ROWS)
    notes = []
    if header is None:
        header, start = headers.find_header(sample) if sample else ([], 0)
        if start:
            skipped = " / ".join(", ".join(filter(None, row)) for row in sample[:start])
            notes.append(f"Assumed that this is a header, not words: {excerpt(skipped, 80)}.")
        sample = sample[start:]
    width = min(max(map(len, [header, *sample, [""]])), _MAX_COLUMNS)
    names = [excerpt(cell_at(header, index)) or str(index + 1) for index in range(width)]
    columns = [[cell_at(row, index) for row in sample] for index in range(width)]
    wordy = [index for index, cells in enumerate(columns) if _word_share(cells) >= 0.5]
    data = chain(sample, filled)

    if column is None and not header and _is_grid(sample, columns, wordy):
        if len(sample) > 1 and len(wordy) > 1:
            notes.append("Assumed that every column holds words.")
        offered = tuple(names[index] for index in wordy) if notes else ()
        return Entries(form, _every_cell(data), notes, None, offered)

    words = _word_column(names, columns) if column is None else find_column(column, names)
    others = tuple(name for index, name in enumerate(names) if index != words)
    if column is None and set(wordy) - {words}:
        rivals = ", ".join(names[index] for index in wordy if index != words)
        notes.append(f"Assumed that the words are in column {names[words]}, not {rivals}.")
    counts = _frequency_column(header, sample, words)
    reader = _ColumnReader(words, counts, bool(header), notes)
    if counts is not None:
        if not headers.names_frequencies(names[counts]):
            notes.append(f"Assumed that column {names[counts]} holds frequencies.")
        reader.settle_decimal_mark(columns[counts], headers.names_counts(names[counts]))
    frequency_name = None if counts is None else names[counts]
    word_name = names[words] if others else None
    return Entries(form, reader.batches(data), notes, word_name, others, frequency_name)


def _take(rows: Iterator[Row], most: int) -> list[Row]:
    """Up to `most` rows, or fewer if they are very wide."""
    taken, cells = [], 0
    for row in islice(rows, most):
        taken.append(row)
        cells += len(row)
        if cells > _BATCH_CELLS:
            break
    return taken


def _word_share(cells: list[str]) -> float:
    return sum(map(is_word, cells)) / max(1, sum(map(bool, cells)))


def _is_grid(sample: list[Row], columns: list[list[str]], wordy: list[int]) -> bool:
    """Whether the rows are only words side by side, not records with a tag or a number."""
    if len(sample) == 1:
        return len(sample[0]) != 2 or not any(map(numbers.is_number, sample[0]))
    filled = [[cell for cell in cells if cell] for cells in columns]
    full = [index for index, cells in enumerate(filled) if len(cells) * 2 > len(sample)]
    if headers.numeric_columns(sample) and len(full) < 6:
        return False
    return all(
        index in wordy and len(set(filled[index])) > len(filled[index]) / 2 for index in full
    )


def _every_cell(rows: Iterator[Row]) -> Iterator[Batch]:
    while taken := _take(rows, _BATCH_CELLS):
        yield Batch([cell for row in taken for cell in row if cell])


def _word_column(names: list[str], columns: list[list[str]]) -> int:
    def merit(index: int) -> tuple[bool, float]:
        distinct = len(set(filter(is_word, columns[index])))
        is_named = distinct > 0 and headers.names_words(names[index])
        # A column further right has to be clearly better.
        return is_named, distinct * (1 + 0.25 / (index + 1))

    return max(range(len(columns)), key=merit)


def _frequency_column(header: Row, sample: list[Row], words: int) -> int | None:
    numeric = [index for index in headers.numeric_columns(sample) if index != words]
    for index in numeric:
        if headers.names_frequencies(cell_at(header, index)):
            return index
    for index in sorted(numeric, key=lambda index: index < words):
        cells = [cell_at(row, index).rstrip(".") for row in sample]
        is_numbering = index < words and _counts_up(cells)
        if not (is_numbering or headers.names_other_numbers(cell_at(header, index))):
            return index
    return None


def _counts_up(cells: list[str]) -> bool:
    values = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 10]
    steps = [after - before == 1 for before, after in pairwise(values)]
    return bool(steps) and sum(steps) >= 0.9 * len(steps)


@dataclass
class _ColumnReader:
    words: int
    counts: int | None
    has_header: bool
    notes: list[str]
    mark: str = "."
    unreadable: list[str] = field(default_factory=list)

    def settle_decimal_mark(self, cells: list[str], are_counts: bool) -> None:
        self.mark, is_guess = numbers.decimal_mark(cells, are_counts)
        if is_guess:
            example = next(cell for cell in cells if numbers.is_number(cell) and {*cell} & {*".,"})
            value = numbers.parse_frequency(example, self.mark)
            self.notes.append(f"Assumed that the frequency {example} means {value:g}.")

    def batches(self, rows: Iterator[Row]) -> Iterator[Batch]:
        total = 0.0
        taken = _take(rows, _BATCH_CELLS)
        while taken:
            following = _take(rows, _BATCH_CELLS)
            batch = self._batch([row for row in taken if cell_at(row, self.words)])
            total += sum(batch.frequencies or ())
            if not following and self.has_header:
                self._remove_total_row(batch, total)
            yield batch
            taken = following
        if self.unreadable:
            self.notes.append(
                f"Assumed no frequency where it is not a number from 0 up, as in "
                f"{', '.join(map(excerpt, self.unreadable))}."
            )

    def _batch(self, rows: list[Row]) -> Batch:
        entries = [row[self.words] for row in rows]
        if self.counts is None:
            return Batch(entries)
        cells = [cell_at(row, self.counts) for row in rows]
        values = [numbers.parse_frequency(cell, self.mark) for cell in cells]
        if None in values:
            faults = (cell for cell, value in zip(cells, values, strict=True) if value is None)
            self.unreadable = [*self.unreadable, *islice(faults, 3)][:3]
        return Batch(entries, [value or 0.0 for value in values])

    def _remove_total_row(self, batch: Batch, total: float) -> None:
        """Drop a last row named `total` if it holds the sum, or alone is capitalised."""
        if batch.frequencies and batch.entries[-1].lower() in _TOTALS:
            last = batch.frequencies[-1]
            stands_out = batch.entries[-1].istitle() and "".join(batch.entries[:-1]).islower()
            if stands_out or abs(total - 2 * last) <= 0.01 * last:
                batch.frequencies.pop()
                self.notes.append(f"Assumed that the last row, {batch.entries.pop()}, is a sum.")
