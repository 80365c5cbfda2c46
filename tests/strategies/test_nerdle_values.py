"""Figures that are published, or that another implementation gave."""

import pytest

from solverlib import load_game, simulate
from solverlib.features.suggest.guess_profile import examine


@pytest.mark.parametrize(
    ("opener", "buckets", "remaining"),
    [("52-34=18", 1703, 33.05), ("10-5+3=8", 1100, 78.48), ("11+11=22", 415, 319.14)],
)
def test_openers_without_commutative_wins(opener, buckets, remaining):
    profile = examine(load_game(kind="nerdle", commutative=False), [], opener)
    assert (len(profile.buckets), round(profile.expected_remaining, 2)) == (buckets, remaining)


def test_commutative_wins_merge_buckets():
    assert len(examine(load_game(kind="nerdle"), [], "10-5+3=8").buckets) == 1098


@pytest.mark.parametrize("commutative", [False, True])
@pytest.mark.parametrize(
    ("strategy", "length", "opener", "limit", "totals", "worst"),
    [
        ("expected-remaining", 8, "52-34=18", 6, (53619, 52501), 5),
        ("optimal", 8, "52-34=18", 6, (53540, 52247), None),
        ("optimal", 8, "54-36=18", 4, (53512, 52226), 4),
        ("optimal", 5, None, 6, (374, 367), None),
        ("optimal", 6, None, 6, (544, 525), None),
    ],
)
def test_totals(strategy, length, opener, limit, totals, worst, commutative):
    game = load_game(kind="nerdle", length=length, max_guesses=limit, commutative=commutative)
    (result,) = simulate(game, strategy, opener=opener, cache=False)
    assert (result.total, result.failures) == (totals[commutative], 0)
    assert worst in (None, result.worst)
