"""The part of a guess's feedback that is known before it is played."""

from __future__ import annotations

from solverlib.games.position import Position


def sure_colours(position: Position, guess: str) -> str:
    """Each tile's colour where all the candidates agree on it, and `b` elsewhere."""
    game = position.game
    feedbacks = map(game.decode, position.split(game.parse_guess(guess)))
    return "".join(tile[0] if len(set(tile)) == 1 else "b" for tile in zip(*feedbacks, strict=True))
