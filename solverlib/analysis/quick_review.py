"""Reviews on lists where the usual search would not end: narrower, or one step ahead."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from solverlib.analysis.review import PlayOut, Review, review_game
from solverlib.games.game import MAX_LIMIT, Game
from solverlib.games.position import Position
from solverlib.games.tree import Tree
from solverlib.games.wordle import Wordle
from solverlib.strategies import Effort
from solverlib.strategies.one_step import ENTROPY
from solverlib.strategies.searching import DEFAULT_WIDTH

_SAMPLE = 1_000
_ALWAYS_SEARCHED = 12
_MOST_WORDS = 20_000
_NARROW_WIDTH = 4
# A list's depth is how many guesses as telling as its best opener single out an answer: in
# Wordle, 1.9.
_DEEPEST_WIDE = 2.1
_DEEPEST_NARROW = 2.7


@lru_cache(maxsize=4)
def affordable_width(game: Game) -> int:
    """The width that reviews a game in seconds, or 0 if none does.

    A search grows exponentially with the length of the games, and in a script of many tiles most
    guesses get no colour at all.
    """
    count = len(game.answers)
    if count <= _ALWAYS_SEARCHED:
        return DEFAULT_WIDTH
    if count > _MOST_WORDS:
        return 0
    sample = Position.of(game).among(game.answers[:: math.ceil(count / _SAMPLE)].copy())
    bits = float(ENTROPY.rank(sample, 1, Effort()).scores[0])
    if math.log2(count) > _DEEPEST_NARROW * bits:
        return 0
    is_wide = math.log2(count) <= _DEEPEST_WIDE * bits and len(game.guesses) <= _MOST_WORDS
    return DEFAULT_WIDTH if is_wide else _NARROW_WIDTH


def review_without_search(
    game: Game, answer: str, guesses: Sequence[str], effort: Effort
) -> Review:
    """As `review_game`, with the play of `entropy` standing in for the best."""

    def own_tree(rules: Wordle) -> Tree:
        free = replace(rules, limit=MAX_LIMIT, weighted=False, candidates_only=False)
        return ENTROPY.plan(Position.of(free), None, effort.stage(0, 0.2)).tree

    rest = effort.stage(0.2, 1)
    return review_game(game, answer, guesses, own_tree, rest, play_out=_EntropyPlayOut)


class _EntropyPlayOut(PlayOut):
    def best(self, position: Position) -> tuple[str, int]:
        guess = position.game.guesses[ENTROPY.choose(position, self._effort)]
        return guess, self._value(position)

    def _value(self, position: Position) -> int:
        if position.is_solved:
            return 0
        if self._tree and self._tree.guess_in(position):
            return self._tree.total_in(position)
        return ENTROPY.plan(position, None, self._effort).tree.total
