"""The answers that are fit to be drawn for a game."""

from solverlib.games.game import Game
from solverlib.words import offensive_words

# A common word is among this many of the most frequent of its length, and has a frequency.
COMMON_COUNT = 1500


def drawable(game: Game, common: bool = True, allow_offensive: bool = False) -> list[str]:
    """The answers that a draw takes from."""
    words, frequencies = list(game.words.answers), game.words.frequencies
    if common and (known := [word for word in words if word in frequencies]):
        words = sorted(sorted(known, key=lambda word: -frequencies[word])[:COMMON_COUNT])
    # A list of no stated language is most often English.
    language = game.words.language
    offensive = () if allow_offensive else offensive_words(language.code or "en")
    return [word for word in words if word not in offensive]
