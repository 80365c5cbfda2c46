"""Each word's chance of being the answer. `docs/priors.md` explains the model."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solverlib.engine.space import Rows, Totals
from solverlib.games.vocabulary import frequencies_of, in_dictionary, is_inflected
from solverlib.words import WordList

Chances = NDArray[np.float64]

# What a used answer keeps of its chance.
USED_SHARE = 0.05
# Beside a listed answer's 1: the most that another word of the dictionary gets, and any other.
_DICTIONARY_SHARE = 0.2
_OTHER_SHARE = 0.02
_INFLECTED_SHARE = 0.001
# Where the chance follows frequency, it grows only slowly among this many of the commonest words.
_EVERYDAY_WORDS = 2_500
# The weights' sum. Kernels count it in 32 bits, and a search's totals must stay under 2**30.
_TOTAL_WEIGHT = 2**24


class Prior(NamedTuple):
    """The words that can be the answer, and a positive integer weight for each legal word.

    A closed list is the case of its answers and no weights.
    """

    rows: Rows
    weights: Totals | None = None


def likely_prior(words: WordList, used: Sequence[str], shares: Chances | None = None) -> Prior:
    """Every legal word: by the `shares` if there are any, or else by the model."""
    shares = _modelled_shares(words) if shares is None else shares.copy()
    shares[[row for word in used if (row := words.index(word)) is not None]] *= USED_SHARE
    weights = np.rint(shares * (_TOTAL_WEIGHT / shares.sum())).astype(np.int64)
    return Prior(np.arange(len(shares), dtype=np.int32), weights.clip(min=1))


def _modelled_shares(words: WordList) -> Chances:
    is_listed = np.zeros(len(words.guesses), np.bool_)
    is_listed[words.answer_rows] = True
    frequencies = frequencies_of(words)
    if is_listed.all() or 0 < frequencies[~is_listed].max() <= frequencies[is_listed].min():
        return _by_frequency(frequencies)
    shares = np.where(in_dictionary(words), _DICTIONARY_SHARE, _OTHER_SHARE * (frequencies > 0))
    shares[is_inflected(words)] = 0
    return np.where(is_listed, 1.0, shares.clip(min=_INFLECTED_SHARE))


def _by_frequency(frequencies: Chances) -> Chances:
    """In proportion for rare words; but a setter picks ABOUT hardly more often than APPLE."""
    known = np.sort(frequencies[frequencies > 0])[::-1]
    if len(known) == 0:
        return np.ones(len(frequencies))
    everyday = known[min(_EVERYDAY_WORDS, len(known) // 2)]
    shares: Chances = np.log1p(frequencies.clip(min=known[-1] / 2) / everyday)
    return shares
