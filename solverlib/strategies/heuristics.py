"""Strategies that count letters, as people do, and the random floor to compare with."""

from dataclasses import dataclass
from typing import cast

import numpy as np
from numpy.typing import NDArray

from solverlib.caching import memoized
from solverlib.engine.space import Rows, Totals
from solverlib.engine.term_sums import term_sums
from solverlib.games.game import Game
from solverlib.games.position import Position
from solverlib.games.wordle import Wordle
from solverlib.strategies.one_step import order_by
from solverlib.strategies.parameters import SEED, Parameter
from solverlib.strategies.run_context import RunContext
from solverlib.strategies.strategy import Ranking, Strategy


def is_first_of_its_letter(game: Game, rows: Rows) -> NDArray[np.bool_]:
    """For each tile of these words, whether its letter has not come earlier in the word."""
    return game.space.terms[rows].astype(np.bool_)


@memoized
def _letter_counts(game: Game) -> Totals:
    return _count_letters(game, game.answers)


@memoized
def _term_tiles(game: Game) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """As [tile, term]: whether the term's letter is on the tile, and whether for the first time."""
    masks, bits = game.space.term_masks, 1 << np.arange(game.words.length)[:, None]
    return masks & bits != 0, masks & -masks == bits


def _count_letters(game: Game, rows: Rows) -> Totals:
    return np.bincount(game.words.tiles[rows].ravel(), minlength=len(game.words.alphabet))


@dataclass(frozen=True)
class LetterFrequency(Strategy):
    """The candidate with the most distinct letters, then the commonest ones."""

    is_live: bool

    def rank(self, position: Position, top: int, run: RunContext) -> Ranking:
        game, candidates = position.game, position.candidates
        counts = _count_letters(game, candidates) if self.is_live else _letter_counts(game)
        scores = counts[game.words.tiles[candidates]].sum(axis=1)
        distinct = is_first_of_its_letter(game, candidates).sum(axis=1)
        order = order_by([-distinct, -scores], top)
        return Ranking(candidates[order], scores[order].astype(np.float64))


@dataclass(frozen=True)
class Positional(Strategy):
    """Scouts with untried letters, each on the tile where the most candidates have it."""

    def rank(self, position: Position, top: int, run: RunContext) -> Ranking:
        game = cast(Wordle, position.game)
        pool = self._pool(position)
        letter_count, held = len(game.words.alphabet), game.words.tiles[position.candidates]
        is_first = is_first_of_its_letter(game, position.candidates)
        holders = np.bincount(held[is_first], minlength=letter_count)
        # One more letter than the alphabet has takes the tiles of a guess that no word holds.
        values = np.zeros((game.words.length, letter_count + 1), np.int64)
        for tile, column in enumerate(held.T):
            values[tile, :-1] = 10_000 * np.bincount(column, minlength=letter_count) + holders
        is_green = np.zeros(values.shape, np.bool_)
        for move in position.moves:
            for tile, letter in enumerate(game.letters(move.guess)):
                is_green[tile, letter] |= move.feedback[tile] == "g"
                if move.feedback[tile] != "b":
                    values[:, letter] = -10
        holds, comes_first = _term_tiles(game)
        letters = game.space.term_letters
        tile_scores = np.where(
            is_green[:, letters], -50, np.where(comes_first, values[:, letters], -25)
        )
        scores = term_sums(game.space, (tile_scores * holds).sum(axis=0), pool)
        for move in position.moves:
            if (played := game.guess_index(move.guess)) is not None:
                scores[pool == played] = -1_000_000
        order = order_by([-scores, -pool.astype(np.int64)], top)
        return Ranking(pool[order], scores[order].astype(np.float64))

    def _pool(self, position: Position) -> Rows:
        game, legal, left_after = cast(Wordle, position.game), position.pool, position.left - 1
        if len(position.candidates) < left_after or left_after <= 1:
            return position.candidates
        if len(position.moves) >= 4:
            return legal
        is_untried = np.ones(len(game.words.alphabet) + 1, np.bool_)
        for move in position.moves:
            is_untried[game.letters(move.guess)] = False
        # Term 0 stands for a repeated letter.
        is_fresh = is_untried[game.space.term_letters] & (game.space.term_masks != 0)
        fresh = legal[term_sums(game.space, (~is_fresh).astype(np.int64), legal) == 0]
        return fresh if len(fresh) else legal


@dataclass(frozen=True)
class RandomCandidate(Strategy):
    """Seeded by the position too, so that a suggestion and a simulation make the same draw."""

    seed: int | None = None

    @property
    def parameters(self) -> tuple[Parameter, ...]:
        return SEED, *super().parameters

    def rank(self, position: Position, top: int, run: RunContext) -> Ranking:
        candidates = position.candidates
        seed = [self.seed or 0, len(position.moves), len(candidates), int(candidates[0])]
        draws = np.random.default_rng(seed).random(len(candidates))
        order = np.argsort(-draws)[:top]
        return Ranking(candidates[order], draws[order])


_HALON = "Michał Hałoń's method for the Polish game, after a post on Loren Shure's MATLAB blog"

STRATEGIES = (
    Positional(
        "positional",
        "Scouts with untried letters, each placed where the most candidates have it.",
        "The method of UIlicious's Wordle bot",
        "positional score",
    ),
    LetterFrequency(
        "letter-frequency",
        "Plays the candidate whose letters are commonest in the whole list, avoiding repeats.",
        _HALON,
        "letter score",
        is_live=False,
    ),
    LetterFrequency(
        "letter-frequency-live",
        "As letter-frequency, but counts the letters of the candidates again before every guess.",
        _HALON,
        "letter score",
        is_live=True,
    ),
    RandomCandidate(
        "random",
        "Plays any candidate at random: the floor to compare with.",
        "The usual baseline",
        "random draw",
    ),
)
