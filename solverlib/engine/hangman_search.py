"""The search for Hangman: the fewest misses, or the fewest lost games, by branch and bound."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from solverlib.engine.buckets import Tally, group, new_tally
from solverlib.engine.compiling import ZERO, helper, kernel, wide
from solverlib.engine.feedback import letter_mask
from solverlib.engine.growth import (
    PARENT,
    SPENT,
    START,
    STOP,
    Branch,
    Growth,
    grown,
    new_growth,
    next_node,
    play,
)
from solverlib.engine.memo import EXACT, SCANNED, Memo, new_memo, recall, remember, set_key
from solverlib.engine.space import Rows, Space, Totals
from solverlib.errors import InputError
from solverlib.progress import Progress, stop_flag

# In place of the lives left, when misses are what counts.
COUNT_MISSES = -1

_VALUE, _CHOICE = -1, -2
_CHOSEN, _OUT_OF_MEMORY = range(2)
_UNLIMITED = 2**40
_MEMO_SLOTS = 2**22


class _Workspace(NamedTuple):
    tally: Tally
    memo: Memo
    ints: Rows  # a stack
    holders: Totals  # by letter: the weight of the words that hold it
    only_terms: Rows  # by letter: the term that all its holders have, or -1
    notes: Totals
    width: int


class HangmanSearcher:
    """One thread's search of one game, which keeps what it learns from call to call.

    With `lives` at COUNT_MISSES a cost is the weight of all misses; else that of the lost games.
    """

    def __init__(self, space: Space, candidates: int, width: int, progress: Progress) -> None:
        """For sets of up to this many candidates; a width of 0 tries every letter."""
        letters = int(space.term_letters.max()) + 1
        self._space, self._progress = space, progress
        self._work = _Workspace(
            tally=new_tally(space, candidates, stop_flag(progress)),
            memo=new_memo(len(space.tiles), min(_MEMO_SLOTS, 512 * candidates)),
            ints=np.empty(min(2**26, (letters + 2) * (5 * candidates + 2 * letters + 4)), np.int32),
            holders=np.zeros(letters, np.int64),
            only_terms=np.zeros(letters, np.int32),
            notes=np.zeros(2, np.int64),
            width=width or letters,
        )

    def cost(self, candidates: Rows, lives: int, letter: int) -> int:
        """The least cost after committing to a letter."""
        total = _start(self._space, self._work, candidates, lives, letter)
        self._check()
        return int(total)

    def choose(self, candidates: Rows, lives: int) -> int:
        """The letter that the tree plays among two or more candidates."""
        _start(self._space, self._work, candidates, lives, _CHOICE)
        self._check()
        return int(self._work.notes[_CHOSEN])

    def grow(self, candidates: Rows, lives: int, first: int) -> Branch:
        """The best tree that starts with a given letter."""
        growth = new_growth(self._space, candidates, np.empty(0, np.int32), 0)
        _grow(self._space, self._work, growth, lives, first)
        self._check()
        return grown(growth)

    def _check(self) -> None:
        self._progress.check()
        if self._work.notes[_OUT_OF_MEMORY]:
            raise InputError("This search needs more than its cap of 256 MB. Use fewer words.")


@helper
def _shortlist(space: Space, work: _Workspace, words: Rows, weight: int, out: Rows) -> int:
    """Write the letters to try, each with the weight of its miss, fewest misses first.

    Returns how many. A sure hit that tells words apart costs nothing, so it is tried alone.
    """
    seen = work.width * 2 + 2
    found = 0
    for word in words:
        for term in space.terms[word]:
            letter = np.uint32(space.term_letters[np.uint32(term)])
            if term == 0:
                continue
            if work.holders[letter] == 0:
                out[seen + found], work.only_terms[letter] = letter, term
                found += 1
            elif work.only_terms[letter] != term:
                work.only_terms[letter] = -1
            work.holders[letter] += space.weights[np.uint32(word)]
    count = 0
    for place in range(found):
        letter = out[seen + place]
        missed = weight - work.holders[letter]
        work.holders[letter] = 0
        if missed == 0 and work.only_terms[letter] >= 0:
            continue
        at = 2 * count
        while at and (out[at - 1] > missed or (out[at - 1] == missed and out[at - 2] > letter)):
            out[at], out[at + 1] = out[at - 2], out[at - 1]
            at -= 2
        out[at], out[at + 1] = letter, missed
        count = min(count + 1, work.width)
    return 1 if count and out[1] == 0 else count


@kernel
def _solve(
    space: Space,
    work: _Workspace,
    at: int,
    count: int,
    top: int,
    lives: int,
    budget: int,
    goal: int,
) -> int:
    """The least cost of `count` words from `at` if under `budget`; else a bound that isn't."""
    ints, weight = work.ints, ZERO
    words = ints[at : at + count]
    for word in words:
        weight += space.weights[np.uint32(word)]
    if lives == 0:
        return weight
    if goal == _VALUE and count <= max(1, lives):
        return ZERO
    if top + 4 * count + 3 * len(work.holders) + 2 * work.width + 4 > len(ints):
        work.notes[_OUT_OF_MEMORY] = 1
        return ZERO
    key, floor = set_key(work.memo, words, lives + 1), ZERO
    if goal == _VALUE and count > 2:
        floor, knowledge = recall(work.memo, key)
        if knowledge == EXACT or floor >= budget:
            return floor
    trials = ints[top:]
    trials[0], trials[1], tried = goal, 0, 1
    if goal < 0:
        tried = _shortlist(space, work, words, weight, trials)
    if goal == _VALUE and count == 2:
        return wide(trials[1]) if lives <= 1 else ZERO
    parts_at = top + 2 * tried
    parts, order = ints[parts_at:], ints[parts_at + count :]
    ends, codes = ints[parts_at + 2 * count :], ints[parts_at + 3 * count :]
    top = parts_at + 4 * count + 1

    best, chosen, refuted = budget, -1, ZERO + _UNLIMITED
    for trial in range(tried):
        letter, total = wide(trials[2 * trial]), ZERO
        if lives <= 1 and trials[2 * trial + 1] >= best:
            refuted = min(refuted, wide(trials[2 * trial + 1]))
            break
        for place in range(count):
            work.tally.codes[place] = letter_mask(space.tiles, words[place], letter)
            total += space.weights[words[place]] * (lives < 0 and work.tally.codes[place] == 0)
        buckets = group(work.tally, count, order, ends, codes)
        for place in range(count):
            parts[place] = words[order[place]]
        # The miss is nearly always the dearest bucket, so it goes last, on the tightest budget.
        for turn in range(2 * buckets):
            bucket = turn if turn < buckets else turn - buckets
            is_miss = codes[bucket] == 0
            start = wide(ends[bucket - 1]) if bucket else ZERO
            size = ends[bucket] - start
            if is_miss == (turn < buckets) or (size == 1 and not (is_miss and lives == 1)):
                continue
            if total >= best:
                break
            left = lives - (is_miss and lives > 0)
            total += _solve(
                space, work, parts_at + start, size, top, left, best - total, ZERO + _VALUE
            )
            if work.tally.stop[0] or work.notes[_OUT_OF_MEMORY]:
                return ZERO
        if total < best:
            best, chosen = total, letter
        refuted = min(refuted, total)
        if best <= floor:
            break
    if goal != _VALUE:
        work.notes[_CHOSEN] = chosen
        return best
    value = best if chosen >= 0 else refuted
    remember(work.memo, key, count, value, EXACT if chosen >= 0 else SCANNED)
    return value


@kernel
def _start(space: Space, work: _Workspace, words: Rows, lives: int, goal: int) -> int:
    count = len(words)
    for place in range(count):
        work.ints[place] = words[place]
    return _solve(space, work, ZERO, count, count, lives, ZERO + _UNLIMITED, goal)


@kernel
def _grow(space: Space, work: _Workspace, growth: Growth, lives: int, first: int) -> None:
    current = growth.current
    while next_node(space, growth):
        letter = first
        if current[PARENT] >= 0:
            # A lost game plays on for the fewest misses.
            left = lives - current[SPENT] if lives > current[SPENT] else ZERO + COUNT_MISSES
            _start(space, work, growth.words[current[START] : current[STOP]], left, ZERO + _CHOICE)
            letter = work.notes[_CHOSEN]
        if work.tally.stop[0] or work.notes[_OUT_OF_MEMORY]:
            return
        play(space, growth, work.tally, letter)
