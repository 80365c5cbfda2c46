"""Make `data/results`: the best trees and the opener tables that come with Guesslab.

    python -m tools.build_results [NAME...]

Openers that the store under GUESSLAB_HOME holds already are not played again, so a run can be
stopped and resumed. From nothing, all of it takes most of an hour on two cores.
"""

import csv
import json
import sys
import time
from collections.abc import Sequence
from typing import Any

from solverlib import load_game, rank_openers, simulate, write_tree
from solverlib.features.openers.playing import Opener
from solverlib.games.game import Game
from solverlib.store import shipped

EXACT_OPENERS = 100
NERDLE_WORST = 4

GAMES: dict[str, dict[str, Any]] = {
    "wordle-original": {"words": "wordle-original"},
    "wordle": {"words": "wordle"},
    "wordle-original-hard": {"words": "wordle-original", "mode": "hard"},
    "wordle-hard": {"words": "wordle", "mode": "hard"},
    "nerdle": {"kind": "nerdle"},
    "nerdle-exact-order": {"kind": "nerdle", "commutative": False},
}


def build_wordle(name: str, options: dict[str, Any]) -> list[dict[str, Any]]:
    """Openers under entropy, the leading ones exactly, and in normal mode a proof of the best."""
    game = load_game(**options)
    is_normal = "mode" not in options
    greedy = rank_openers(
        game, strategy="entropy", leading=None if is_normal else 2 * EXACT_OPENERS
    )
    exact = _search_leaders(game, greedy)
    best = rank_openers(game, strategy="optimal", leading=None, top=1)[0] if is_normal else exact[0]
    tables = {"entropy": greedy, "optimal": exact if best in exact else [best, *exact]}
    tree = _write_tree(name, game, best.opener) | {"opener_proven": is_normal}
    return [_entry(name, options, tables) | {"tree": tree}]


def build_nerdle(name: str, options: dict[str, Any]) -> list[dict[str, Any]]:
    """Every opener with a quick follow-up, the leading ones exactly, and a tree of four guesses."""
    quick_options: dict[str, Any] = options | {"candidates_only": True}
    tight_options: dict[str, Any] = options | {"max_guesses": NERDLE_WORST}
    quick = rank_openers(load_game(**quick_options), strategy="expected-remaining", leading=None)
    exact = _search_leaders(load_game(**options), quick)
    tight = load_game(**tight_options)
    best = rank_openers(tight, [each.opener for each in exact], strategy="optimal", top=1)[0]
    if best.total != exact[0].total:
        raise SystemExit(f"{name}: four guesses cost {best.total}, but six {exact[0].total}.")
    # Trees of one total can differ in their worst case, so the table shows the shipped one.
    exact = [best, *(each for each in exact if each.opener != best.opener)]
    tree = _write_tree(name, tight, best.opener) | {"opener_proven": False}
    return [
        _entry(f"{name}-quick", quick_options, {"expected-remaining": quick}),
        _entry(name, options, {"optimal": exact}) | {"tree": tree},
        _entry(f"{name}-four", tight_options, {}) | {"tree": tree},
    ]


def _search_leaders(game: Game, greedy: Sequence[Opener]) -> list[Opener]:
    leaders = [each.opener for each in greedy[:EXACT_OPENERS]]
    return rank_openers(game, leaders, strategy="optimal")


def _write_tree(name: str, game: Game, opener: str) -> dict[str, Any]:
    (result,) = simulate(game, "optimal", opener=opener, cache=False)
    assert result.tree is not None
    (shipped.FOLDER / f"{name}.tree").write_text(write_tree(result.tree), encoding="utf-8")
    return {"file": f"{name}.tree", "total": result.total, "seconds": round(result.seconds, 2)}


def _entry(name: str, options: dict[str, Any], tables: dict[str, list[Opener]]) -> dict[str, Any]:
    files = {strategy: f"{name}.{strategy}.csv" for strategy in tables}
    for strategy, openers in tables.items():
        with (shipped.FOLDER / files[strategy]).open("w", encoding="utf-8", newline="") as file:
            rows = [(each.opener, each.total, each.worst, each.failures) for each in openers]
            csv.writer(file, lineterminator="\n").writerows(
                [("opener", "total", "worst", "failures"), *rows]
            )
    return {"name": name, "options": options, "key": load_game(**options).key, "openers": files}


def main(names: Sequence[str]) -> None:
    """Rebuild the named games, or all."""
    shipped.FOLDER.mkdir(exist_ok=True)
    entries = {entry["name"]: entry for entry in shipped.index().values()}
    # What is being replaced must not stand in for the work.
    shipped.index().clear()
    for name in names or GAMES:
        began = time.perf_counter()
        build = build_nerdle if "kind" in GAMES[name] else build_wordle
        entries |= {entry["name"]: entry for entry in build(name, GAMES[name])}
        index = {"format": 1, "games": [entries[each] for each in sorted(entries)]}
        (shipped.FOLDER / "index.json").write_text(
            json.dumps(index, indent=1) + "\n", encoding="utf-8"
        )
        print(f"{name}: {time.perf_counter() - began:.0f} s", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
