from solverlib import load_game, simulate
from solverlib.games import spaces


def test_games_that_are_held_do_not_hold_their_tables(monkeypatch):
    monkeypatch.setattr(spaces, "BUDGET_BYTES", 0)
    games = [load_game(["cigar", "rebut", "sissy"], max_guesses=limit) for limit in range(3, 9)]
    assert [simulate(game, cache=False)[0].total for game in games] == [5] * 6
    assert list(spaces._spaces) == [game.key for game in games[-spaces.ALWAYS_KEPT :]]
    assert simulate(games[0], cache=False)[0].total == 5


def test_small_tables_do_not_pile_up():
    for limit in range(1, 2 * spaces.MOST_KEPT):
        assert load_game(["cigar", "rebut"], max_guesses=limit).space.code_count == 243
    assert len(spaces._spaces) == spaces.MOST_KEPT


def test_a_search_can_follow_games_of_forty_moves():
    words = [chr(0x4E00 + number) + "一一" for number in range(1, 41)]
    (result,) = simulate(load_game(words, max_guesses=50), "lookahead", width=1, cache=False)
    assert (result.total, result.worst) == (820, 40)
