import weakref

from solverlib import load_game, simulate
from solverlib.caching import BoundedCache


def test_games_that_are_held_do_not_hold_their_tables(monkeypatch):
    monkeypatch.setattr("solverlib.games.game._spaces", BoundedCache(0.001, always_kept=3))
    games = [load_game(["cigar", "rebut", "sissy"], max_guesses=limit) for limit in range(3, 9)]
    tables = [weakref.ref(game.space.table) for game in games]
    assert [table() is not None for table in tables] == [False] * 3 + [True] * 3
    assert [simulate(game, cache=False)[0].total for game in games] == [5] * 6


def test_a_search_can_follow_games_of_forty_moves():
    words = [chr(0x4E00 + number) + "一一" for number in range(1, 41)]
    (result,) = simulate(load_game(words, max_guesses=50), "lookahead", width=1, cache=False)
    assert (result.total, result.worst) == (820, 40)
