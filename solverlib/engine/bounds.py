"""Lower bounds on the total guesses that a set of candidates needs.

A bucket of m candidates costs at least 2m - w, where w is the most that one guess can win at once:
1, but for commutative wins. Summed over its buckets, a guess on n candidates costs at least
2n - wins + clashes. A clash is a candidate that shares its bucket with an earlier one, and with no
earlier one of its class. Candidates come with each class together.
"""

from typing import NamedTuple

import numpy as np

from solverlib.engine.buckets import BucketCounter
from solverlib.engine.compiling import ZERO, helper, inlined, int64
from solverlib.engine.feedback import feedback
from solverlib.engine.lanes import (
    LANES,
    Lanes,
    broadcast,
    equal,
    load,
    min_lane,
    minimum,
    minus,
    plus,
    store,
)
from solverlib.engine.memo import EXACT, QUICK, UNKNOWN, Memo, memo_get, memo_put, set_key
from solverlib.engine.scores import MINUS_BUCKETS, MOST_IN_LANES, SPECIAL, SQUARES, score_block
from solverlib.engine.space import Codes, Rows, Space

IMPOSSIBLE = 2**30
# Among more candidates than this, one that tells the rest apart is too rare to look for.
_MOST_TO_TRY_AS_GUESSES = 24
# Widths of lanes, for `broadcast`.
_BYTE, _SHORT = np.uint8(0), np.uint16(0)


class Measures(NamedTuple):
    """What the search knows of each guess before it tries it, padded to whole blocks."""

    columns: int  # how many guesses
    bounds: Rows  # a lower bound on its total
    squares: Rows  # Σ size² over its buckets but the winning one
    ties: Rows  # a tie-break: low if it can win, then lower with more buckets


@inlined
def can_win(measures: Measures, count: int, column: int) -> bool:
    """Whether the guess wins for any of the `count` candidates."""
    return bool(measures.ties[column] < max(count, MOST_IN_LANES))


@inlined
def count_classes(space: Space, words: Rows) -> tuple[int, int]:
    """How many classes the words form, and the size of the largest."""
    if not space.has_classes:
        return len(words), 1
    classes = run = largest = 1
    for place in range(1, len(words)):
        is_same = space.classes[words[place]] == space.classes[words[place - 1]]
        run = run + 1 if is_same else 1
        classes += not is_same
        largest = max(largest, run)
    return classes, largest


@inlined
def count_clashes(
    space: Space, counter: BucketCounter, guess: int, words: Rows, enough: int
) -> int:
    """Candidates that share a bucket with one of another class, counted as far as `enough`."""
    found = 0
    for place in range(len(words)):
        code = counter.codes[place] = feedback(space, guess, words[place])
        for earlier in range(place):
            if counter.codes[earlier] == code and (
                not space.has_classes
                or space.classes[words[earlier]] != space.classes[words[place]]
            ):
                found += 1
                break
        if found == enough:
            break
    return found


@helper
def quick_bound(
    space: Space, counter: BucketCounter, memo: Memo, words: Rows, left: int
) -> tuple[int, int]:
    """A lower bound from the memo or from guessing candidates only, and its status.

    It holds in every mode, since a candidate is always a legal guess.
    """
    count = len(words)
    classes, most_wins = count_classes(space, words)
    if left < min(classes, 2):
        return IMPOSSIBLE, EXACT
    floor = 2 * count - most_wins
    if classes <= 2:
        return floor, EXACT
    left = min(left, count)
    key = set_key(memo, words, left)
    if count > 3:
        value, status = memo_get(memo, key)
        if status != UNKNOWN:
            return value, status
    if count > _MOST_TO_TRY_AS_GUESSES:
        return floor, QUICK
    # Without classes, a guess that can't win costs one more than the floor, as does one clash.
    fewest = enough = 2 if left > 2 and not space.has_classes else 1
    for place in range(count - most_wins + 1):
        if space.classes[words[place]] == space.classes[words[place + most_wins - 1]]:
            fewest = count_clashes(space, counter, int64(words[place]), words, fewest)
            if fewest == 0:
                break
    if fewest < enough:
        value, status = floor + fewest, EXACT
    else:
        value, status = floor + (not space.has_classes), QUICK
    if count > 3:
        memo_put(memo, key, count, value, status)
    return value, status


@inlined
def _count_equal(codes: Codes, rows: Rows, start: int, stop: int, column: int, to: Lanes) -> Lanes:
    found = broadcast(0, _BYTE)
    for place in range(start, stop):
        found = plus(found, equal(to, load(codes, rows[np.uint32(place)] + column)))
    return found


@inlined
def _class_start(space: Space, words: Rows, place: int, previous_start: int) -> int:
    if space.has_classes and space.classes[words[place]] == space.classes[words[previous_start]]:
        return previous_start
    return place


@helper
def scan_bound(
    space: Space, codes: Codes, words: Rows, rows: Rows, columns: int, known: int
) -> int:
    """The least bound among all guesses, which can't be under `known`.

    `rows` has where each candidate's codes start. Comparing whole rows pair by pair counts the
    clashes of 64 guesses at once, which for small sets is far quicker than counting buckets.
    """
    count = len(words)
    _, most_wins = count_classes(space, words)
    floor = 2 * count - most_wins
    one, win = broadcast(1, _BYTE), broadcast(space.special_code, codes)
    best = MOST_IN_LANES
    for column in range(0, columns, LANES):
        clashes, wins_short = broadcast(0, _BYTE), broadcast(most_wins, _BYTE)
        start = ZERO
        for place in range(count):
            own = load(codes, rows[np.uint32(place)] + column)
            start = _class_start(space, words, place, start)
            clash = minimum(_count_equal(codes, rows, ZERO, start, column, own), one)
            if start < place:
                in_class = _count_equal(codes, rows, start, place, column, own)
                clash = minus(clash, minimum(clash, in_class))
            clashes, wins_short = plus(clashes, clash), minus(wins_short, equal(own, win))
            if place >= 2 * best + 4 and min_lane(clashes) >= best:
                break
        best = min(best, min_lane(plus(clashes, wins_short)))
        if floor + best <= known:
            break
    return floor + best


@helper
def measure_guesses(
    space: Space,
    counter: BucketCounter,
    codes: Codes,
    words: Rows,
    rows: Rows,
    guesses: Rows,
    measures: Measures,
) -> None:
    """Fill `measures` in. Beyond MOST_IN_LANES words, `codes` and `rows` are not read."""
    bounds, squares, ties = measures.bounds, measures.squares, measures.ties
    count = len(words)
    classes, _ = count_classes(space, words)
    zero, one = broadcast(0, _BYTE), broadcast(1, _BYTE)
    win = broadcast(space.special_code, codes)
    for column in range(0, len(guesses), LANES):
        if count > MOST_IN_LANES:
            block = guesses[column : column + LANES]
            score_block(space, counter, words, block)
            for lane in range(len(block)):
                figures = counter.figures[lane]
                buckets, won = -figures[MINUS_BUCKETS], figures[SPECIAL]
                bounds[column + lane] = 2 * count - won + max(0, classes - buckets)
                squares[column + lane] = min(figures[SQUARES], IMPOSSIBLE)
                ties[column + lane] = count - buckets + (won == 0) * count
            if counter.stop[0]:
                return
            continue
        clashes = repeats = wins = zero
        pairs, start = broadcast(0, _SHORT), ZERO
        for place in range(count):
            own = load(codes, rows[np.uint32(place)] + column)
            start = _class_start(space, words, place, start)
            earlier = _count_equal(codes, rows, ZERO, start, column, own)
            clash, is_win = minimum(earlier, one), equal(own, win)
            if start < place:
                in_class = _count_equal(codes, rows, start, place, column, own)
                clash, earlier = minus(clash, minimum(clash, in_class)), plus(earlier, in_class)
                repeats = plus(repeats, minimum(earlier, one))
                # Pairs in the winning bucket don't count. In a byte, 0 - 1 is 255.
                earlier = minus(earlier, minimum(earlier, minus(zero, is_win)))
            else:
                repeats = plus(repeats, clash)
            clashes, wins, pairs = plus(clashes, clash), plus(wins, is_win), plus(pairs, earlier)
        store(bounds, column, minus(plus(broadcast(2 * count, _SHORT), clashes), wins))
        store(squares, column, minus(plus(plus(broadcast(count, _SHORT), pairs), pairs), wins))
        cannot_win = minus(zero, minus(one, minimum(wins, one)))
        store(ties, column, plus(plus(broadcast(0, _SHORT), cannot_win), repeats))
