import sqlite3
from contextlib import closing

import pytest

from solverlib import load_game, read_words, simulate, write_tree
from solverlib.features.lists.storing import remove_list, stored_list
from solverlib.store import results as stored
from solverlib.strategies import Strategy
from tests.examples import ATCH, SEVEN, save_list, thinned

GAME = thinned(30)


@pytest.fixture
def computes(home, monkeypatch):
    """computes(game, ...) tells whether a simulation grew its tree, or found it."""
    plans, plan = [], Strategy.plan
    monkeypatch.setattr(Strategy, "plan", lambda *call: plans.append(call) or plan(*call))

    def run(*arguments, **options):
        plans.clear()
        simulate(*arguments, **options)
        return bool(plans)

    return run


def test_a_stored_result_is_the_same_result(home):
    first, second = (simulate(GAME, "optimal")[0] for _ in range(2))
    assert write_tree(first.tree) == write_tree(second.tree)
    assert (second.proven, second.opener_proven) == (True, True)
    assert second.seconds == pytest.approx(first.seconds, abs=0.5)


def test_results_are_kept_by_content_rules_and_version(computes, monkeypatch):
    assert computes(GAME)
    assert not computes(load_game(list(GAME.guesses)), workers=1)
    assert computes(GAME, cache=False)
    assert computes(thinned(30, mode="hard"))
    assert computes(thinned(30, max_guesses=3))
    assert computes(GAME, "minimax")
    assert computes(GAME, opener="aback")
    assert [computes(GAME, "random", seed=seed) for seed in (1, 2, 1)] == [True, True, False]
    monkeypatch.setattr(stored, "ALGORITHM_VERSION", stored.ALGORITHM_VERSION + 1)
    assert computes(GAME)


def test_hangmans_results_are_kept_too(computes):
    game = load_game(SEVEN, kind="hangman")
    assert (computes(game), computes(game), simulate(game)[0].total) == (True, False, 5)


def test_a_damaged_entry_is_computed_again(home, computes):
    total = simulate(GAME)[0].total
    with closing(sqlite3.connect(home / "results.sqlite")) as results, results:
        results.execute("UPDATE results SET data = substr(data, 1, 20)")
    assert (computes(GAME), computes(GAME), simulate(GAME)[0].total) == (True, False, total)


def test_a_home_that_cannot_be_written_does_no_harm(home, computes):
    home.write_text("a file in the folder's place")
    assert (computes(GAME), computes(GAME)) == (True, True)


def test_removing_a_list_takes_its_results_along(computes):
    lexicon = read_words("\n".join(ATCH)).lexicon
    list_id = save_list(lexicon)
    assert stored_list(list_id) == lexicon
    assert (computes(load_game(lexicon)), computes(load_game(lexicon))) == (True, False)
    assert (remove_list(list_id), remove_list(list_id)) == (True, False)
    assert stored_list(list_id) is None
    assert computes(load_game(lexicon))
