"""What people may enter for Wordle or Nerdle on several boards. Each refusal names the board."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from solverlib.errors import InputError
from solverlib.games.game import SOLVED_BOARD, Game, Move
from solverlib.wording import plural


def read_feedback(game: Game, guess: str, text: str) -> str:
    """`bybbb/-/bbbbb`, with each board's colours typed in any of the usual ways."""
    parts = [part.strip() for part in text.split("/")]
    if len(parts) != game.boards:
        fault = (
            f"board {len(parts) + 1} has none"
            if len(parts) < game.boards
            else f"there is no board {game.boards + 1}"
        )
        raise InputError(
            f"{game.spell(guess)!r} has {plural(len(parts), 'feedback')} for {game.boards} boards: "
            f"{fault}. Part them with /, and give {SOLVED_BOARD} for a solved board."
        )
    for board, own in enumerate(game.board_games):
        if parts[board] != SOLVED_BOARD:
            with _naming(board):
                parts[board] = own.parse_feedback(guess, parts[board])
    return "/".join(parts)


def read_answer(game: Game, text: str) -> str:
    """A different word for each board, joined by commas."""
    words = [word for word in text.split(",") if word.strip()] if "," in text else text.split()
    if len(words) != game.boards:
        given = plural(len(words), game.answer_noun)
        raise InputError(f"{text.strip()[:200]!r} has {given} for {game.boards} boards.")
    for board, own in enumerate(game.board_games):
        with _naming(board):
            words[board] = own.parse_answer(words[board])
        if (first := words.index(words[board])) < board:
            raise _same_answer(game, first, board, words[board])
    return ",".join(words)


def check_moves(game: Game, moves: Sequence[Move]) -> None:
    """Raises InputError unless a board has feedback just until its win."""
    own, solved_by = game.board_games[0], dict[int, int]()
    for number, move in enumerate(moves, 1):
        named = f"guess {number}, {game.spell(move.guess)!r}"
        winners = []
        for board, feedback in enumerate(move.feedbacks):
            if board in solved_by and feedback != SOLVED_BOARD:
                raise InputError(
                    f"Board {board + 1} was solved by guess {solved_by[board]}, so it gets no "
                    f"feedback for {named}: give {SOLVED_BOARD} in its place."
                )
            if board not in solved_by and feedback == SOLVED_BOARD:
                raise InputError(
                    f"Board {board + 1} is not solved, but has no feedback for {named}."
                )
            if own.is_win(Move(move.guess, feedback)):
                solved_by[board] = number
                winners.append(board)
        # Two equations that differ only in their order are won by the same guess.
        if len(winners) > 1 and not own.space.has_classes:
            raise _same_answer(game, winners[0], winners[1], move.guess)


def _same_answer(game: Game, first: int, second: int, word: str) -> InputError:
    return InputError(
        f"Board {first + 1} and board {second + 1} can't both be {game.spell(word)!r}: "
        "each board has another answer."
    )


@contextmanager
def _naming(board: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"Board {board + 1}: {error}") from None
