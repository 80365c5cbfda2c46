"""Help with one position."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from solverlib.analysis import advice
from solverlib.analysis.advice import Advice
from solverlib.analysis.guess_profile import Bucket, GuessProfile, find_trap, profile_guess
from solverlib.analysis.reading_moves import TypedMove, read_moves
from solverlib.api import shipped
from solverlib.api.loading import load_game
from solverlib.api.simulating import make_effort, opener_row, resolve_strategy
from solverlib.errors import InputError
from solverlib.games.game import Game
from solverlib.games.position import Position
from solverlib.games.tree import Tree
from solverlib.progress import Progress
from solverlib.strategies import Effort, Ranking, Strategy, strategies_for
from solverlib.strategies.searching import LOOKAHEAD
from solverlib.words import WordList


def position_of(game: Game, moves: Iterable[TypedMove] = ()) -> Position:
    """Raises InputError for a malformed or impossible move, NoSolutionError if no word fits."""
    return advice.position_after(game, read_moves(game, moves))


def suggest(
    game: Game,
    moves: Iterable[TypedMove] = (),
    *,
    strategy: str | Tree | None = None,
    top: int = 10,
    opener: str | None = None,
    width: int | None = None,
    seed: int = 0,
    exact: bool = True,
    workers: int | None = None,
    cache: bool = True,
    progress: Progress | None = None,
) -> Advice:
    """Rank the next guesses after moves such as `"slate:bybbb"` or `("slate", "bybbb")`.

    Without `exact`, a ranking that would take many seconds shortlists its guesses on a sample.
    Raises InputError for a malformed or impossible move, and NoSolutionError if no word fits.
    """
    if top < 1:
        raise InputError(f"The number of suggestions must be 1 or more, not {top}.")
    player = resolve_strategy(game, strategy)
    effort = replace(make_effort(width, seed, workers, progress), exact=exact)
    position, first = position_of(game, moves), opener_row(game, opener)
    if position.is_solved:
        return advice.advise(position, player, None, top)
    known = shipped.tree_for(game, player, None, effort) if cache else None
    if known and not position.is_fallback and known.plan.tree.guess_in(position):
        ranking = _rank_on_tree(position, known.plan.tree, player, top, effort)
    else:
        ranking = advice.rank(position, player, top, effort)
    if first is not None and not position.moves:
        ranking = _led_by(
            ranking, first, np.append(ranking.scores[ranking.guesses == first], np.nan)[0]
        )
    return advice.advise(position, player, ranking, top)


def _rank_on_tree(
    position: Position, tree: Tree, player: Strategy, top: int, effort: Effort
) -> Ranking:
    game, count = position.game, len(position.candidates)
    table = {} if position.moves else shipped.opener_outcomes(game, "optimal")
    if table:
        totals = np.array([outcome.total for outcome in table.values()])
        ranking = Ranking(np.array(list(table), np.int32), totals / count)
    else:
        ranking = advice.rank(position, player, top, effort)
    guess = game.guess_index(tree.guess_in(position) or "")
    assert guess is not None
    return _led_by(ranking, guess, tree.total_in(position) / count)


def _led_by(ranking: Ranking, guess: int, score: float) -> Ranking:
    others = ranking.guesses != guess
    guesses = np.insert(ranking.guesses[others], 0, guess)
    return replace(ranking, guesses=guesses, scores=np.insert(ranking.scores[others], 0, score))


def examine(game: Game, moves: Iterable[TypedMove], guess: str) -> GuessProfile:
    """Any guess's buckets and chances. Raises as `suggest` does."""
    position = position_of(game, moves)
    if len(position.candidates) == 0:
        raise InputError("The game is won, so there is nothing left to guess.")
    return profile_guess(position, guess)


def trap_after(
    game: Game, moves: Iterable[TypedMove], guess: str, progress: Progress | None = None
) -> Bucket | None:
    """A bucket of the guess from which no play is sure to win within the limit, if it has one."""
    return find_trap(position_of(game, moves), guess, make_effort(None, 0, 1, progress))


def warm_up() -> None:
    """Compile the kernels of the built-in games, those that are needed soonest first."""
    words = WordList.of(["cigar", "rebut", "sissy", "humph", "awake", "blush"])
    wordle, hangman = load_game(words, mode="hard"), load_game(words, kind="hangman")
    nerdle = load_game(kind="nerdle", length=6, mode="hard")
    for game in (wordle, nerdle, hangman):
        start = Position.of(game)
        for strategy in strategies_for(game).values():
            strategy.plan(start, None, Effort(width=1, workers=1))
        if game is not hangman:
            LOOKAHEAD.searcher(start, Effort()).value(start.candidates, start.legal, game.limit)
