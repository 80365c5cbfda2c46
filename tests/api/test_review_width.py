from solverlib import load_game, review


def test_a_review_searches_as_widely_as_the_list_allows():
    assert review(load_game("wordle-original"), "skill", ["salet", "skill"]).width == 64


def test_a_list_of_long_games_is_reviewed_against_entropy():
    words = [chr(0x4E00 + number) + "一一" for number in range(1, 31)]
    rated = review(load_game(words), words[2], words[:3])
    assert (rated.width, rated.par, rated.inaccuracy) == (None, 15.5, 0)
