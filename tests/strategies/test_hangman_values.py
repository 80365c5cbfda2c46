"""Figures that another implementation gave."""

import pytest

from solverlib import load_game, simulate, suggest

WEBSTER = load_game("webster", kind="hangman", length=6)


@pytest.mark.parametrize(
    ("strategy", "figures"),
    [
        ("fewest-misses", (54645, 13, 12748)),
        ("entropy", (55009, 14, 12484)),
        ("letter-frequency", (75432, 16, 9125)),
    ],
)
def test_totals(strategy, figures):
    (result,) = simulate(WEBSTER, strategy, cache=False)
    assert (result.total, result.worst, 15066 - result.failures) == figures


def test_lookahead_beats_one_step_of_it():
    assert simulate(WEBSTER, "lookahead", cache=False)[0].total <= 53276


def test_most_wins_plays_to_survive():
    game = load_game(["abc", "abd", "aef", "egh"], kind="hangman", max_misses=1)
    careful, greedy = simulate(game, ["most-wins", "fewest-misses"])
    assert (careful.opener, careful.failures, greedy.failures) == ("e", 2, 3)
    assert suggest(game, strategy="most-wins").suggestions[0].score == 0.5
