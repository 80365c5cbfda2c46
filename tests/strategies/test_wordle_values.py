"""Figures that are published, or that another implementation gave."""

import pytest

from solverlib import NoSolutionError, load_game, simulate, suggest
from solverlib.features.suggest.guess_profile import examine


def play(strategy, opener=None, words="wordle-original", **rules):
    return simulate(load_game(words, **rules), strategy, opener=opener, cache=False)[0]


@pytest.mark.parametrize(
    ("strategy", "free", "salet", "hard"),
    [
        ("entropy", ("soare", 8020, 6), (7946, 6), (8152, 8)),
        ("expected-remaining", ("roate", 8058, 5), (7978, 6), (8200, 8)),
        ("minimax", ("raise", 8151, 5), (8061, 5), (8257, 8)),
        ("most-buckets", ("trace", 7944, 6), (7929, 6), (8146, 8)),
    ],
)
def test_one_step_totals(strategy, free, salet, hard):
    results = play(strategy), play(strategy, "salet"), play(strategy, "salet", mode="hard")
    assert results[0].opener == free[0]
    assert [(each.total, each.worst) for each in results] == [free[1:], salet, hard]


def test_only_candidates_are_played_from_the_last_allowed_guess():
    result = play("entropy", "salet", max_guesses=3)
    assert (result.total, result.failures) == (7986, 953)


def test_the_best_openers_by_entropy():
    best = suggest(load_game("wordle-original"), top=3).suggestions
    expected = [("soare", 5.8860), ("roate", 5.8828), ("raise", 5.8779)]
    assert [(each.guess, round(each.score, 4)) for each in best] == expected


def test_positional():
    game, result = load_game("wordle-original"), play("positional")
    assert (result.opener, result.total) == ("saine", 8912)
    assert result.distribution == {2: 58, 3: 779, 4: 964, 5: 481, 6: 33}
    assert result.tree.guesses("pause") == ["saine", "pluto", "pause"]
    assert result.tree.guesses("ulcer") == ["saine", "mohur", "blype", "ulcer"]
    games = result.moves("pause")[:1], result.moves("ulcer")[:1], result.moves("ulcer")[:2]
    assert [suggest(game, moves).remaining for moves in games] == [12, 187, 12]
    saine = examine(game, [], "saine")
    chances = saine.hit_chance, saine.two_hit_chance, saine.green_chance
    assert [round(chance * 2315) for chance in chances] == [2108, 1295, 1163]


@pytest.mark.parametrize(
    ("strategy", "figures"),
    [("letter-frequency", (8740, 8, 22)), ("letter-frequency-live", (8519, 8, 19))],
)
def test_letter_frequency(strategy, figures):
    result = play(strategy)
    assert (result.opener, result.total, result.worst, result.failures) == ("alert", *figures)


def test_random_follows_its_seed():
    game = load_game("wordle-original")
    draws = [suggest(game, ["slate:bybbb"], strategy="random", seed=seed) for seed in (1, 1, 2)]
    assert draws[0] == draws[1] != draws[2]
    assert all(each.is_candidate for each in draws[0].suggestions)


@pytest.mark.parametrize(
    ("words", "mode", "limit", "opener", "total"),
    [
        ("wordle-original", "normal", 6, "salet", 7920),
        ("wordle-original", "hard", 6, "salet", 8122),
        ("wordle-original", "hard", 5, "palet", 8206),
        ("wordle-original", "ultra", 6, "salet", 8125),
        ("wordle", "normal", 6, "tarse", 7883),
        ("wordle", "hard", 6, "salet", 8097),
    ],
)
def test_selbys_optima(words, mode, limit, opener, total):
    result = play("optimal", opener, words, mode=mode, max_guesses=limit)
    assert (result.total, result.failures, result.proven) == (total, 0, True)
    assert not result.opener_proven


def test_salet_has_no_tree_within_five_in_hard_mode():
    with pytest.raises(NoSolutionError, match="No tree from 'salet' wins every game within 5"):
        play("optimal", "salet", mode="hard", max_guesses=5)


def test_lookahead_finds_the_optimum_but_claims_no_proof():
    result = play("lookahead", "salet")
    assert (result.total, result.proven) == (7920, False)
