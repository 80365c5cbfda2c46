"""Lower bounds on the total guesses that a set of candidates needs.

A bucket of m candidates costs at least 2m - w, where w is the most that one guess can win at once:
1, but for commutative wins. Summed over its buckets, a guess on n candidates costs at least
2n - wins + clashes. A clash is a candidate that shares its bucket with an earlier one, and with no
earlier one of its class. Candidates come with each class together.
"""

from __future__ import annotations

import numpy as np

from solverlib.engine.buckets import Tally
from solverlib.engine.compiling import ZERO, helper, inlined, wide
from solverlib.engine.feedback import feedback
from solverlib.engine.lanes import (
    LANES,
    Lanes,
    equal,
    least,
    lesser,
    load,
    minus,
    plus,
    spread,
    store,
)
from solverlib.engine.memo import EXACT, GLANCED, UNKNOWN, Memo, recall, remember, set_key
from solverlib.engine.scores import MINUS_BUCKETS, MOST_IN_LANES, SPECIAL, SQUARES, score_block
from solverlib.engine.space import Codes, Rows, Space

IMPOSSIBLE = 2**30
# Among more candidates than this, one that tells the rest apart is too rare to look for.
_MOST_TO_GLANCE_AT = 24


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
def count_clashes(space: Space, tally: Tally, guess: int, words: Rows, enough: int) -> int:
    """Candidates that share a bucket with one of another class, counted as far as `enough`."""
    found = 0
    for place in range(len(words)):
        code = tally.codes[place] = feedback(space, guess, words[place])
        for earlier in range(place):
            if tally.codes[earlier] == code and (
                not space.has_classes
                or space.classes[words[earlier]] != space.classes[words[place]]
            ):
                found += 1
                break
        if found == enough:
            break
    return found


@helper
def glance(space: Space, tally: Tally, memo: Memo, words: Rows, left: int) -> tuple[int, int]:
    """A bound from the memo or from guessing candidates only, and how much is known by it.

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
        value, knowledge = recall(memo, key)
        if knowledge != UNKNOWN:
            return value, knowledge
    if count > _MOST_TO_GLANCE_AT:
        return floor, GLANCED
    # Without classes, a guess that can't win costs one more than the floor, as does one clash.
    fewest = enough = 2 if left > 2 and not space.has_classes else 1
    for place in range(count - most_wins + 1):
        if space.classes[words[place]] == space.classes[words[place + most_wins - 1]]:
            fewest = count_clashes(space, tally, wide(words[place]), words, fewest)
            if fewest == 0:
                break
    if fewest < enough:
        value, knowledge = floor + fewest, EXACT
    else:
        value, knowledge = floor + (not space.has_classes), GLANCED
    if count > 3:
        remember(memo, key, count, value, knowledge)
    return value, knowledge


@inlined
def _count_equal(codes: Codes, rows: Rows, start: int, stop: int, column: int, to: Lanes) -> Lanes:
    found = spread(0, np.uint8(0))
    for place in range(start, stop):
        found = plus(found, equal(to, load(codes, rows[np.uint32(place)] + column)))
    return found


@inlined
def _class_start(space: Space, words: Rows, place: int, previous_start: int) -> int:
    if space.has_classes and space.classes[words[place]] == space.classes[words[previous_start]]:
        return previous_start
    return place


@helper
def least_bound(
    space: Space, codes: Codes, words: Rows, rows: Rows, columns: int, known: int
) -> int:
    """The least bound among all guesses, which can't be under `known`.

    `rows` has where each candidate's codes start. Comparing whole rows pair by pair counts the
    clashes of 64 guesses at once, which for small sets is far quicker than counting buckets.
    """
    count = len(words)
    most_wins = count_classes(space, words)[1]
    floor = 2 * count - most_wins
    one, win = spread(1, np.uint8(0)), spread(space.special_code, codes)
    best = MOST_IN_LANES
    for column in range(0, columns, LANES):
        clashes, unwon = spread(0, np.uint8(0)), spread(most_wins, np.uint8(0))
        start = ZERO
        for place in range(count):
            own = load(codes, rows[np.uint32(place)] + column)
            start = _class_start(space, words, place, start)
            clash = lesser(_count_equal(codes, rows, ZERO, start, column, own), one)
            if start < place:
                kin = _count_equal(codes, rows, start, place, column, own)
                clash = minus(clash, lesser(clash, kin))
            clashes, unwon = plus(clashes, clash), minus(unwon, equal(own, win))
            if place >= 2 * best + 4 and least(clashes) >= best:
                break
        best = min(best, least(plus(clashes, unwon)))
        if floor + best <= known:
            break
    return floor + best


@helper
def measure_guesses(
    space: Space,
    tally: Tally,
    codes: Codes,
    words: Rows,
    rows: Rows,
    guesses: Rows,
    bounds: Rows,
    squares: Rows,
    ties: Rows,
) -> None:
    """Write each guess's bound, Σ size², and `ties`: low if it can win, then by buckets."""
    count = len(words)
    classes = count_classes(space, words)[0]
    one, win = spread(1, np.uint8(0)), spread(space.special_code, codes)
    for column in range(0, len(guesses), LANES):
        if count > MOST_IN_LANES:
            block = guesses[column : column + LANES]
            score_block(space, tally, words, block)
            for lane in range(len(block)):
                buckets, won = -tally.figures[lane, MINUS_BUCKETS], tally.figures[lane, SPECIAL]
                bounds[column + lane] = 2 * count - won + max(0, classes - buckets)
                squares[column + lane] = min(tally.figures[lane, SQUARES], IMPOSSIBLE)
                ties[column + lane] = count - buckets + (won == 0) * count
            if tally.stop[0]:
                return
            continue
        clashes = repeats = wins = spread(0, np.uint8(0))
        pairs, start = spread(0, np.uint16(0)), ZERO
        for place in range(count):
            own = load(codes, rows[np.uint32(place)] + column)
            start = _class_start(space, words, place, start)
            earlier = _count_equal(codes, rows, ZERO, start, column, own)
            clash, is_win = lesser(earlier, one), equal(own, win)
            if start < place:
                kin = _count_equal(codes, rows, start, place, column, own)
                clash, earlier = minus(clash, lesser(clash, kin)), plus(earlier, kin)
                repeats = plus(repeats, lesser(earlier, one))
                earlier = minus(earlier, lesser(earlier, minus(spread(0, np.uint8(0)), is_win)))
            else:
                repeats = plus(repeats, clash)
            clashes, wins, pairs = plus(clashes, clash), plus(wins, is_win), plus(pairs, earlier)
        store(bounds, column, minus(plus(spread(2 * count, np.uint16(0)), clashes), wins))
        store(squares, column, minus(plus(plus(spread(count, np.uint16(0)), pairs), pairs), wins))
        cannot_win = minus(spread(0, np.uint8(0)), minus(one, lesser(wins, one)))
        store(ties, column, plus(plus(spread(0, np.uint16(0)), cannot_win), repeats))
