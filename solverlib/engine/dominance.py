"""Dropping guesses that another guess outdoes, in normal mode.

If one guess tells apart all the candidates that another does, the other is never needed, on this
set or on any part of it, unless it can win. That is so when each of its letters is matched by the
same letter placed at least as tellingly. On a few hundred candidates this drops most guesses.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from solverlib.engine.compiling import helper, inlined
from solverlib.engine.feedback import term_code
from solverlib.engine.space import Rows, Space


@inlined
def _is_finer(spare: Rows, fine: int, coarse: int, masks: int) -> bool:
    """Whether one split, as each mask's first like mask, parts all that the other parts."""
    for mask in range(1, masks):
        if spare[coarse + mask] != spare[coarse + spare[fine + mask]]:
            return False
    return True


@helper
def _find_splits(space: Space, words: Rows, split_of: Rows, outdone: Rows, spare: Rows) -> int:
    """Number the distinct ways in which terms split the words; 0 is no split.

    `split_of` gets each term's number, and `outdone[number]` where a list starts, in `outdone`
    itself and ended by 0, of the splits that it outdoes or equals. Returns the numbers used, or 0
    if the memory is too small.
    """
    terms = len(space.term_letters)
    uses, links = spare[:terms], spare[terms : 2 * terms]
    heads = spare[2 * terms : 3 * terms]
    masks, labels = spare[3 * terms : 4 * terms + 1], spare[4 * terms + 1 :]
    for term in range(terms):
        uses[term] = heads[term] = split_of[term] = 0
    for word in words:
        for term in space.terms[word]:
            uses[term] += 1
    for term in range(1, terms):
        links[term] = heads[space.term_letters[term]]
        heads[space.term_letters[term]] = term
    splits, listed = 1, terms
    for letter in range(terms):
        count, holders, term = 0, 0, heads[letter]
        while term:
            masks[count] = space.term_masks[term]
            count += uses[term] > 0
            holders += uses[term]
            term = links[term]
        masks[count] = 0
        count += holders < len(words)
        first, term = splits, heads[letter] if count > 1 else 0
        while term:
            at = (splits - first) * count
            if at + 2 * count > len(labels):
                return 0
            is_split = False
            for mask in range(count):
                code = labels[at + count + mask] = term_code(space.term_masks[term], masks[mask])
                like = 0
                while labels[at + count + like] != code:
                    like += 1
                labels[at + mask] = like
                is_split |= like > 0
            if is_split:
                split = first
                while not (
                    _is_finer(labels, at, (split - first) * count, count)
                    and _is_finer(labels, (split - first) * count, at, count)
                ):
                    split += 1
                split_of[term] = split
                splits += split == splits
            term = links[term]
        for fine in range(splits - first):
            if listed + splits - first >= len(outdone):
                return 0
            outdone[first + fine] = listed
            for coarse in range(splits - first):
                outdone[listed] = first + coarse
                listed += _is_finer(labels, fine * count, coarse * count, count)
            outdone[listed] = 0
            listed += 1
    return splits


@helper
def keep_undominated(
    space: Space,
    words: Rows,
    guesses: Rows,
    bounds: Rows,
    must_keep: Rows,
    picks: Rows,
    spare: Rows,
    bits: NDArray[np.uint64],
) -> int:
    """Write the places of the guesses worth keeping to `picks`, lowest bound first.

    Returns how many, or 0 if the memory is too small. `must_keep` is non-zero for a sure keep.
    """
    terms, count, length = len(space.term_letters), len(guesses), space.terms.shape[1]
    levels = 2 * len(words) + 2
    if len(spare) < 80 * terms + levels + length:
        return 0
    split_of, outdone, rest = spare[:terms], spare[terms : 64 * terms], spare[64 * terms :]
    splits = _find_splits(space, words, split_of, outdone, rest)
    stride = count // 64 + 1
    if splits == 0 or splits * stride > len(bits):
        return 0
    # A guess that outdoes another has no higher a bound, so it is met first.
    starts, needs = rest[:levels], rest[levels:]
    for level in range(levels):
        starts[level] = 0
    for place in range(count):
        starts[bounds[place] - len(words) + 1] += 1
    for level in range(1, levels):
        starts[level] += starts[level - 1]
    for place in range(count):
        level = bounds[place] - len(words)
        picks[starts[level]] = place
        starts[level] += 1
    # bits[chunk, split] marks which of 64 kept guesses have a term that outdoes the split.
    kept = 0
    for turn in range(count):
        place, needed = picks[turn], 0
        for tile in range(length):
            split = split_of[np.uint32(space.terms[guesses[place], tile])]
            needs[needed] = split
            needed += split > 0
        is_outdone = False
        for chunk in range(0 if must_keep[place] else (kept + 63) // 64):
            rivals = ~np.uint64(0)
            for need in range(needed):
                rivals &= bits[np.uint32(chunk * splits + needs[np.uint32(need)])]
            if rivals:
                is_outdone = True
                break
        if is_outdone:
            continue
        marks = bits[kept // 64 * splits :]
        if kept % 64 == 0:
            for split in range(splits):
                marks[split] = 0
        for need in range(needed):
            at = outdone[needs[need]]
            while outdone[at]:
                marks[outdone[at]] |= np.uint64(1) << np.uint64(kept % 64)
                at += 1
        picks[kept] = place
        kept += 1
    return kept
