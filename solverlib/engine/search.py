"""The least total of guesses for a set of candidates, by branch and bound.

cost(S) = |S| + the cost of each bucket but the winning one. `docs/architecture.md` has the method.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solverlib.engine.bounds import (
    IMPOSSIBLE,
    glance,
    least_bound,
    measure_guesses,
)
from solverlib.engine.buckets import Tally, group
from solverlib.engine.compiling import ZERO, helper, inlined, kernel, wide
from solverlib.engine.dominance import keep_undominated
from solverlib.engine.feedback import feedback, fill_rows, padded
from solverlib.engine.legality import keep_legal
from solverlib.engine.memo import (
    EXACT,
    SCANNED,
    UNKNOWN,
    Memo,
    recall,
    remember,
    set_key,
    with_legal,
)
from solverlib.engine.scores import MOST_IN_LANES
from solverlib.engine.space import NORMAL, Codes, Rows, Space, Totals
from solverlib.engine.trials import column_of, first_trial, later_trials, pop_trial, shortlist

# What is asked of `solve`, when it is not to play a given guess.
VALUE, CHOICE = -1, -2
# Places in `Workspace.notes`.
CHOSEN, TRAPPED, OUT_OF_MEMORY = range(3)

# Dropping outdone guesses pays once trials times candidates come to this.
_MUCH_WORK = 3000


class Workspace(NamedTuple):
    """One thread's memory for a search. `ints`, `codes` and `heaps` are stacks."""

    tally: Tally
    memo: Memo
    ints: Rows
    codes: Codes
    heaps: Totals
    bits: NDArray[np.uint64]
    notes: Totals
    width: int  # 0 for an exhaustive search


class Frame(NamedTuple):
    """A position, by where its parts lie on the stacks, and where the stacks' free memory starts.

    The candidates are followed by where each one's row of codes starts, a column for each of the
    guesses; or by -1 if there are no rows yet. The guesses are those that were legal before `move`.
    """

    words_at: int
    count: int  # type: ignore[assignment]
    guesses_at: int
    columns: int
    move: tuple[int, int]
    free_ints: int
    free_codes: int
    free_heaps: int


@inlined
def _has_room(work: Workspace, ints: int, codes: int, heaps: int) -> bool:
    if ints > len(work.ints) or codes > len(work.codes) or heaps > len(work.heaps):
        work.notes[OUT_OF_MEMORY] = 1
    return not work.notes[OUT_OF_MEMORY]


@helper
def _copy_columns(codes: Codes, rows: Rows, picks: Rows, start: int, new_rows: Rows) -> int:
    """Copy the picked columns of these rows to `start`. Returns where the copy ends."""
    stride = padded(len(picks))
    for place in range(len(rows)):
        source, copy = codes[rows[place] :], codes[start : start + stride]
        for column in range(len(picks)):
            copy[column] = source[np.uint32(picks[column])]
        for column in range(len(picks), stride):
            copy[column] = 0
        new_rows[place] = start
        start += stride
    return start


@helper
def _split(
    space: Space, work: Workspace, words: Rows, rows: Rows, left: int, parts: Rows, children: Rows
) -> tuple[int, int]:
    """Lay the buckets of `tally.codes` out in `parts`, and glance at each.

    `children` gets a line for each bucket that is not settled, largest first, but a bucket with
    the last trap first of all: start, size, code, bound, knowledge and urgency. Returns how many
    there are, and the bound on the total.
    """
    count = len(words)
    order, ends, codes = parts[2 * count :], parts[3 * count :], parts[4 * count :]
    buckets = group(work.tally, count, order, ends, codes)
    total, unsettled, stop = count, 0, 0
    for bucket in range(buckets):
        start, stop = stop, ends[bucket]
        size = stop - start
        if codes[bucket] == space.special_code:
            continue
        if size == 1 and left > 1:
            total += 1
            continue
        urgency = size
        for place in range(size):
            word = parts[2 * start + place] = words[order[start + place]]
            parts[2 * start + size + place] = rows[order[start + place]]
            urgency += count * (word == work.notes[TRAPPED])
        part = parts[2 * start : 2 * start + size]
        bound, knowledge = glance(space, work.tally, work.memo, part, left - 1)
        total += bound
        if knowledge == EXACT:
            continue
        line = 6 * unsettled
        unsettled += 1
        while line and children[line - 1] < urgency:
            for field in range(6):
                children[line + field] = children[line - 6 + field]
            line -= 6
        children[line], children[line + 1], children[line + 2] = 2 * start, size, codes[bucket]
        children[line + 3], children[line + 4], children[line + 5] = bound, knowledge, urgency
    return unsettled, total


@kernel
def solve(space: Space, work: Workspace, frame: Frame, left: int, budget: int, goal: int) -> int:
    """The position's least total if it is under `budget`; else a lower bound that isn't.

    `goal` is VALUE, or a guess that must be played, or CHOICE. That takes a budget of the value
    plus one, and notes the first guess that reaches the value, whatever the memo holds.
    """
    ints, codes, count, columns = work.ints, work.codes, frame.count, frame.columns
    top, free_codes, guesses_at = frame.free_ints, frame.free_codes, frame.guesses_at
    if not _has_room(work, top + 7 * padded(columns) + 13 * count + 8, ZERO, ZERO):
        return IMPOSSIBLE
    words = ints[frame.words_at : frame.words_at + count]
    rows = ints[frame.words_at + count : frame.words_at + 2 * count]
    left = min(left, count + (goal >= 0))
    key = set_key(work.memo, words, left)

    picks, is_narrowed = ints[top : top + columns], False
    top += columns
    if space.mode != NORMAL:
        earlier = ints[guesses_at : guesses_at + columns]
        for column in range(columns):
            picks[column] = column
        if frame.move[0] >= 0:
            columns = keep_legal(space, frame.move[0], frame.move[1], earlier, picks, columns)
        is_narrowed = columns < frame.columns
        guesses_at, top = top, top + columns
        for column in range(columns):
            ints[guesses_at + column] = earlier[picks[column]]
        key = with_legal(work.memo, key, ints[guesses_at:top])
    guesses = ints[guesses_at : guesses_at + columns]

    floor, knowledge = recall(work.memo, key) if goal == VALUE else (ZERO, ZERO + UNKNOWN)
    if knowledge == EXACT or floor >= budget:
        return floor

    stride = padded(columns)
    if goal < 0 and (rows[0] < 0 or is_narrowed):
        if not _has_room(work, ZERO, free_codes + count * stride, ZERO):
            return IMPOSSIBLE
        wider, rows, top = rows, ints[top : top + count], top + count
        if wider[0] >= 0:
            free_codes = _copy_columns(codes, wider, picks[:columns], free_codes, rows)
        else:
            fill_rows(space, words, guesses, codes[free_codes:], stride)
            for place in range(count):
                rows[place], free_codes = free_codes, free_codes + stride

    if goal == VALUE and knowledge < SCANNED and count <= MOST_IN_LANES:
        floor = least_bound(space, codes, words, rows, columns, floor)
        # With at most one clash, and a guess in hand for it, the bound is reached.
        is_reached = not space.has_classes and floor <= 2 * count
        if left == 2 and floor > 2 * count:
            floor, is_reached, work.notes[TRAPPED] = IMPOSSIBLE, True, words[0]
        elif left == 2:
            is_reached = False
        if is_reached or floor >= budget:
            remember(work.memo, key, count, floor, EXACT if is_reached else SCANNED)
            return floor

    bounds, squares = ints[top : top + columns], ints[top + stride : top + stride + columns]
    ties = ints[top + 2 * stride : top + 2 * stride + columns]
    parts_at = top + 3 * stride
    parts, children = ints[parts_at : parts_at + 5 * count + 1], ints[parts_at + 5 * count + 1 :]
    top = parts_at + 8 * count + 7
    heap, free_heaps = work.heaps[frame.free_heaps :], frame.free_heaps + columns + 1
    if not _has_room(work, ZERO, ZERO, free_heaps):
        return IMPOSSIBLE
    waiting, first = ZERO + 1, ZERO - 1
    if goal < 0:
        measure_guesses(space, work.tally, codes, words, rows, guesses, bounds, squares, ties)
        if work.tally.stop[0]:
            return IMPOSSIBLE
        if work.width:
            waiting = shortlist(bounds, squares, ties, count, work.width, heap)
        else:
            first = heap[0] = first_trial(bounds, squares, count, budget)
            waiting = ZERO + (first >= 0)

    best, chosen, refuted = budget, -1, ZERO + IMPOSSIBLE
    child_rows, child_guesses_at, child_columns = rows, guesses_at, columns
    may_thin = goal == VALUE and space.mode == NORMAL and not work.width and left > 2
    is_thinned = False
    while waiting and best > floor:
        if may_thin and waiting * count >= _MUCH_WORK:
            may_thin = False
            for column in range(columns):
                ties[column] = ties[column] < max(count, MOST_IN_LANES)
            spare = ints[top:]
            kept = keep_undominated(space, words, guesses, bounds, ties, picks, spare, work.bits)
            is_thinned = kept > 0 and free_codes + count * padded(kept) <= len(codes)
            if is_thinned:
                child_guesses_at, child_columns, top = top, kept, top + kept + count
                child_rows = ints[top - count : top]
                free_codes = _copy_columns(codes, rows, picks[:kept], free_codes, child_rows)
                for column in range(kept):
                    ints[child_guesses_at + column] = guesses[picks[column]]
                    ties[picks[column]] = 1

        guess, is_worth_trying = goal, True
        if goal >= 0:
            for place in range(count):
                work.tally.codes[place] = feedback(space, goal, words[place])
        else:
            column = column_of(pop_trial(heap, waiting))
            guess = guesses[column]
            is_worth_trying = bounds[column] < best and (not is_thinned or ties[column] > 0)
            for place in range(count if is_worth_trying else 0):
                work.tally.codes[place] = codes[rows[place] + column]
        waiting -= 1

        if is_worth_trying:
            unsettled, total = _split(space, work, words, child_rows, left, parts, children)
            # First each bucket's bound is tightened by one scan; only then is each searched.
            for turn in range(2 * unsettled):
                is_scan = turn < unsettled
                child = children[6 * (turn if is_scan else 2 * unsettled - 1 - turn) :]
                bound = wide(child[3])
                if total >= best:
                    break
                if child[4] == EXACT or (is_scan and child[4] == SCANNED):
                    continue
                allowed = bound + 1 if is_scan else min(best - total + bound, IMPOSSIBLE)
                below = Frame(
                    parts_at + child[0],
                    wide(child[1]),
                    child_guesses_at,
                    child_columns,
                    (wide(guess), wide(child[2])),
                    top,
                    free_codes,
                    free_heaps,
                )
                value = solve(space, work, below, left - 1, allowed, ZERO + VALUE)
                if work.tally.stop[0] or work.notes[OUT_OF_MEMORY]:
                    return IMPOSSIBLE
                child[3], child[4] = max(value, bound), EXACT if value < allowed else SCANNED
                total += child[3] - bound
            if total < best and total < IMPOSSIBLE:
                best, chosen = total, guess
                if goal == CHOICE:
                    break
            refuted = min(refuted, total)

        if first >= 0:
            waiting = later_trials(bounds, squares, count, best, first, heap)
            first = -1

    if goal != VALUE:
        work.notes[CHOSEN] = chosen
    if chosen < 0:
        for column in range(columns if goal < 0 else 0):
            if bounds[column] >= budget and squares[column] < count * count:
                refuted = min(refuted, wide(bounds[column]))
        best = max(min(refuted, IMPOSSIBLE), floor)
    if goal == VALUE:
        is_exact = chosen >= 0 or best == IMPOSSIBLE
        remember(work.memo, key, count, best, EXACT if is_exact else SCANNED)
    return best
