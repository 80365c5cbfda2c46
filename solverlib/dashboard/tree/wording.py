"""Feedback and costs as the Tree and Openers pages show them."""

from solverlib.dashboard.styles import SQUARES, palette_for
from solverlib.dashboard.text import counted
from solverlib.games.game import Game


def square_signs(game: Game) -> dict[int, str]:
    """For `str.translate`: from feedback to squares in the visitor's palette."""
    return str.maketrans(SQUARES[palette_for(game.kind)])


def cost_text(game: Game, cost: int) -> str:
    """Such as `1 miss` or `4 guesses`."""
    return counted(cost, game.cost_name.removesuffix("es"), game.cost_name)
