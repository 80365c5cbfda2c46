"""Sorting candidates into buckets by their codes, without clearing or scanning every code."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solverlib.engine.compiling import helper, inlined, wide
from solverlib.engine.lanes import LANES
from solverlib.engine.space import Codes, Rows, Space, Totals

# Up to this many codes index the counters directly; more are hashed.
DIRECT_CODES = 2**16
FIGURE_COUNT = 7


class Tally(NamedTuple):
    """One thread's working memory for counting buckets. Its counters are zero between uses."""

    counters: NDArray[np.uint32]
    slot_codes: Rows
    used_slots: Rows
    codes: Rows  # one guess's, by candidate
    block: Codes  # 64 guesses', by candidate
    figures: Totals  # 64 guesses'
    repeats: NDArray[np.uint8]  # 64 guesses'
    stop: Totals


def new_tally(space: Space, candidates: int, stop: Totals) -> Tally:
    """Memory for sets of up to this many candidates."""
    if space.code_count <= DIRECT_CODES:
        slots = space.code_count * (LANES if 2 * candidates >= space.code_count else 1)
        hashed = 0
    else:
        slots = hashed = 4 << candidates.bit_length()
    return Tally(
        counters=np.zeros(slots, np.uint32),
        slot_codes=np.empty(hashed, np.int32),
        used_slots=np.empty(candidates + 1, np.int32),
        codes=np.empty(candidates, np.int32),
        block=np.empty(candidates * LANES, space.table.dtype),
        figures=np.empty((LANES, FIGURE_COUNT), np.int64),
        repeats=np.empty(LANES, np.uint8),
        stop=stop,
    )


@inlined
def slot_of(tally: Tally, code: int) -> np.uint32:
    """Where the code is counted. A hashed slot stays the code's while its counter is not zero."""
    if len(tally.slot_codes) == 0:
        return np.uint32(code)
    mask = len(tally.slot_codes) - 1
    slot = (wide(code) * 0x9E3779B1 >> 24) & mask
    while tally.counters[slot] and tally.slot_codes[slot] != code:
        slot = (slot + 1) & mask
    tally.slot_codes[slot] = code
    return np.uint32(slot)


@helper
def group(tally: Tally, count: int, order: Rows, ends: Rows, bucket_codes: Rows) -> int:
    """Group the first `count` of `tally.codes`, which is overwritten. Returns the buckets.

    `order` gets the places, bucket after bucket and ascending in each, and `ends` where each stops.
    """
    buckets = 0
    for place in range(count):
        code = tally.codes[place]
        slot = slot_of(tally, code)
        tally.codes[place] = slot
        size = tally.counters[slot]
        tally.counters[slot] = size + 1
        tally.used_slots[buckets] = slot
        bucket_codes[buckets] = code
        buckets += size == 0
    end = 0
    for bucket in range(buckets):
        slot = np.uint32(tally.used_slots[bucket])
        size = tally.counters[slot]
        tally.counters[slot] = end
        end += size
        ends[bucket] = end
    for place in range(count):
        slot = np.uint32(tally.codes[place])
        order[tally.counters[slot]] = place
        tally.counters[slot] += 1
    for bucket in range(buckets):
        tally.counters[np.uint32(tally.used_slots[bucket])] = 0
    return buckets
