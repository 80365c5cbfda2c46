import math
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given

from solverlib import InputError, load_game, rank_openers, rank_pairs, simulate
from solverlib.features.openers import pair_bits
from tests.examples import examples, random_game, random_nerdle, randoms, rule_of, thinned

GAME = thinned(25, 100)


def plain_bits(game, *guesses):
    rule, answers = rule_of(game), game.words.answers
    seen = Counter(tuple(rule(guess, answer) for guess in guesses) for answer in answers)
    sizes = [size for key, size in seen.items() if "g" * game.words.length not in key]
    return math.log2(len(answers)) - sum(c * math.log2(c) for c in sizes) / len(answers)


@examples(8)
@given(randoms)
def test_the_best_pairs_are_those_of_trying_all(rng):
    game = random_nerdle(rng, 40, 5) if rng.random() < 0.2 else random_game(rng, 45, 10, 5)
    every = sorted(
        (plain_bits(game, *pair) for pair in combinations(game.guesses, 2)), reverse=True
    )
    found = rank_pairs(game, top=12, leading=0, cache=False)
    assert [each.bits for each in found] == pytest.approx(every[:12])
    assert all(plain_bits(game, *each.opener.split()) == pytest.approx(each.bits) for each in found)


def test_soares_best_partner_is_clint():
    (best,) = rank_pairs(load_game("wordle-original"), "SOARE", top=1, leading=0)
    assert (best.opener, round(best.bits, 2), best.total) == ("soare clint", 9.63, None)


def test_the_leading_pairs_are_ranked_by_whole_games_as_given_sequences_are():
    pairs = rank_pairs(GAME, leading=6)
    totals = [simulate(GAME, opener=each.opener, cache=False)[0].total for each in pairs]
    assert [each.total for each in pairs] == totals == sorted(totals)
    given = rank_openers(GAME, [pairs[0].opener.replace(" ", ","), GAME.guesses[0]])
    assert {each.opener: each.total for each in given}[pairs[0].opener] == totals[0]


def test_a_search_that_is_cut_short_says_so(monkeypatch):
    monkeypatch.setattr(pair_bits, "_MOST_WORK", 1)
    game = load_game("english", length=3)
    assert rank_pairs(game, leading=0)[0].leading_words == 1
    assert rank_pairs(game, leading=0, exhaustive=True)[0].leading_words is None


def test_hard_mode_has_no_pairs():
    with pytest.raises(InputError, match="depends on the feedback"):
        rank_pairs(thinned(25, mode="hard"))
