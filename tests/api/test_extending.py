import copy

import pytest

from solverlib import (
    Contender,
    InputError,
    chart,
    rank_openers,
    register_strategy,
    simulate,
    suggest,
    table,
    write_tree,
)
from solverlib.analysis import tables
from solverlib.strategies import registry
from tests.examples import thinned

GAME = thinned(12, 100)


@pytest.fixture(autouse=True)
def _own_registry(monkeypatch):
    own = {kind: copy.copy(known) for kind, known in registry._REGISTRY.items()}
    monkeypatch.setattr(registry, "_REGISTRY", own)


def test_a_users_score_plays_as_the_built_in_one_that_it_copies():
    register_strategy("knuth", lambda sizes: max(sizes, default=0))
    mine, theirs = simulate(GAME, ["knuth", "minimax"])
    assert write_tree(mine.tree) == write_tree(theirs.tree)
    assert suggest(GAME, strategy="knuth").suggestions == (
        suggest(GAME, strategy="minimax").suggestions
    )
    assert rank_openers(GAME, [mine.opener], strategy="knuth")[0].total == mine.total


def test_a_score_that_is_registered_again_is_not_served_from_the_store():
    register_strategy("mine", lambda sizes: -len(sizes))
    (first,) = simulate(GAME, "mine")
    register_strategy("mine", lambda sizes: sum(size**2 for size in sizes))
    (second,) = simulate(GAME, "mine")
    assert first.total != second.total == simulate(GAME, "expected-remaining")[0].total


@pytest.mark.parametrize("score", [lambda sizes: 0, len, lambda sizes: -sum(sizes)])
def test_a_poor_score_still_finishes_every_game(score):
    register_strategy("poor", score)
    (result,) = simulate(thinned(100), "poor")
    assert all(result.moves(word)[-1].guess == word for word in result.answers)


@pytest.mark.parametrize(("name", "cause"), [("entropy", "built-in"), ("a b", "letters, digits")])
def test_bad_names(name, cause):
    with pytest.raises(InputError, match=cause):
        register_strategy(name, len)


def test_tables_and_the_chart():
    results = simulate(GAME, ["entropy", "entropy", Contender("minimax", "ABACK")])
    frame = table(results)
    assert frame.label.tolist() == ["entropy", "entropy (2)", "minimax from aback"]
    assert frame.total.tolist() == [each.total for each in results]
    assert tables.games_table(results).groupby("label").cost.sum().tolist() == frame.total.tolist()
    solved = tables.distribution_table(results).groupby("label").solved.last()
    assert solved.tolist() == pytest.approx([1, 1, 1])
    assert "minimax from aback" in chart(results).to_json()
