"""The one registry. What is here shows up on every page, in the command line and in the tests."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, NamedTuple, cast

from solverlib.errors import InputError
from solverlib.games.game import Game
from solverlib.games.tree import Tree
from solverlib.strategies import formulas, hangman, heuristics, one_step, searching
from solverlib.strategies.bots import BotFunction, bot_strategy
from solverlib.strategies.custom import BucketScore, tree_strategy
from solverlib.strategies.parameters import read_name, read_spec
from solverlib.strategies.strategy import Strategy

_BUILT_IN = [
    each
    for family in (one_step, formulas, heuristics, searching, hangman)
    for each in family.STRATEGIES
]
_registered: dict[str, Strategy] = {}


class Contender(NamedTuple):
    """A strategy's spec, a tree or a bot, with its own opener and label if wanted."""

    strategy: str | Tree | BotFunction
    opener: str | None = None
    label: str | None = None


StrategyLike = str | Strategy | Tree | Contender | BotFunction


def register_strategy(
    name: str,
    score: Callable[[list[int]], float],
    *,
    explanation: str = "A bucket score of your own.",
    origin: str = "Registered by the user",
) -> None:
    """Add a strategy for Wordle and Nerdle that plays the guess whose buckets score lowest.

    `score` gets the sizes of a guess's buckets, largest first, without the winning one. There
    is always one: a guess that is sure to win is played unscored.
    """
    if not re.fullmatch(r"\w[\w-]*", name):
        raise InputError(f"A strategy's name is letters, digits and hyphens, not {name!r}.")
    if not callable(score):
        raise InputError(f"A score is a function of bucket sizes, not {score!r}.")
    if any(each.name == name and not each.guesses_letters for each in _BUILT_IN):
        raise InputError(f"{name!r} is a built-in strategy. Choose another name.")
    _registered[name] = BucketScore(name, explanation, origin, "score", score)


def strategies_for(game: Game) -> dict[str, Strategy]:
    """The strategies that can play a game, by name."""
    return {name: each for name, each in _of_kind(game).items() if _can_play(game, each)}


def _can_play(game: Game, strategy: Strategy) -> bool:
    return game.boards == 1 or strategy.plays_boards


def _of_kind(game: Game) -> dict[str, Strategy]:
    known = *_BUILT_IN, *_registered.values()
    return {each.name: each for each in known if each.guesses_letters == game.guesses_letters}


def find_strategy(game: Game, wanted: StrategyLike | None = None) -> Strategy:
    """What a caller means, by default the game's own. Raises InputError for a bad spec."""
    strategy = _find(game, wanted)
    if not _can_play(game, strategy):
        raise InputError(
            f"{strategy.name} plays one board at a time, and has no meaning on several. "
            f"Choose from: {', '.join(strategies_for(game))}."
        )
    return strategy


def _find(game: Game, wanted: StrategyLike | None) -> Strategy:
    if isinstance(wanted, Contender):
        strategy = find_strategy(game, wanted.strategy).with_defaults(opener=wanted.opener or None)
        return replace(strategy, label=wanted.label or strategy.label)
    if isinstance(wanted, Tree | Strategy):
        return tree_strategy(wanted) if isinstance(wanted, Tree) else wanted
    if callable(wanted):
        return bot_strategy(wanted)
    name, values = read_spec(game.default_strategy if wanted is None else str(wanted))
    if name not in (known := _of_kind(game)):
        names = ", ".join(strategies_for(game))
        raise InputError(
            f"{game.kind.title()} has no strategy {name[:60]!r}. Choose from: {names}."
        )
    label = read_name(values.pop("name", ""))
    return replace(known[name].with_settings(**values), label=label)


def find_strategies(
    game: Game, wanted: StrategyLike | Iterable[StrategyLike] | None
) -> list[Strategy]:
    """As `find_strategy`, for one or several."""
    is_one = isinstance(wanted, str | Contender) or not isinstance(wanted, Iterable)
    listed = cast(Iterable[StrategyLike | None], [wanted] if is_one else wanted)
    if not (found := [find_strategy(game, each) for each in listed]):
        raise InputError("Choose at least one strategy.")
    return found


def is_built_in(strategy: Strategy) -> bool:
    """Whether its spec says all that it does. A subclass, or a changed copy, is not built in."""
    unset: dict[str, Any] = dict.fromkeys(["label", *strategy.settings])
    return replace(strategy, **unset) in _BUILT_IN
