"""What the shipped dictionaries say of a list's words. Each array has a place for every guess."""

import re

import numpy as np
from numpy.typing import NDArray

from solverlib.caching import memoized
from solverlib.words import BUILTIN_LISTS, Language, WordList, builtin_list
from solverlib.words.merging import fold_all

Marks = NDArray[np.bool_]

# Of each length. Most of the dictionaries go on into words that few speakers know.
_COMMON_WORDS = 5_000
_ENDING = re.compile("([^s]s|ed)$")
_PLAIN_ENDING = re.compile("([^isu]s|ed)$")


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
    common, *shorter = (_dictionary(words.language, words.length - cut) for cut in range(4))
    stems = frozenset().union(*shorter)

    def has_stem(word: str) -> bool:
        cuts = [word[:-1]]
        if word[-2:] in ("es", "ed"):
            cuts += [word[:-2], re.sub("i$", "y", word[:-2]), re.sub(r"(.)\1$", r"\1", word[:-2])]
        return not stems.isdisjoint(cuts)

    # The dictionary tells ATLAS from ACRES. For other words, the ending is all there is to go by.
    return np.array(
        [
            bool(_ENDING.search(word)) and has_stem(word)
            if word in common
            else bool(_PLAIN_ENDING.search(word))
            for word in words.guesses
        ]
    )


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
