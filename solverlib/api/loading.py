"""From a list's name, file or words, and some rules, to a game."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping
from functools import lru_cache
from numbers import Integral
from pathlib import Path
from typing import Any, Literal

from solverlib import words as word_lists
from solverlib.errors import InputError
from solverlib.games.game import Game
from solverlib.games.hangman import Hangman
from solverlib.games.nerdle import Nerdle, nerdle_list
from solverlib.games.wordle import Wordle
from solverlib.store import Store
from solverlib.words import (
    BUILTIN_LISTS,
    Language,
    Lexicon,
    Reading,
    WordList,
    builtin_list,
    language_for,
)

ListSource = str | os.PathLike[str] | Reading | Lexicon | Iterable[str]

KINDS = ("wordle", "nerdle", "hangman")
DEFAULT_LISTS = {"wordle": "wordle", "hangman": "english"}
_NERDLE_LENGTH = 8


def load_lexicon(
    source: ListSource, language: str | None = None, fold: bool = True, length: int | None = None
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
        return source
    options: dict[str, Any] = {"language": language, "fold": fold, "length": length}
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
    is_read = is_named or isinstance(source, Reading | Lexicon)
    return load_lexicon(source, None if is_read else language.code or None, language.folds, length)


def entries_of(source: str | os.PathLike[str] | Iterable[str], language: str = "") -> list[str]:
    """Words or equations as they stand, repeats included: given, in one text, or in a file."""
    if isinstance(source, os.PathLike):
        from solverlib.words.reading.plain_text import read_entries

        return read_entries(source, os.fspath(source), None, language)
    return source.replace(",", " ").split() if isinstance(source, str) else list(source)


def existing_path(source: str | os.PathLike[str]) -> Path:
    """Raises InputError, naming the built-in lists, if there is nothing at the path."""
    if not os.path.exists(source):  # noqa: PTH110 - Path.exists raises on a very long name
        raise InputError(
            f"{os.fspath(source)!r} is neither a file nor a built-in list. "
            f"The built-in lists are: {', '.join(BUILTIN_LISTS)}."
        )
    return Path(source)


def load_game(
    words: ListSource | WordList | None = None,
    *,
    kind: str = "wordle",
    guesses: ListSource | None = None,
    length: int | None = None,
    language: str | None = None,
    fold: bool = True,
    common: int | Literal["all"] | None = None,
    weighted: bool = False,
    mode: str = "normal",
    max_guesses: int = 6,
    max_misses: int = 6,
    commutative: bool = True,
    candidates_only: bool = False,
    setter: str | None = None,
    past_words: Iterable[str] | os.PathLike[str] = (),
) -> Game:
    """A game of `wordle`, `nerdle` or `hangman`. Raises InputError if it can't be made.

    `words` are the answers, and `guesses` more legal guesses: each a built-in list's name, a path,
    what `read_words` gave, the words themselves, or a mapping from word to frequency. Rules of
    another kind of game are ignored.
    """
    if kind not in KINDS:
        raise InputError(f"The game must be wordle, nerdle or hangman, not {kind!r}.")
    # A game's key spells its rules out, so NumPy's numbers must become Python's.
    max_guesses, max_misses = _whole("max_guesses", max_guesses), _whole("max_misses", max_misses)
    weighted, commutative, candidates_only = map(bool, (weighted, commutative, candidates_only))
    length = None if length is None else _whole("length", length)
    common = common if common in (None, "all") else _whole("common", common)
    rules: dict[str, Any] = {"limit": max_guesses, "mode": mode, "candidates_only": candidates_only}
    if kind == "nerdle":
        if words is not None or guesses is not None:
            raise InputError("Nerdle makes its own equations, so it takes no list.")
        equations = nerdle_list(_NERDLE_LENGTH if length is None else length)
        return _shared(Nerdle(equations, commutative=commutative, **rules), equations.name, ())

    sources: list[Lexicon] = []
    if not isinstance(words, WordList):
        answers = DEFAULT_LISTS[kind] if words is None else words
        sources = [load_lexicon(answers, language, fold, length)]
        if guesses is not None:
            sources.append(load_beside(guesses, sources[0].language, length))
        words = _word_list(_Same(sources[0]), _Same(sources[-1]), length, common)
    ids = tuple(list_id(each) for each in sources if not _is_built_in(each))
    if weighted and not words.frequencies:
        raise InputError(f"{words.name} has no frequencies to weigh its answers by.")
    if kind == "wordle":
        return _shared(Wordle(words, weighted=weighted, list_ids=ids, **rules), words.name, ids)
    past_words = entries_of(past_words, words.language.code)
    past = tuple(filter(None, map(words.language.fold, past_words)))
    setter = setter or ("learned" if past else "common" if weighted else "uniform")
    past = past if setter == "learned" else ()
    game = Hangman(words, max_misses, list_ids=ids, setter=setter, past_words=past)
    return _shared(game, words.name, ids)


def _whole(name: str, number: object) -> int:
    if not isinstance(number, Integral):
        raise InputError(f"{name} must be a whole number, not {number!r}.")
    return int(number)


def load_lengths(words: ListSource | None = None, **options: Any) -> list[Game]:
    """A game of Hangman for each length of a list, to simulate or rate it whole."""
    source = DEFAULT_LISTS["hangman"] if words is None else words
    lexicon = load_lexicon(source, options.get("language"), options.get("fold", True))
    options |= {"kind": "hangman", "guesses": None}
    lengths = [length for length in lexicon.counts if length in Hangman.lengths]
    if options.get("weighted") or options.get("setter") in ("common", "rare"):
        # The longest words of a list may all be too rare to have a frequency.
        lengths = [n for n in lengths if lexicon.word_list(n).frequencies] or lengths
    options.pop("length", None)
    return [load_game(lexicon, length=length, **options) for length in lengths]


def list_id(lexicon: Lexicon) -> str:
    """Known only to those who have the list, so the same file always mends a link to it."""
    return lexicon.digest[:32]


def save_list(lexicon: Lexicon) -> str:
    """Store a list, and return its id. Raises StoreError if there is no room or no disk."""
    Store().put_list(list_id(lexicon), lexicon.name, lexicon.to_bytes())
    return list_id(lexicon)


def stored_list(list_id: str) -> Lexicon | None:
    """The list of an id, if it is stored."""
    found = Store().get_list(list_id)
    return Lexicon.from_bytes(found[1]) if found else None


def remove_list(list_id: str) -> bool:
    """Remove a stored list and its results. Returns whether there was one."""
    _shared.cache_clear()
    _word_list.cache_clear()
    return Store().remove_list(list_id)


def _is_built_in(lexicon: Lexicon) -> bool:
    name, folds = lexicon.name, lexicon.language.folds
    return name in BUILTIN_LISTS and lexicon is builtin_list(name, fold=folds)


class _Same:
    """A cache key by identity: hashing a built-in list's content would read all its lengths."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon

    def __hash__(self) -> int:
        return id(self.lexicon)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.lexicon is self.lexicon


@lru_cache(maxsize=8)
def _word_list(
    answers: _Same, guesses: _Same, length: int | None, common: int | Literal["all"] | None
) -> WordList:
    more = None if guesses == answers else guesses.lexicon
    return answers.lexicon.word_list(length, common=common, guesses=more)


@lru_cache(maxsize=8)
def _shared(game: Game, name: str, list_ids: tuple[str, ...]) -> Game:
    """The equal game that is loaded already, whose tables are built."""
    return game
