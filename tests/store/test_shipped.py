"""The results in data/results, replayed."""

import random

import pytest

from solverlib import load_game, rank_openers, read_tree, simulate, suggest
from solverlib.store import shipped

ENTRIES = {entry["name"]: entry for entry in shipped.index().values()}
BEST = {
    "wordle-original": ("salet", 7920),
    "wordle-original-hard": ("salet", 8122),
    "wordle": ("tarse", 7883),
    "wordle-hard": ("salet", 8097),
}
NERDLE_TARGETS = {"nerdle": 52226, "nerdle-exact-order": 53512}
TABLES = [(name, strategy) for name, entry in ENTRIES.items() for strategy in entry["openers"]]


def game_of(name):
    return load_game(**ENTRIES[name]["options"])


def replayed(name):
    return read_tree(game_of(name), (shipped.FOLDER / ENTRIES[name]["tree"]["file"]).read_bytes())


@pytest.mark.parametrize("name", ENTRIES)
def test_each_entry_is_for_todays_game(name):
    assert game_of(name).key == ENTRIES[name]["key"]


@pytest.mark.parametrize("name", BEST)
def test_wordle_trees_replay_at_the_published_optima(name):
    tree = replayed(name)
    assert (tree.opener, tree.total) == BEST[name]
    assert not tree.failed.any()
    assert simulate(game_of(name), "optimal")[0].total == tree.total
    assert suggest(game_of(name), strategy="lookahead").suggestions[0].guess == tree.opener


@pytest.mark.parametrize("name", NERDLE_TARGETS)
def test_nerdle_trees_win_in_four(name):
    tree = replayed(name)
    assert tree.costs.max() == 4
    assert tree.total == ENTRIES[name]["tree"]["total"] <= NERDLE_TARGETS[name]
    best = suggest(game_of(name)).suggestions[0]
    assert (best.guess, best.expected_guesses) == (tree.opener, tree.total / 17723)


@pytest.mark.parametrize(("name", "strategy"), TABLES)
def test_opener_tables_agree_with_playing_again(name, strategy):
    game = game_of(name)
    table = [game.guesses[row] for row in shipped.opener_outcomes(game, strategy)]
    words = [table[0], *random.Random(0).sample(table, 1 if strategy == "optimal" else 5)]
    again = rank_openers(game, words, strategy=strategy, cache=False)
    known = rank_openers(game, words, strategy=strategy)
    assert [(each.opener, each.total) for each in known] == [(e.opener, e.total) for e in again]
    assert strategy == "optimal" or known == again
    assert again[0].opener == table[0]
