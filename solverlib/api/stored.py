"""Finished work in the store, kept by content, rules and the version of the algorithms."""

from __future__ import annotations

import hashlib
import json
import zlib
from typing import Any

import numpy as np

from solverlib.analysis.openers import Outcome
from solverlib.engine.growth import Branch
from solverlib.games.game import Game
from solverlib.games.tree import Tree
from solverlib.store import Store
from solverlib.strategies import Effort, Plan, Strategy

# Raise it when a strategy comes to play differently, or what is stored changes its form.
ALGORITHM_VERSION = 1


def _key(what: str, game: Game, strategy: Strategy, effort: Effort, *more: object) -> str:
    width = effort.width if strategy.searches else None
    seed = effort.seed if strategy.name == "random" else None
    parts = [ALGORITHM_VERSION, what, game.key, strategy.name, width, seed, *more]
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


def _put(key: str, game: Game, strategy: Strategy, header: Any, body: bytes = b"") -> None:
    if strategy.is_built_in:
        content = json.dumps(header).encode() + b"\n" + body
        Store().put_result(key, zlib.compress(content, level=1), game.list_ids)


def _get(key: str, strategy: Strategy) -> tuple[Any, bytes] | None:
    # The store checks each entry's checksum, and has none for a damaged one.
    packed = Store().get_result(key) if strategy.is_built_in else None
    if packed is None:
        return None
    header, _, body = zlib.decompress(packed).partition(b"\n")
    return json.loads(header), body


def save_plan(
    strategy: Strategy, opener: int | None, effort: Effort, plan: Plan, seconds: float
) -> None:
    """Keep a finished tree."""
    game, branch = plan.tree.game, plan.tree.branch
    header = [len(branch.words), len(branch.parents), plan.proven, plan.opener_proven, seconds]
    body = np.concatenate(branch).astype("<i4").tobytes()
    _put(_key("plan", game, strategy, effort, opener), game, strategy, header, body)


def find_plan(
    game: Game, strategy: Strategy, opener: int | None, effort: Effort
) -> tuple[Plan, float] | None:
    """A stored tree, and the seconds that it took."""
    found = _get(_key("plan", game, strategy, effort, opener), strategy)
    if found is None:
        return None
    (words, nodes, proven, opener_proven, seconds), body = found
    numbers = np.frombuffer(body, "<i4").astype(np.int32)
    branch = Branch(*np.split(numbers, [words, 2 * words, 2 * words + nodes]))
    return Plan(Tree(game, branch), proven, opener_proven), seconds


def save_outcomes(
    game: Game, strategy: Strategy, effort: Effort, outcomes: dict[int, Outcome]
) -> None:
    """Keep the openers played so far."""
    _put(_key("openers", game, strategy, effort), game, strategy, list(outcomes.items()))


def find_outcomes(game: Game, strategy: Strategy, effort: Effort) -> dict[int, Outcome]:
    """The openers played so far."""
    found = _get(_key("openers", game, strategy, effort), strategy)
    return {row: Outcome(*outcome) for row, outcome in found[0]} if found else {}
