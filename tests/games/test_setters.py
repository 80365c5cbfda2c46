"""The learned setter, by simulation on words that it didn't learn from."""

import random
from collections import Counter

import pytest

from solverlib import InputError, load_game, simulate, suggest
from tests.examples import SEVEN

OPTIONS = {"kind": "hangman", "length": 6, "common": "all"}
UNIFORM = load_game("english", **OPTIONS)


def mean_misses(pool, seed):
    """The uniform and the learned model's, on 400 words, after learning from 30 others."""
    picks = random.Random(seed).sample(pool, 430)
    past, held_out = picks[:30], set(picks[30:])
    learned = load_game("english", past_words=past, **OPTIONS)
    results = [simulate(game, cache=False)[0] for game in (UNIFORM, learned)]
    return [each.costs[[word in held_out for word in each.answers]].mean() for each in results]


def avoiding_common_letters():
    """The tenth of the list whose letters are rarest."""
    words = UNIFORM.words.answers
    holders = Counter(letter for word in words for letter in set(word))
    by_rarity = sorted(words, key=lambda word: sum(map(holders.get, set(word))) / len(set(word)))
    return by_rarity[: len(words) // 10]


@pytest.mark.parametrize("seed", range(3))
def test_it_misses_less_against_a_setter_who_avoids_common_letters(seed):
    uniform, learned = mean_misses(avoiding_common_letters(), seed)
    assert learned < 0.8 * uniform


@pytest.mark.parametrize("seed", range(3))
def test_it_misses_about_the_same_against_a_uniform_setter(seed):
    uniform, learned = mean_misses(UNIFORM.words.answers, seed)
    assert learned == pytest.approx(uniform, rel=0.03)


def test_it_does_not_open_with_e_against_a_setter_of_four_odd_words():
    past = ["jugful", "rhythm", "syzygy", "zythum"]
    options = {"kind": "hangman", "length": 6}
    assert suggest(load_game("webster", **options)).suggestions[0].guess == "e"
    for picks in (past, past * 3):
        game = load_game("webster", past_words=picks, **options)
        assert suggest(game).suggestions[0].guess in "uy"


def test_common_and_rare_setters_weigh_in_opposite_ways():
    games = [load_game("english", setter=setter, **OPTIONS) for setter in ("common", "rare")]
    common, rare = (suggest(game).candidates for game in games)
    assert common.index("people") < 5
    assert rare.index("people") > len(rare) / 2


def test_a_list_without_frequencies_has_no_common_words():
    with pytest.raises(InputError, match="no frequencies"):
        load_game(SEVEN, kind="hangman", setter="common")
