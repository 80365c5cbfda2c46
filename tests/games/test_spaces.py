import weakref

from solverlib import load_game, simulate, write_tree
from solverlib.caching import BoundedCache, budget


def test_games_that_are_held_do_not_hold_their_tables(monkeypatch):
    monkeypatch.setattr("solverlib.games.game._spaces", BoundedCache(0.001))
    games = [load_game(["cigar", "rebut", "sissy"], max_guesses=limit) for limit in range(3, 9)]
    tables = [weakref.ref(game.space.table) for game in games]
    assert [table() is not None for table in tables] == [False] * 2 + [True] * 4
    assert [simulate(game, cache=False)[0].total for game in games] == [5] * 6


def test_a_small_budget_makes_smaller_tables_and_the_same_trees(monkeypatch):
    game, found = load_game("dutch", length=4, common=150), []
    for room in (budget.room, 100_000):
        monkeypatch.setattr(budget, "room", room)
        monkeypatch.setattr("solverlib.games.game._spaces", BoundedCache(99))
        results = simulate(game, ["entropy", "lookahead(width=3)"], cache=False)
        found.append((game.space.table.nbytes, [write_tree(each.tree) for each in results]))
    assert found[1][0] <= 20_000 < found[0][0]
    assert found[0][1] == found[1][1]


def test_a_search_can_follow_games_of_forty_moves():
    words = [chr(0x4E00 + number) + "一一" for number in range(1, 41)]
    (result,) = simulate(load_game(words, max_guesses=50), "lookahead", width=1, cache=False)
    assert (result.total, result.worst) == (820, 40)
