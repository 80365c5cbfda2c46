"""A strategy's `opener`: one guess, or a fixed sequence such as `stare cloud`."""

from solverlib.errors import InputError
from solverlib.games.game import Game

MAX_OPENERS = 26


def read_openers(game: Game, text: str) -> list[str]:
    """The guesses as they are played, listed or not. Raises InputError if they can't be."""
    parts = text.replace(",", " ").split()
    if not parts:
        raise InputError("The opener is blank. Give a guess, or leave the opener out.")
    # An equation may be typed with spaces in it.
    tiles = game.words.language.split("".join(parts))
    if len(tiles) == game.words.length and not game.guesses_letters:
        parts = [text]
    if len(parts) > MAX_OPENERS:
        raise InputError(f"A sequence has at most {MAX_OPENERS} openers, not {len(parts):,}.")
    guesses = [game.parse_guess(part) for part in parts]
    if repeated := [guess for place, guess in enumerate(guesses) if guess in guesses[:place]]:
        raise InputError(f"The opener {game.spell(repeated[0])!r} is given twice.")
    return guesses


def opener_rows(game: Game, text: str) -> list[int]:
    """Their places among the game's guesses. Raises InputError if one is not there."""
    return [game.opener_row(guess) for guess in read_openers(game, text)]


def spell_openers(game: Game, text: str) -> str:
    """As the list spells them, parted by spaces. Raises InputError if one is not a guess."""
    return " ".join(game.spell(game.guesses[row]) for row in opener_rows(game, text))
