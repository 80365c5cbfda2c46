"""A person's game against a hidden answer. Unlike a solver's, it ends only when all is shown."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from solverlib.errors import InputError
from solverlib.games.game import Game, Move
from solverlib.store.games import Entry

__all__ = ["Entry"]


def moves_of(entry: Entry) -> list[Move]:
    return list(map(Move, entry.guesses, entry.feedback))


def with_guesses(game: Game, entry: Entry, guesses: Iterable[str]) -> Entry:
    """After more guesses, legal or not, as far as the game's end."""
    for guess in guesses:
        if entry.won is not None:
            break
        moves = [*moves_of(entry), Move(guess, game.feedback(guess, entry.answer))]
        cost = sum(map(game.cost, moves))
        is_won = not _hidden_tiles(game, moves) if game.guesses_letters else game.is_win(moves[-1])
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
    if guess != entry.answer:
        if not game.allows_unlisted_guesses and game.guess_index(guess) is None:
            raise InputError(f"{shown} is not in this word list.")
        if broken_rule := game.why_odd(guess, moves_of(entry)):
            raise InputError(broken_rule)
    return with_guesses(game, entry, [guess])


def after_hint(game: Game, entry: Entry) -> Entry:
    """With one more tile given away. Raises InputError if that would give the whole answer."""
    _require_open(entry)
    tiles = game.words.language.split(entry.answer)
    hidden = [place for place in _hidden_tiles(game, moves_of(entry)) if place not in entry.hints]
    if game.guesses_letters:
        given = {tiles[place] for place in entry.hints}
        first_places = {tiles.index(tiles[place]) for place in hidden if tiles[place] not in given}
        hidden = sorted(first_places)
    if len(hidden) < 2:
        raise InputError(f"Only one {game.tile_noun} is left to find, so there is no more to hint.")
    return replace(entry, hints=(*entry.hints, hidden[0]))


def tile_colours(game: Game, moves: Iterable[Move]) -> dict[str, str]:
    """The best colour that each tile has got so far."""
    colours: dict[str, str] = {}
    for guess, feedback in moves:
        tiles = (
            [guess] * len(feedback) if game.guesses_letters else game.words.language.split(guess)
        )
        for tile, colour in zip(tiles, feedback, strict=True):
            colours[tile] = max(colours.get(tile, colour), colour, key="byg".index)
    return colours


def _hidden_tiles(game: Game, moves: Sequence[Move]) -> list[int]:
    places = range(game.words.length)
    return [place for place in places if all(move.feedback[place] != "g" for move in moves)]


def _require_open(entry: Entry) -> None:
    if entry.won is not None:
        raise InputError("This game is over.")
