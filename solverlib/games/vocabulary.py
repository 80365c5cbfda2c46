"""What the shipped dictionaries say of a list's words. Each array has a place for every guess."""

import numpy as np
from numpy.typing import NDArray

from solverlib.caching import memoized
from solverlib.words import BUILTIN_LISTS, Language, WordList, builtin_list
from solverlib.words.merging import fold_all

Marks = NDArray[np.bool_]

# Of each length. Most of the dictionaries go on into words that few speakers know.
_COMMON_WORDS = 5_000


def frequencies_of(words: WordList) -> NDArray[np.float64]:
    """Each word's frequency, or 0."""
    known = words.with_frequencies().frequencies
    return np.array([known.get(word, 0.0) for word in words.guesses])


def in_dictionary(words: WordList) -> Marks:
    """Which words are in their language's common dictionary; none, if it has none."""
    common = _dictionary(words.language, words.length)
    return np.array([word in common for word in words.guesses])


def is_inflected(words: WordList) -> Marks:
    """Which words are regular plurals or past tenses. Only English has rules for that here."""
    if words.language.code != "en":
        return np.zeros(len(words.guesses), np.bool_)
    return np.array([_looks_inflected(word) for word in words.guesses])


def _looks_inflected(word: str) -> bool:
    is_plural = word.endswith("s") and not word.endswith(("ss", "us", "is"))
    return is_plural or (word.endswith("ed") and not word.endswith("eed"))


@memoized
def _dictionary(language: Language, length: int) -> frozenset[str]:
    name = language.name.lower()
    if name not in BUILTIN_LISTS:
        return frozenset()
    lexicon = builtin_list(name, fold=language.folds)
    if length not in lexicon.counts:
        return frozenset()
    common = lexicon.word_list(length, common=_COMMON_WORDS)
    return frozenset(fold_all(list(map(common.spell, common.answers)), language))
