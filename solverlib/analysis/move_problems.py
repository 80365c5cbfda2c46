"""What is wrong or odd about each move of a board, so that it can be said under that move."""

from __future__ import annotations

from collections.abc import Sequence

from solverlib.analysis.reading_moves import move_warning
from solverlib.errors import InputError
from solverlib.games.game import Game, Move


def move_problems(game: Game, moves: Sequence[Move]) -> dict[int, str]:
    """A sentence for each move that has a problem, by the move's index."""
    problems = {turn: _problem(game, move, moves[:turn]) for turn, move in enumerate(moves)}
    return {turn: problem for turn, problem in problems.items() if problem}


def _problem(game: Game, move: Move, earlier: Sequence[Move]) -> str | None:
    if any(map(game.is_win, earlier)):
        return "The game was won before this guess."
    try:
        game.parse_feedback(*move)
    except InputError as error:
        return str(error)
    return move_warning(game, move.guess, earlier)
