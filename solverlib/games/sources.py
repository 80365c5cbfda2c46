"""From what a caller gives as a list to its words."""

import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from solverlib import words as word_lists
from solverlib.errors import InputError
from solverlib.words import BUILTIN_LISTS, Language, Lexicon, Reading, builtin_list, language_for

ListSource = str | os.PathLike[str] | Reading | Lexicon | Iterable[str]


def load_lexicon(
    source: ListSource,
    language: str | None = None,
    fold: bool = True,
    length: int | None = None,
    tiles: str | Iterable[str] | None = None,
) -> Lexicon:
    """A built-in list by its name, a file by its path, or the words themselves."""
    if isinstance(source, str) and source in BUILTIN_LISTS:
        source = builtin_list(source, fold=fold)
    if isinstance(source, Reading):
        source = source.lexicon
    if isinstance(source, Lexicon):
        if language and language_for(language).code != (own := source.language.code):
            rules = f"is in the language {own}" if own else "was read in no language"
            raise InputError(f"The list {source.name} {rules}, not in {language}.")
        if not tiles:
            return source
        from solverlib.words.rereading import reread

        code, folds = source.language.code, source.language.folds
        return reread(source, language_for(code, fold=folds, tiles=tiles)).lexicon
    options: dict[str, Any] = {"language": language, "fold": fold, "length": length, "tiles": tiles}
    if not isinstance(source, str | os.PathLike):
        if not (words := dict(source) if isinstance(source, Mapping) else list(source)):
            raise InputError("The list is empty: it has no words.")
        # As JSON, so that a first word such as "words" is not taken for a header.
        text = json.dumps(words, default=float)
        return word_lists.read_words(text, name="custom", **options).lexicon
    return word_lists.read_words(existing_path(source), **options).lexicon


def load_beside(source: ListSource, language: Language, length: int | None = None) -> Lexicon:
    """A second list, such as more guesses. Unless it is read already, it gets the first's rules."""
    is_named = isinstance(source, str) and source in BUILTIN_LISTS
    if is_named or isinstance(source, Reading | Lexicon):
        return load_lexicon(source, fold=language.folds)
    return load_lexicon(source, language.code or None, language.folds, length, language.tiles)


def entries_of(source: str | os.PathLike[str] | Iterable[str], language: str = "") -> list[str]:
    """Words or equations as they stand, repeats included: given, in one text, or in a file."""
    if isinstance(source, os.PathLike):
        from solverlib.words.reading.plain_text import read_entries

        return read_entries(source, os.fspath(source), None, language)
    return source.replace(",", " ").split() if isinstance(source, str) else list(source)


def lines_of(source: ListSource | Iterable[Iterable[str]], language: str = "") -> list[str]:
    """Games of several boards, each as its answers joined by commas: given, or in a file."""
    is_named = isinstance(source, str) and source in BUILTIN_LISTS
    if is_named or isinstance(source, Reading | Lexicon):
        raise InputError("On several boards, secrets are games, as crane,slate, not a word list.")
    if isinstance(source, str | os.PathLike):
        from solverlib.words.reading.plain_text import read_lines

        source = read_lines(existing_path(source), os.fspath(source), None, language)
    return [each if isinstance(each, str) else ",".join(each) for each in source]


def existing_path(source: str | os.PathLike[str]) -> Path:
    """Raises InputError, naming the built-in lists, if there is nothing at the path."""
    if not os.path.exists(source):  # noqa: PTH110 - Path.exists raises on a very long name
        raise InputError(
            f"{os.fspath(source)!r} is neither a file nor a built-in list. "
            f"The built-in lists are: {', '.join(BUILTIN_LISTS)}."
        )
    return Path(source)
