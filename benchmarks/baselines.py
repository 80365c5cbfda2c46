"""The plain ways to do what the engine does."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray


def broadcast_matrix(guesses: NDArray[Any], answers: NDArray[Any]) -> NDArray[Any]:
    """Feedback codes as [guess, answer], by NumPy broadcasting over byte tiles."""
    guesses, answers = guesses.astype(np.uint8), np.asfortranarray(answers.astype(np.uint8))
    length = guesses.shape[1]
    code_type = np.min_scalar_type(3**length - 1)
    is_open = [guesses[:, [tile]] != answers[:, tile] for tile in range(length)]
    codes = np.zeros(is_open[0].shape, code_type)
    for tile in range(length):
        spare = np.zeros(codes.shape, np.int8)
        for other in range(length):
            spare += (guesses[:, [tile]] == answers[:, other]) & is_open[other]
        for earlier in range(tile):
            spare -= (guesses[:, [earlier]] == guesses[:, [tile]]) & is_open[earlier]
        digits = (is_open[tile] & (spare > 0)) + np.uint8(2) * ~is_open[tile]
        codes += digits * code_type.type(3**tile)
    return codes


def bincount_entropies(matrix: NDArray[Any]) -> NDArray[Any]:
    """Each guess's bits, from a finished matrix."""
    codes = int(matrix.max()) + 1
    shares = np.array([np.bincount(row, minlength=codes) for row in matrix]) / matrix.shape[1]
    entropies: NDArray[Any] = -(shares * np.log2(shares.clip(min=1e-12))).sum(axis=1)
    return entropies


def hangman_misses(words: Sequence[str], tried: frozenset[str] = frozenset()) -> int:
    """The total misses of `fewest-misses`, by recursion."""
    if len(words) == 1:
        return 0
    holders = Counter(letter for word in words for letter in set(word) - tried)
    letter = min(holders, key=lambda each: (-holders[each], each))
    buckets = defaultdict(list)
    for word in words:
        buckets[tuple(tile == letter for tile in word)].append(word)
    below = sum(hangman_misses(bucket, tried | {letter}) for bucket in buckets.values())
    return len(words) - holders[letter] + below
