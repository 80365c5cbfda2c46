import pytest

from solverlib import load_game, review
from solverlib.features.review import reviewing
from solverlib.features.review.best_play import affordable_width


def test_a_review_searches_as_widely_as_the_list_allows():
    assert review(load_game("wordle-original"), "skill", ["salet", "skill"]).width == 64


def test_a_list_of_long_games_is_reviewed_against_entropy():
    words = [chr(0x4E00 + number) + "一一" for number in range(1, 31)]
    rated = review(load_game(words), words[2], words[:3])
    assert (rated.width, rated.par, rated.inaccuracy) == (None, 15.5, 0)


def test_a_list_too_deep_to_search_is_reviewed_one_step_ahead(monkeypatch):
    assert affordable_width(load_game()) == 64
    assert affordable_width(load_game("hindi", length=3)) == 0
    monkeypatch.setattr(reviewing, "affordable_width", lambda game: 0)
    rated = review(load_game("wordle-original"), "skill", ["soare", "fuzzy", "skill"])
    assert (rated.par, rated.width) == (pytest.approx(8_020 / 2_315, abs=0.002), None)
    assert rated.par + rated.inaccuracy - rated.luck == pytest.approx(3)
