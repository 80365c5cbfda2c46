"""Feedback and costs as the Tree and Openers pages show them."""

from collections.abc import Iterable

from solverlib.dashboard.static_board import direction_of
from solverlib.dashboard.styles import SQUARES, palette_for
from solverlib.games.game import Game
from solverlib.wording import plural


def as_squares(game: Game, feedbacks: Iterable[str]) -> list[str]:
    """Feedback as squares in the visitor's palette, running the way that the board's tiles do."""
    signs = str.maketrans(SQUARES[palette_for(game.kind)])
    step = -1 if direction_of(game) == "rtl" else 1
    return [feedback[::step].translate(signs) for feedback in feedbacks]


def cost_text(game: Game, cost: int) -> str:
    """Such as `1 miss` or `4 guesses`."""
    return plural(cost, game.cost_name.removesuffix("es"), game.cost_name)
