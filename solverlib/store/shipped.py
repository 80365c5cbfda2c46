"""Results that come with Guesslab, made by `tools/build_results.py`."""

import csv
import json
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from solverlib.caching import memoized
from solverlib.games.game import Game
from solverlib.games.tree import Tree
from solverlib.games.tree_files import load_tree
from solverlib.paths import DATA
from solverlib.strategies import Plan, Strategy
from solverlib.strategies.openings import read_openers
from solverlib.strategies.registry import is_built_in

FOLDER = DATA / "results"


class Outcome(NamedTuple):
    """An opener's whole games. With no `worst`, `total` is only a bound that no tree gets under."""

    total: int
    worst: int | None = None
    failures: int = 0


@cache
def index() -> dict[str, dict[str, Any]]:
    """What there is, by the key of its game."""
    path = FOLDER / "index.json"
    games = json.loads(path.read_text(encoding="utf-8"))["games"] if path.exists() else []
    return {entry["key"]: entry for entry in games}


@memoized
def best_known(game: Game) -> tuple[str, Plan] | None:
    """The best tree known, and the spec that found it."""
    entry = _tree_entry(game)
    if not entry:
        return None
    text = (FOLDER / entry["file"]).read_text(encoding="utf-8")
    return entry["spec"], Plan(
        _load_letters(game, text) if game.guesses_letters else load_tree(game, text),
        proven=entry["spec"] == "optimal",
        opener_proven=entry["opener_proven"],
        lower_bound=entry.get("lower_bound"),
        seconds=entry["seconds"],
    )


def best_tree(game: Game) -> Plan | None:
    """The tree that stands in for both searches, which is proven for its opener."""
    known = best_known(game) if has_tree(game) else None
    return known[1] if known else None


def has_tree(game: Game) -> bool:
    """Whether there is a `best_tree`. On the other lists, `lookahead` keeps its own results."""
    return bool(_tree_entry(game).get("for_lookahead"))


def _tree_entry(game: Game) -> dict[str, Any]:
    entry: dict[str, Any] = index().get(game.key, {}).get("tree", {})
    return entry


def write_letters(tree: Tree) -> str:
    """A Hangman tree, which has no common form: each word, and the letters guessed against it."""
    return "".join(f"{word} {''.join(tree.guesses(word))}\n" for word in tree.answers)


def _load_letters(game: Game, text: str) -> Tree:
    rows = {word: row for row, word in enumerate(game.words.guesses)}
    places = {letter: place for place, letter in enumerate(game.guesses)}
    lines = map(str.split, text.splitlines())
    return Tree.of_games(game, {rows[word]: [places[c] for c in played] for word, played in lines})


def stands_in_for(strategy: Strategy) -> bool:
    """Whether exact results may replace the strategy's own: a built-in search with no width."""
    return strategy.searches and strategy.settings.get("width") is None and is_built_in(strategy)


def plan_for(game: Game, strategy: Strategy) -> Plan | None:
    """The shipped tree, if it can stand in for this strategy."""
    plan = best_tree(game) if stands_in_for(strategy) else None
    is_optimal = stands_in_for(strategy) and strategy.name == "optimal"
    if is_optimal and _tree_entry(game).get("opener_proven") and (known := best_known(game)):
        plan = known[1]
    if plan is None or strategy.opener is None:
        return plan
    is_its_opener = read_openers(game, strategy.opener) == [plan.tree.opener]
    return replace(plan, opener_proven=False) if is_its_opener else None


@memoized
def opener_outcomes(game: Game, strategy: str) -> dict[int, Outcome]:
    """The shipped opener table of a strategy, in the order of its file; often empty."""
    name = index().get(game.key, {}).get("openers", {}).get(strategy)
    if name is None:
        return {}
    row_of = {guess: row for row, guess in enumerate(game.guesses)}
    with (FOLDER / name).open(encoding="utf-8", newline="") as file:
        return {
            row_of[opener]: Outcome(int(total), int(worst), int(failures))
            for opener, total, worst, failures in list(csv.reader(file))[1:]
        }
