import pytest

from solverlib import InputError, NoSolutionError, load_game, simulate, suggest
from solverlib.games.loading import load_lengths
from tests.examples import SEVEN

GAME = load_game(SEVEN, kind="hangman")


def test_a_pattern_and_its_misses_are_moves():
    moves = GAME.moves_of("_ E e _", "T, n")
    assert moves == [("e", "bggb"), ("t", "bbbb"), ("n", "bbbb")]
    advice = suggest(GAME, moves)
    assert (advice.candidates, advice.left) == (("deed", "heel", "peep"), 4)
    assert (advice.suggestions[0].guess, advice.suggestions[0].hit_chance) == (
        "d",
        pytest.approx(1 / 3),
    )


def test_one_candidate_ends_the_game():
    advice = suggest(GAME, GAME.moves_of("_e_e"))
    assert (advice.solved, advice.candidates, advice.suggestions) == (True, ("mere",), ())


def test_a_revealed_letter_cannot_be_in_a_blank():
    with pytest.raises(NoSolutionError, match="'peep' would, but it has 'p' 2 times"):
        suggest(GAME, GAME.moves_of("pee_"))


def test_contradictions_are_named():
    with pytest.raises(InputError, match="can't be a miss as well"):
        GAME.moves_of("_ee_", "e")
    with pytest.raises(InputError, match="Tile 1 can't hold both 'd' and 'p'"):
        suggest(GAME, ["d:gbbg", "p:gbbg"])
    with pytest.raises(InputError, match="given twice"):
        suggest(GAME, ["d:gbbg", "d:bbbb"])


def test_the_last_miss_loses_even_if_it_leaves_one_candidate():
    (result,) = simulate(load_game(SEVEN, kind="hangman", max_misses=2))
    assert [word for word, lost in zip(SEVEN, result.failed, strict=True) if lost] == ["peep"]


def test_a_whole_list_is_the_sum_of_its_lengths():
    games = load_lengths([*SEVEN, "cat", "cot", "cut", "rhythm"])
    assert [game.words.length for game in games] == [3, 4, 6]
    (whole,) = simulate(games)
    assert (len(whole.answers), whole.total, whole.tree) == (11, 3 + 5 + 0, None)
