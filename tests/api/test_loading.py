import pickle

import pytest

from solverlib import InputError, load_game
from tests.examples import ATCH


@pytest.mark.parametrize(
    ("options", "sizes"),
    [
        ({}, (5, 2309, 14855)),
        ({"words": "wordle-original"}, (5, 2315, 12972)),
        ({"words": "english", "length": 6, "common": 100}, (6, 100, 7352)),
        ({"kind": "hangman"}, (5, 2500, 4667)),
        ({"kind": "nerdle"}, (8, 17723, 17723)),
        ({"words": ATCH}, (5, 7, 7)),
        ({"words": ["words", "Lists", "cat"]}, (5, 2, 2)),
        ({"words": ATCH, "guesses": "wordle"}, (5, 7, 14855)),
    ],
)
def test_sources_and_defaults(options, sizes):
    words = load_game(**options).words
    assert (words.length, len(words.answers), len(words.guesses)) == sizes


def test_a_file_by_path_or_by_text(tmp_path):
    (path := tmp_path / "mine.txt").write_text("\n".join(ATCH).upper())
    assert load_game(path) == load_game(str(path)) == load_game(ATCH)


def test_past_words_may_be_one_text():
    assert load_game(ATCH, kind="hangman", past_words="Catch hatch").past_words == tuple(ATCH[1:3])


def test_a_game_travels_without_its_tables():
    game = load_game(mode="hard")
    packed = pickle.dumps(game)
    assert len(packed) < game.space.table.nbytes
    assert pickle.loads(packed) == game != load_game()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"kind": "chess"}, "wordle, nerdle or hangman"),
        ({"words": "klingon"}, "neither a file nor a built-in list"),
        ({"words": []}, "is empty"),
        ({"length": 6}, "no words of length 6"),
        ({"words": "webster", "length": 16}, "2 to 15 tiles"),
        ({"language": "fr"}, "in the language en"),
        ({"mode": "easy"}, "normal, hard or ultra"),
        ({"max_guesses": 0}, "limit of guesses"),
        ({"words": ATCH, "weighted": True}, "no frequencies"),
        ({"words": ATCH, "common": 3}, "no frequencies"),
        ({"kind": "nerdle", "words": "wordle"}, "takes no list"),
        ({"kind": "hangman", "setter": "sly"}, "setter must be one of"),
    ],
)
def test_bad_input_names_its_cause(options, cause):
    with pytest.raises(InputError, match=cause):
        load_game(**options)
