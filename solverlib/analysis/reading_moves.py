"""From moves as people enter them to a position, with help where they don't add up."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from solverlib.errors import InputError, NoSolutionError
from solverlib.games.game import Game, Move
from solverlib.games.hangman import Hangman
from solverlib.games.position import Position
from solverlib.games.wordle import Wordle
from solverlib.words import split_tiles

TypedMove = str | tuple[str, str]

_COLOUR_NAMES = {"g": "the right place", "y": "elsewhere", "b": "absent"}


class Correction(NamedTuple):
    """One changed tile that would leave answers. Rows and tiles count from 0."""

    row: int
    tile: int
    move: Move
    remaining: int

    def __str__(self) -> str:
        colour = _COLOUR_NAMES[self.move.feedback[self.tile]]
        return (
            f"{self.move.guess}:{self.move.feedback} (tile {self.tile + 1} of guess "
            f"{self.row + 1} as {colour}) would leave {self.remaining:,}"
        )


class NoCandidateError(NoSolutionError):
    """No word at all fits the moves. `corrections` are the likely slips."""

    def __init__(self, message: str, corrections: Sequence[Correction] = ()) -> None:
        super().__init__(message)
        self.corrections = tuple(corrections)


def read_moves(game: Game, typed: Iterable[TypedMove]) -> list[Move]:
    """Raises InputError for a malformed or impossible move."""
    if isinstance(typed, str):
        # Within one move, spaces may stand between the tiles.
        typed = [typed] if typed.count(":") == 1 else typed.split()
    moves = [game.parse_move(move) for move in typed]
    for number, move in enumerate(moves[:-1], 1):
        if game.is_win(move):
            raise InputError(f"Guess {number}, {move.guess!r}, won the game, but more follow it.")
    if isinstance(game, Hangman):
        _check_letters(moves)
    return moves


def _check_letters(moves: Sequence[Move]) -> None:
    said: dict[str, str] = {}
    shown: dict[int, str] = {}
    for letter, feedback in moves:
        if said.setdefault(letter, feedback) != feedback:
            raise InputError(f"{letter!r} is given twice, with different tiles or as a miss.")
        for tile, colour in enumerate(feedback):
            if colour == "g" and shown.setdefault(tile, letter) != letter:
                raise InputError(f"Tile {tile + 1} can't hold both {shown[tile]!r} and {letter!r}.")


def move_warning(game: Game, guess: str, earlier: Sequence[Move]) -> str | None:
    """What is odd about a guess that is played all the same, since games differ."""
    if not isinstance(game, Wordle):
        return None
    if reason := game.why_illegal(guess, earlier):
        return f"{game.spell(guess)!r} is not legal in {game.mode} mode: {reason}."
    if game.kind == "wordle" and game.guess_index(guess) is None:
        return f"{guess!r} is not in this word list. It is played anyway, since games differ."
    return None


def move_warnings(game: Game, moves: Sequence[Move]) -> list[str]:
    """The warnings of all the moves, each said once."""
    found = (move_warning(game, move.guess, moves[:turn]) for turn, move in enumerate(moves))
    return list(dict.fromkeys(filter(None, found)))


def corrections(game: Game, moves: Sequence[Move]) -> list[Correction]:
    """The one-tile changes that would leave answers, those that leave the most first."""
    if not isinstance(game, Wordle):
        return []
    codes = [game.codes(move.guess, game.answers) for move in moves]
    fits = np.array([own == game.encode(m.feedback) for own, m in zip(codes, moves, strict=True)])
    found = []
    for row, (guess, feedback) in enumerate(moves):
        possible = codes[row][np.delete(fits, row, axis=0).all(axis=0)]
        for tile, colour in ((tile, colour) for tile in range(len(feedback)) for colour in "gyb"):
            changed = Move(guess, feedback[:tile] + colour + feedback[tile + 1 :])
            remaining = int((possible == game.encode(changed.feedback)).sum())
            ends_too_soon = game.is_win(changed) and row < len(moves) - 1
            if remaining and changed.feedback != feedback and not ends_too_soon:
                found.append(Correction(row, tile, changed, remaining))
    return sorted(found, key=lambda correction: -correction.remaining)


def no_candidate(position: Position) -> NoCandidateError:
    """The error for moves that no word fits."""
    game = position.game
    if isinstance(game, Hangman):
        return NoCandidateError(_why_no_word(game, position.moves))
    slips = corrections(game, position.moves)
    noun = "equation" if game.kind == "nerdle" else "word in the list"
    advice = f"One tile may be wrong: {'; '.join(map(str, slips[:3]))}."
    return NoCandidateError(
        f"No {noun} fits this feedback. {advice if slips else 'Check the colours and the list.'}",
        slips,
    )


def _why_no_word(game: Hangman, moves: Sequence[Move]) -> str:
    """Most often a revealed letter was left out of a tile that has it too."""
    tiles = game.words.tiles
    fits = np.ones(len(tiles), np.bool_)
    for move in moves:
        codes, code = (
            game.codes(move.guess, np.arange(len(tiles), dtype=np.int32)),
            game.encode(move.feedback),
        )
        fits &= (codes & code) == code if code else codes == 0
    if not fits.any():
        return "No word in the list fits these letters and misses. Check them, or try another list."
    word = game.words.guesses[int(fits.argmax())]
    letter = next(move.guess for move in moves if game.feedback(move.guess, word) != move.feedback)
    return (
        f"No word in the list fits. {game.spell(word)!r} would, but it has {letter!r} "
        f"{split_tiles(word).count(letter)} times, and a revealed letter can't also be in a blank."
    )
