"""What the reader found, assumed, merged and dropped."""

from collections.abc import Mapping
from dataclasses import dataclass

from solverlib.wording import plural
from solverlib.words.lexicon import Lexicon


@dataclass(frozen=True)
class WordCount:
    """How many entries were merged or dropped for one reason, and the first few of them."""

    reason: str
    count: int
    examples: tuple[str, ...]


@dataclass(frozen=True)
class ReadingReport:
    """How a file was read. Its text comes from the file, so show it as plain text.

    `encoding` is empty for a workbook, and `column` is None where the file has no columns or all
    were read. Any of `other_encodings` and `other_columns` can be passed back to `read_words`.
    `preview` is the first entries as the file spells them. `counts` gives the distinct words of
    every length, kept or not.
    """

    form: str
    encoding: str
    other_encodings: tuple[str, ...]
    column: str | None
    other_columns: tuple[str, ...]
    frequency_column: str | None
    assumptions: tuple[str, ...]
    preview: tuple[str, ...]
    kept: int
    merged: tuple[WordCount, ...]
    dropped: tuple[WordCount, ...]
    counts: Mapping[int, int]
    mixed_case: bool

    def lines(self) -> list[str]:
        """The report in sentences, one for each line of a terminal."""
        source = ", ".join(filter(None, [self.form, self.encoding]))
        lines = [f"Kept {plural(self.kept, 'word')} ({source}).", *self.assumptions]
        if self.other_encodings or self.other_columns:
            lines.append(f"The list starts: {', '.join(self.preview)}.")
        for verb, reasons in (("Merged", self.merged), ("Dropped", self.dropped)):
            lines += [
                f"{verb} {each.count:,} ({each.reason}), such as {', '.join(each.examples)}."
                for each in reasons
            ]
        if len(self.counts) > 1:
            counts = "; ".join(f"{length}: {count:,}" for length, count in self.counts.items())
            lines.append(f"Words by length: {counts}.")
        return lines


@dataclass(frozen=True)
class Reading:
    """The words of a file, and the report on how they were read."""

    lexicon: Lexicon
    report: ReadingReport


def excerpt(text: str, limit: int = 40) -> str:
    """Text from the file, truncated and made safe to print on a terminal."""
    shown = "".join(each if each.isprintable() else "\ufffd" for each in text[:limit])
    return shown + "…" * (len(text) > limit)
