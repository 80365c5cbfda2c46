"""A close look at one guess, listed or not."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from solverlib.engine.bounds import IMPOSSIBLE
from solverlib.errors import InputError
from solverlib.features.suggest.advice import likeliest_first
from solverlib.features.suggest.slips import position_of
from solverlib.games.game import Game, Move
from solverlib.games.moves import TypedMove
from solverlib.progress import Progress
from solverlib.strategies import RunContext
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


def examine(game: Game, moves: Iterable[TypedMove], guess: str) -> GuessProfile:
    """Any guess's buckets and chances. Raises as `suggest` does."""
    position = position_of(game, moves)
    if (count := len(position.candidates)) == 0:
        raise InputError("The game is won, so there is nothing left to guess.")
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
        is_candidate=bool(greens.any() if game.guesses_letters else wins.any()),
        entropy=max(0.0, float(np.log2(count) - (left * np.log2(left)).sum() / count)),
        expected_remaining=float((left**2).sum() / count),
        largest_bucket=int(left.max(initial=0)),
        green_chance=float(sizes[greens].sum() / count),
        hit_chance=float(sizes[hits >= 1].sum() / count),
        two_hit_chance=float(sizes[hits >= 2].sum() / count),
    )


def trap_after(
    game: Game, moves: Iterable[TypedMove], guess: str, progress: Progress | None = None
) -> Bucket | None:
    """The guess's smallest bucket from which no play at all wins every game within the limit."""
    if game.guesses_letters:
        return None
    position, run = position_of(game, moves), RunContext(progress=progress or Progress())
    searchers = [search.searcher(position, run) for search in (LOOKAHEAD, OPTIMAL)]
    children = position.buckets(game.parse_guess(guess))
    for child in sorted(children, key=lambda child: len(child.candidates)):
        if child.is_solved or len(child.candidates) <= child.left:
            continue
        state = child.candidates, child.options, max(0, child.left)
        if all(searcher.value(*state) >= IMPOSSIBLE for searcher in searchers):
            words = map(game.spell, likeliest_first(game, child.candidates))
            return Bucket(child.moves[-1].feedback, tuple(words))
    return None


def sure_colours(game: Game, moves: Iterable[TypedMove], guess: str) -> str:
    """Each tile's colour where all the candidates agree on it, and `b` elsewhere."""
    feedbacks = map(game.decode, position_of(game, moves).split(game.parse_guess(guess)))
    return "".join(tile[0] if len(set(tile)) == 1 else "b" for tile in zip(*feedbacks, strict=True))
