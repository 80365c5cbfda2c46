"""Read a word list in whatever form a person has it."""

import io
import os
import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import TextIO, cast

from solverlib.errors import InputError
from solverlib.progress import Progress
from solverlib.words import limits
from solverlib.words.languages import Language, language_for
from solverlib.words.lexicon import Lexicon, no_words_of_length, too_many_words
from solverlib.words.reading.cleaning import EXAMPLES, Cleaner
from solverlib.words.reading.decoding import EncodedText, decode
from solverlib.words.reading.delimited import read_delimited
from solverlib.words.reading.entries import Column, Entries
from solverlib.words.reading.report import Reading, ReadingReport, excerpt
from solverlib.words.reading.structured import is_structured, read_structured
from solverlib.words.reading.unpacking import ByteSource, File, load
from solverlib.words.serialization import deserialize

Source = ByteSource | str | TextIO

_FILE_NAME = re.compile(r"[^\s,;'\"]{1,200}\.(txt|csv|tsv|json|dic|xlsx|zip|gz)", re.IGNORECASE)
_PREVIEW = 10
_SCANNING_SHARE = 0.7


def read_words(
    source: Source,
    *,
    name: str | None = None,
    language: str | None = None,
    fold: bool = True,
    encoding: str | None = None,
    column: str | int | None = None,
    length: int | None = None,
    drop_names: bool = False,
    progress: Progress | None = None,
) -> Reading:
    """Read bytes, a `Path`, an open file or pasted text, for `load_game`. A `str` is never a path.

    The form is told from the content. `column` is a name or a number from 1. With a `length` only
    those words are kept. `drop_names` drops the capitalised words of a file of mixed case.
    Raises InputError, naming the cause, if there are no words to keep or a limit is passed.
    """
    rules = language_for(language, fold=fold)
    if length is not None and not limits.MIN_LENGTH <= length <= limits.MAX_LENGTH:
        raise InputError(
            f"The length must be from {limits.MIN_LENGTH} to {limits.MAX_LENGTH}, not {length}."
        )
    name = name or _name_of(source)
    if isinstance(source, io.TextIOWrapper):
        # Its encoding is most often only the system's default.
        source = source.buffer
    elif isinstance(source, io.TextIOBase):
        source = source.read()
    if isinstance(source, str):
        if _FILE_NAME.fullmatch(source):
            raise InputError(f"{source!r} is the name of a file. Give the file, or its words.")
        source, encoding = source.encode(errors="replace"), "utf-8"
    file = load(cast(ByteSource, source), name)
    text = None if file.is_workbook else decode(file, encoding, rules)
    reader = _Reader(file, text, column, length, progress or Progress())
    reader.scan(rules, drop_names)
    if drop_names and reader.cleaner.has_capitalised and not reader.cleaner.has_lower_case:
        reader.scan(rules, drop_names=False)
    return reader.finish()


def _name_of(source: Source) -> str:
    if isinstance(source, str):
        return "pasted text"
    path = source if isinstance(source, os.PathLike) else getattr(source, "name", None)
    return Path(path).name if isinstance(path, str | os.PathLike) else "upload"


class _Reader:
    """One reading: scan the entries into a cleaner, then build the lexicon and the report."""

    entries: Entries
    cleaner: Cleaner
    preview: list[str]

    def __init__(
        self,
        file: File,
        text: EncodedText | None,
        column: Column,
        length: int | None,
        progress: Progress,
    ) -> None:
        self.file, self.text, self.column, self.length = file, text, column, length
        self.progress = progress
        self.done = 0.0

    def scan(self, language: Language, drop_names: bool) -> None:
        self.entries = self._find_entries()
        self.cleaner = Cleaner(language, drop_names)
        self.preview = []
        for batch in self.entries.batches:
            self.preview += map(excerpt, batch.entries[: _PREVIEW - len(self.preview)])
            self.cleaner.add(batch)
            self._advance(self.done)
            if self.length and self.cleaner.is_over_limit(self.length):
                raise too_many_words(self.file.name, self.length)

    def finish(self) -> Reading:
        cleaner, counts, kept = self.cleaner, {}, {}
        for length in cleaner.lengths():
            counts[length], serialized = cleaner.finish(length)
            if serialized and self.length in (None, length):
                kept[length] = serialized
            elif serialized:
                examples = deserialize(b"\n".join(serialized.split(b"\n", EXAMPLES)[:-1]))
                cleaner.dropped.add("another length", counts[length], examples)
            finished = len(counts) / len(cleaner.lengths())
            self._advance(1 - (1 - _SCANNING_SHARE) * (1 - finished))
        left_out = {length: n for length, n in counts.items() if cleaner.is_over_limit(length)}
        if not kept:
            raise self._nothing_kept(counts, left_out)
        lexicon = Lexicon(
            self.file.name,
            cleaner.language,
            any(b" " in serialized for serialized in kept.values()),
            {length: counts[length] for length in kept},
            kept.__getitem__,
            _left_out=left_out if self.length is None else {},
        )
        return Reading(lexicon, self._report(lexicon, counts, left_out))

    def _advance(self, done: float) -> None:
        self.done = max(self.done, done)
        self.progress.check()
        self.progress.report(self.done)

    def _scanned(self, share: float) -> None:
        self._advance(_SCANNING_SHARE * share)

    def _find_entries(self) -> Entries:
        if self.text is None:
            from solverlib.words.reading.workbooks import read_workbook

            return read_workbook(self.file, self.column, self._scanned)
        rest = self.text.chunks(self._scanned)
        head = next(rest)
        chunks: Iterator[str] = chain([head], rest)
        if is_structured(head):
            return read_structured("".join(chunks), self.file.name, self.column)
        if head.lstrip().lower().startswith(("<!doctype", "<html", "<?xml")):
            raise InputError(f"{self.file.name} is a web page or XML. Save the list as text.")
        return read_delimited(chunks, self.column)

    def _nothing_kept(self, counts: dict[int, int], left_out: dict[int, int]) -> InputError:
        name = self.file.name
        if left_out and (self.length is None or self.length in left_out):
            return too_many_words(name, self.length or min(left_out))
        if counts and self.length:
            return no_words_of_length(name, self.length, counts)
        if not (dropped := self.cleaner.dropped.summary()):
            if self.entries.column:
                return InputError(f"{name} is empty in column {self.entries.column}.")
            return InputError(f"{name} is empty: it has no words.")
        reasons = "; ".join(f"{each.reason}, such as {each.examples[0]}" for each in dropped)
        message = f"{name} has no words. Every entry was dropped: {reasons}."
        if self.text and self.text.assumptions:
            message += f" It was read as {self.text.encoding}; if that is wrong, give its encoding."
        return InputError(message)

    def _report(
        self, lexicon: Lexicon, counts: dict[int, int], left_out: dict[int, int]
    ) -> ReadingReport:
        entries, cleaner, text = self.entries, self.cleaner, self.text
        mixed_case = cleaner.has_capitalised and cleaner.has_lower_case
        assumptions = [*self.file.assumptions, *(text.assumptions if text else ())]
        assumptions += entries.assumptions
        if mixed_case and not cleaner.drop_names:
            assumptions.append("Kept the capitalised words, which can be dropped as names.")
        if cleaner.has_turkish_letters and not cleaner.language.code:
            assumptions.append(
                "Assumed that I is the capital of i. For Turkish I/ı and İ/i, set the language tr."
            )
        if left_out and self.length is None:
            assumptions.append(
                f"Left out the lengths with more than {limits.MAX_WORDS_OF_A_LENGTH:,} words: "
                f"{', '.join(map(str, left_out))}."
            )
        return ReadingReport(
            form=" in ".join([entries.form, *self.file.containers]),
            encoding=text.encoding if text else "",
            other_encodings=text.other_encodings if text else (),
            column=entries.column,
            other_columns=entries.other_columns,
            frequency_column=entries.frequency_column,
            assumptions=tuple(assumptions),
            preview=tuple(self.preview),
            kept=sum(lexicon.counts.values()),
            merged=cleaner.merged.summary(),
            dropped=cleaner.dropped.summary(),
            counts=counts,
            mixed_case=mixed_case,
        )
