"""Moves as people enter them, and what is wrong or odd about them."""

from collections.abc import Iterable, Sequence

from solverlib.errors import InputError
from solverlib.games.game import SOLVED_BOARD, Game, Move

TypedMove = str | tuple[str, str]


def read_moves(game: Game, typed: Iterable[TypedMove]) -> list[Move]:
    """Raises InputError for a malformed or impossible move."""
    if isinstance(typed, str):
        # Within one move, spaces may stand between the tiles.
        typed = [typed] if typed.count(":") == 1 else typed.split()
    moves = [game.parse_move(move) for move in typed]
    game.check_moves(moves)
    return moves


def board_moves(moves: Sequence[Move], board: int) -> list[Move]:
    """One board's own moves, up to its win."""
    own = (Move(move.guess, move.feedbacks[board]) for move in moves)
    return [move for move in own if move.feedback != SOLVED_BOARD]


def move_warnings(game: Game, moves: Sequence[Move]) -> list[str]:
    """What is odd about the guesses, each said once."""
    found = (game.why_odd(move.guess, moves[:turn]) for turn, move in enumerate(moves))
    return list(dict.fromkeys(filter(None, found)))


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
    return game.why_odd(move.guess, earlier)
