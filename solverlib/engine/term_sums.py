"""Scoring words by their letters and where those stand."""

import numpy as np

from solverlib.engine.compiling import kernel
from solverlib.engine.space import Rows, Space, Totals


@kernel
def _add_up(terms: Rows, values: Totals, words: Rows, out: Totals) -> None:
    for place in range(len(words)):
        total = 0
        for tile in range(terms.shape[1]):
            total += values[np.uint32(terms[np.uint32(words[place]), tile])]
        out[place] = total


def term_sums(space: Space, values: Totals, words: Rows) -> Totals:
    """For each word, the sum of its terms' values; term 0 counts for each repeated letter."""
    out = np.empty(len(words), np.int64)
    _add_up(space.terms, values, words, out)
    return out
