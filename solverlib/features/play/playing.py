"""A person's game against a hidden answer. Unlike a solver's, it ends only when all is shown."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from solverlib.errors import InputError
from solverlib.games.boards import move_against, moves_against
from solverlib.games.game import Game, Move
from solverlib.games.moves import board_moves
from solverlib.store.games import Entry

__all__ = ["Entry"]


class Tile(NamedTuple):
    """One tile of the answer. A hint names it by its place among those of all the boards."""

    board: int
    place: int
    letter: str


def answer_tiles(game: Game, answer: str) -> list[Tile]:
    return [
        Tile(board, place, letter)
        for board, word in enumerate(game.words_of(answer))
        for place, letter in enumerate(game.words.language.split(word))
    ]


def moves_of(entry: Entry) -> list[Move]:
    return list(map(Move, entry.guesses, entry.feedback))


def with_guesses(game: Game, entry: Entry, guesses: Iterable[str]) -> Entry:
    """After more guesses, legal or not, as far as the game's end."""
    for guess in guesses:
        if entry.won is not None:
            break
        moves = moves_of(entry)
        moves.append(move_against(game, guess, entry.answer, moves))
        cost = sum(map(game.cost, moves))
        is_won = game.is_win(moves[-1])
        if game.guesses_letters:
            is_won = not _hidden_tiles(answer_tiles(game, entry.answer), moves)
        entry = replace(
            entry,
            guesses=(*entry.guesses, guess),
            feedback=(*entry.feedback, moves[-1].feedback),
            cost=cost,
            won=is_won if is_won or cost >= game.limit else None,
        )
    return entry


def after_guess(game: Game, entry: Entry, text: str) -> Entry:
    """Raises InputError for a guess that may not be made, which then costs nothing."""
    _require_open(entry)
    guess = game.parse_guess(text)
    shown = game.words.language.upper(game.spell(guess))
    if guess in entry.guesses:
        raise InputError(f"You have tried {shown} already.")
    # A setter's own word need not be on the list.
    if guess not in game.words_of(entry.answer):
        if not game.allows_unlisted_guesses and game.guess_index(guess) is None:
            raise InputError(f"{shown} is not in this word list.")
        if broken_rule := game.why_odd(guess, moves_of(entry)):
            raise InputError(broken_rule)
    return with_guesses(game, entry, [guess])


def after_hint(game: Game, entry: Entry) -> Entry:
    """With one more tile given away. Raises InputError if that would give the whole answer."""
    _require_open(entry)
    tiles = answer_tiles(game, entry.answer)
    hidden = [each for each in _hidden_tiles(tiles, moves_of(entry)) if each not in entry.hints]
    if game.guesses_letters:
        letters = [tile.letter for tile in tiles]
        given = {letters[each] for each in entry.hints}
        wholes = [sorted({letters.index(letters[n]) for n in hidden if letters[n] not in given})]
    else:
        wholes = [[n for n in hidden if tiles[n].board == board] for board in range(game.boards)]
    for places in wholes:
        if len(places) > 1:
            return replace(entry, hints=(*entry.hints, places[0]))
    if len(wholes) > 1:
        raise InputError(f"No board has two {game.tile_noun}s left to find, so none can be hinted.")
    raise InputError(f"Only one {game.tile_noun} is left to find, so there is no more to hint.")


def winning_turns(game: Game, entry: Entry) -> list[int | None]:
    """For each board, the number of the guess that solved it."""
    moves = moves_against(game, entry.guesses, entry.answer)
    turns = (board_moves(moves, board) for board in range(game.boards))
    return [
        len(played) if played and own.is_win(played[-1]) else None
        for own, played in zip(game.board_games, turns, strict=True)
    ]


def tile_colours(game: Game, moves: Iterable[Move]) -> dict[str, str]:
    """The best colour that each tile has got so far, on one board or in a whole phrase."""
    colours: dict[str, str] = {}
    for guess, feedback in moves:
        if game.guesses_letters:
            colours[guess] = "g" if "g" in feedback else "b"
            continue
        for tile, colour in zip(game.words.language.split(guess), feedback, strict=True):
            colours[tile] = max(colours.get(tile, colour), colour, key="byg".index)
    return colours


def _hidden_tiles(tiles: Sequence[Tile], moves: Sequence[Move]) -> list[int]:
    found = {
        (board, place)
        for move in moves
        for board, feedback in enumerate(move.feedbacks)
        for place, colour in enumerate(feedback)
        if colour == "g"
    }
    return [number for number, tile in enumerate(tiles) if (tile.board, tile.place) not in found]


def _require_open(entry: Entry) -> None:
    if entry.won is not None:
        raise InputError("This game is over.")
