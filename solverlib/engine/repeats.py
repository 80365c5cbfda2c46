"""Counting, for 64 guesses at once, the candidates whose feedback repeats an earlier one's.

`rows` has where each candidate's codes start, and `column` is the first of the 64 guesses.
"""

import numpy as np
from numpy.typing import NDArray

from solverlib.engine.compiling import inlined
from solverlib.engine.lanes import (
    LANES,
    Lanes,
    broadcast,
    difference,
    equal,
    load,
    minimum,
    plus,
    store,
)
from solverlib.engine.space import Codes, Rows

# Widths of lanes, for `broadcast`.
BYTE, SHORT, WORD = np.uint8(0), np.uint16(0), np.uint32(0)
BYTE_CODES = 256


@inlined
def count_equal(codes: Codes, rows: Rows, start: int, stop: int, column: int, to: Lanes) -> Lanes:
    """How many of the candidates from `start` to `stop` have this code."""
    found = broadcast(0, BYTE)
    for place in range(start, stop):
        found = plus(found, equal(to, load(codes, rows[np.uint32(place)] + column)))
    return found


@inlined
def repeats_of_four(codes: Codes, rows: Rows, first: int, count: int, column: int) -> Lanes:
    """How many of the four candidates from `first` on, or of as many as there are, are repeats.

    Taking four together saves loads, and leaves two operations for a pair.
    """
    last = count - 1
    one = load(codes, rows[np.uint32(first)] + column)
    two = load(codes, rows[np.uint32(min(first + 1, last))] + column)
    three = load(codes, rows[np.uint32(min(first + 2, last))] + column)
    four = load(codes, rows[np.uint32(min(first + 3, last))] + column)
    # Each one's least difference from an earlier candidate, which is 0 for a repeat.
    gap_one, gap_two = broadcast(1, codes), difference(two, one)
    gap_three = minimum(difference(three, one), difference(three, two))
    gap_four = minimum(difference(four, one), difference(four, two))
    gap_four = minimum(gap_four, difference(four, three))
    for place in range(first):
        earlier = load(codes, rows[np.uint32(place)] + column)
        gap_one = minimum(gap_one, difference(one, earlier))
        gap_two = minimum(gap_two, difference(two, earlier))
        gap_three = minimum(gap_three, difference(three, earlier))
        gap_four = minimum(gap_four, difference(four, earlier))
    zero = broadcast(0, codes)
    found = plus(equal(gap_one, zero), equal(gap_two, zero))
    found = plus(found, plus(equal(gap_three, zero), equal(gap_four, zero)))
    # The last candidate stood in for those that are missing, each of which then was a repeat.
    return plus(found, broadcast(min(0, count - first - 4), BYTE))


@inlined
def count_buckets(
    codes: Codes, rows: Rows, count: int, column: int, seen: NDArray[np.uint8], win: int
) -> tuple[Lanes, Lanes]:
    """The buckets, and 1 if the win is among them, in linear time. Codes must fit in a byte.

    `seen` has a lane for each code and guess, and is all zero between uses.
    """
    for place in range(count):
        row = codes[np.uint32(rows[np.uint32(place)] + column) :]
        for lane in range(LANES):
            seen[np.uint32(row[lane]) * np.uint32(LANES) + np.uint32(lane)] = 1
    buckets = zero = broadcast(0, BYTE)
    wins = load(seen, win * LANES)
    for code in range(BYTE_CODES):
        buckets = plus(buckets, load(seen, code * LANES))
        store(seen, code * LANES, zero)
    return buckets, wins
