"""The answers most like a word, for games such as Nerdle in which few differ in just one tile."""

from __future__ import annotations

from solverlib.games.game import Game


def nearest_answers(game: Game, word: str) -> tuple[int, list[str]]:
    """The fewest tiles in which another answer differs from a listed word, and those answers."""
    tiles = game.words.tiles
    distances = (tiles[game.answers] != tiles[game.words.index(word)]).sum(axis=1)
    least = int(distances[distances > 0].min(initial=game.words.length))
    return least, list(map(game.spell, game.words_at(game.answers[distances == least])))
