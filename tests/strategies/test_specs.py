"""Strategies are values, and a spec is their one text form."""

from dataclasses import dataclass, replace

import pytest

from solverlib import Contender, InputError, load_game, simulate, suggest
from solverlib.strategies import find_strategy, strategies_for
from solverlib.strategies.heuristics import RandomCandidate
from solverlib.strategies.registry import is_built_in
from tests.examples import thinned

GAME = thinned(4, 20)


def test_one_call_compares_two_widths(home):
    specs = ["lookahead(width=1)", "lookahead(width=16)"]
    narrow, wide = simulate(GAME, specs)
    assert [(each.label, each.spec) for each in (narrow, wide)] == [(s, s) for s in specs]
    assert (narrow.strategy, wide.strategy) == ("lookahead", "lookahead")
    alone = [simulate(GAME, "lookahead", width=width, cache=False)[0].total for width in (1, 16)]
    assert [narrow.total, wide.total] == alone
    assert wide.total < narrow.total


def test_a_calls_arguments_fill_in_what_a_spec_leaves_out():
    wanted = ["lookahead(width=1)", "lookahead", "random", Contender("entropy", "aback")]
    opener = GAME.guesses[9]
    results = simulate(GAME, wanted, width=2, seed=5, opener=opener)
    assert [each.spec for each in results] == [
        f"lookahead(width=1,opener={opener})",
        f"lookahead(width=2,opener={opener})",
        f"random(seed=5,opener={opener})",
        "entropy(opener=aback)",
    ]
    assert results[1].label == f"lookahead from {opener}"


def test_a_spec_reads_back_as_the_same_value():
    nerdle = load_game(kind="nerdle", length=5)
    strategy = find_strategy(nerdle, " lookahead ( opener = 1+2=3 , width=08 ) ")
    assert strategy.spec == "lookahead(width=8,opener=1+2=3)"
    assert find_strategy(nerdle, strategy.spec) == strategy
    assert suggest(nerdle, strategy=strategy.spec).suggestions[0].guess == "1+2=3"
    assert all(find_strategy(GAME, each.spec) == each for each in strategies_for(GAME).values())


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("lookahead(width=8", "as in lookahead"),
        ("lookahead(8)", "no value for '8'"),
        ("lookahead(width=1,width=2)", "gives width twice"),
        ("lookahead(width=0)", "width must be from 1"),
        ("lookahead(width=1.5)", "width must be from 1"),
        ("lookahead(self=1)", "no parameter 'self'"),
        ("optimal(width=8)", "no parameter 'width'. It takes: .*opener"),
        ("random(seed=-1)", "seed must be zero or more"),
        ("entropy(opener=zzzzz)", "not among the guesses"),
    ],
)
def test_a_bad_spec_names_its_fault(spec, message):
    with pytest.raises(InputError, match=message):
        simulate(GAME, spec)


def test_a_subclass_is_neither_stored_nor_found_under_a_built_in_name(home):
    @dataclass(frozen=True)
    class Last(RandomCandidate):
        def choose(self, position, run):
            return int(position.candidates[-1])

    built_in = find_strategy(GAME, "random")
    own = Last(built_in.name, built_in.explanation, built_in.origin, built_in.score_name)
    openers = [simulate(GAME, each)[0].opener for each in (own, built_in, own)]
    assert openers[0] == openers[2] == GAME.words.answers[-1] != openers[1]
    assert is_built_in(built_in.with_settings(seed=3))
    assert not is_built_in(replace(find_strategy(GAME, "entropy"), keys=(1,)))
