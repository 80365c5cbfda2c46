"""The one registry. What is here shows up on every page, in the command line and in the tests."""

from __future__ import annotations

from solverlib.errors import InputError
from solverlib.games.game import Game
from solverlib.strategies.strategy import Strategy

_DEFAULTS = {"wordle": "entropy", "nerdle": "lookahead", "hangman": "fewest-misses"}
_REGISTRY: dict[str, dict[str, Strategy]] = {kind: {} for kind in _DEFAULTS}


def register(strategy: Strategy) -> None:
    """Add a strategy. A user's may be registered again, as notebooks do; a built-in one can't."""
    for kind in strategy.kinds:
        if (taken := _REGISTRY[kind].get(strategy.name)) and taken.is_built_in:
            raise InputError(f"{strategy.name!r} is a built-in strategy. Choose another name.")
        _REGISTRY[kind][strategy.name] = strategy


def strategies_for(game: Game) -> dict[str, Strategy]:
    """The strategies that can play a game, by name."""
    return dict(_REGISTRY[game.kind])


def default_strategy(game: Game) -> str:
    """The name of the strategy that plays a game unless another is chosen."""
    return _DEFAULTS[game.kind]


def find_strategy(game: Game, name: str | None) -> Strategy:
    """The strategy of a name, or the default. Raises InputError naming those that there are."""
    known = _REGISTRY[game.kind]
    name = default_strategy(game) if name is None else name
    if name not in known:
        raise InputError(
            f"{game.kind.title()} has no strategy {name!r}. Choose from: {', '.join(known)}."
        )
    return known[name]
