"""Reading a user's file of words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solverlib import words
from solverlib.progress import Progress

if TYPE_CHECKING:
    from solverlib.words.reading.reader import Source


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
) -> words.Reading:
    """Read bytes, a `Path`, an open file or pasted text, for `load_game`. A `str` is never a path.

    The form is told from the content. `column` is a name or a number from 1. With a `length` only
    those words are kept. `drop_names` drops the capitalised words of a file of mixed case.
    Raises InputError, naming the cause, if there are no words to keep or a limit is passed.
    """
    watched = progress or Progress()

    def on_progress(share: float) -> None:
        watched.check()
        watched.report(share)

    return words.read_words(
        source,
        name=name,
        language=language,
        fold=fold,
        encoding=encoding,
        column=column,
        length=length,
        drop_names=drop_names,
        progress=on_progress,
    )
