"""Results that come with Guesslab, made by `tools/build_results.py`."""

from __future__ import annotations

import csv
import json
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from solverlib.analysis.openers import Outcome
from solverlib.games.game import Game
from solverlib.games.tree_files import load_tree
from solverlib.paths import DATA
from solverlib.strategies import Effort, Plan, Strategy

FOLDER = DATA / "results"


@dataclass(frozen=True)
class ShippedTree:
    """The best tree known for a game, and how long its search took."""

    plan: Plan
    seconds: float


@cache
def index() -> dict[str, dict[str, Any]]:
    """What there is, by the key of its game."""
    path = FOLDER / "index.json"
    games = json.loads(path.read_text(encoding="utf-8"))["games"] if path.exists() else []
    return {entry["key"]: entry for entry in games}


@lru_cache(maxsize=4)
def best_tree(game: Game) -> ShippedTree | None:
    """The best tree known, which is proven for its opener."""
    entry = index().get(game.key, {}).get("tree")
    if entry is None:
        return None
    tree = load_tree(game, (FOLDER / entry["file"]).read_text(encoding="utf-8"))
    plan = Plan(tree, proven=True, opener_proven=entry["opener_proven"])
    return ShippedTree(plan, entry["seconds"])


def tree_for(
    game: Game, strategy: Strategy, opener: int | None, effort: Effort
) -> ShippedTree | None:
    """The shipped tree, if it can stand in for this search."""
    if not strategy.searches or (effort.width is not None and strategy.name != "optimal"):
        return None
    shipped = best_tree(game)
    if shipped is None or (opener is not None and game.guesses[opener] != shipped.plan.tree.opener):
        return None
    return shipped


@lru_cache(maxsize=4)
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
