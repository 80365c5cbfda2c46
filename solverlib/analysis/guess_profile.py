"""A close look at one guess, listed or not."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from solverlib.analysis.advice import likeliest_first
from solverlib.engine.bounds import IMPOSSIBLE
from solverlib.games.game import Move
from solverlib.games.position import Position
from solverlib.games.wordle import Wordle
from solverlib.strategies import Effort
from solverlib.strategies.searching import LOOKAHEAD, OPTIMAL


class Bucket(NamedTuple):
    """The candidates that give one feedback, spelt as shown and likeliest first."""

    feedback: str
    words: tuple[str, ...]


@dataclass(frozen=True)
class GuessProfile:
    """A guess's buckets, largest first, and what follows from them. Chances are unweighted."""

    guess: str
    buckets: tuple[Bucket, ...]
    is_candidate: bool
    entropy: float
    expected_remaining: float
    largest_bucket: int
    # The chance of at least one green, of at least one coloured tile, and of at least two.
    green_chance: float
    hit_chance: float
    two_hit_chance: float


def profile_guess(position: Position, guess: str) -> GuessProfile:
    """Raises InputError if the guess can't be played."""
    game, count = position.game, len(position.candidates)
    guess = game.parse_guess(guess)
    buckets = [
        Bucket(game.decode(code), tuple(map(game.spell, likeliest_first(game, rows))))
        for code, rows in position.split(guess).items()
    ]
    buckets.sort(key=lambda bucket: -len(bucket.words))
    sizes = np.array([len(bucket.words) for bucket in buckets])
    wins = np.array([game.is_win(Move(guess, bucket.feedback)) for bucket in buckets])
    hits = np.array([game.words.length - bucket.feedback.count("b") for bucket in buckets])
    greens = np.array(["g" in bucket.feedback for bucket in buckets])
    left = sizes[~wins]
    return GuessProfile(
        guess=game.spell(guess),
        buckets=tuple(buckets),
        is_candidate=bool(wins.any() if isinstance(game, Wordle) else greens.any()),
        entropy=max(0.0, float(np.log2(count) - (left * np.log2(left)).sum() / count)),
        expected_remaining=float((left**2).sum() / count),
        largest_bucket=int(left.max(initial=0)),
        green_chance=float(sizes[greens].sum() / count),
        hit_chance=float(sizes[hits >= 1].sum() / count),
        two_hit_chance=float(sizes[hits >= 2].sum() / count),
    )


def find_trap(position: Position, guess: str, effort: Effort) -> Bucket | None:
    """The guess's smallest bucket from which no play at all wins every game within the limit."""
    game = position.game
    if not isinstance(game, Wordle):
        return None
    searchers = [search.searcher(position, effort) for search in (LOOKAHEAD, OPTIMAL)]
    children = position.buckets(game.parse_guess(guess))
    for child in sorted(children, key=lambda child: len(child.candidates)):
        if child.is_solved or len(child.candidates) <= child.left:
            continue
        state = child.candidates, child.options, max(0, child.left)
        if all(searcher.value(*state) >= IMPOSSIBLE for searcher in searchers):
            words = map(game.spell, likeliest_first(game, child.candidates))
            return Bucket(child.moves[-1].feedback, tuple(words))
    return None
