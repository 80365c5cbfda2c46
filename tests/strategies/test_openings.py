"""What any strategy takes: fixed openers, a pool of guesses and a name."""

import pytest

from solverlib import InputError, load_game, simulate, suggest
from solverlib.strategies import find_strategy, strategies_for
from tests import reference
from tests.examples import SEVEN, thinned

GAME = thinned(40, 100)
FIRST, SECOND, THIRD = GAME.words.answers[10:13]


@pytest.mark.parametrize(("opener", "total"), [("parse,clint", 8302), ("crane spilt", 8313)])
def test_selbys_totals_for_fixed_pairs(opener, total):
    guesses = load_game("wordle-original").guesses
    game = load_game(load_game("wordle").words.answers, guesses=guesses)
    (result,) = simulate(game, "optimal", opener=opener, cache=False)
    assert (result.total, result.opener) == (total, opener.replace(",", " "))
    assert (result.proven, result.opener_proven) == (True, False)


@pytest.mark.parametrize("name", strategies_for(GAME))
def test_a_sequence_is_played_in_full_unless_it_wins(name):
    sequence = [FIRST, SECOND, THIRD]
    (result,) = simulate(GAME, f"{name}(opener={' '.join(sequence)})", cache=False)
    for answer in result.answers:
        moves = result.moves(answer)
        due = sequence[: sequence.index(answer) + 1] if answer in sequence else sequence
        assert [move.guess for move in moves[:3]] == due and moves[-1].guess == answer
    moves = result.moves(result.answers[0])
    for turn, move in enumerate(moves):
        advice = suggest(GAME, moves[:turn], strategy=result.spec)
        assert advice.suggestions[0].guess == move.guess


def test_hard_mode_ends_a_sequence_where_it_is_illegal():
    (result,) = simulate(thinned(40, 100, mode="hard"), opener=[FIRST, SECOND], cache=False)
    for first, second, *_ in (result.moves(each) for each in result.answers if each != FIRST):
        assert (second.guess == SECOND) == reference.is_legal(SECOND, *first, "hard")


def test_hangman_and_nerdle_have_sequences_too():
    (result,) = simulate(load_game(SEVEN, kind="hangman"), opener="s,e", cache=False)
    assert [move.guess for move in result.moves("deed")][:2] == ["s", "e"]
    assert [move.guess for move in result.moves("star")] == ["s"]
    nerdle = load_game(kind="nerdle", length=5)
    assert simulate(nerdle, "entropy", opener="1 + 1 = 2")[0].opener == "1+1=2"
    assert simulate(nerdle, "entropy", opener="1+1=2,9-3=6")[0].opener == "1+1=2 9-3=6"


@pytest.mark.parametrize(
    ("opener", "cause"),
    [(" ", "is blank"), (f"{FIRST} {FIRST}", "given twice"), (f"{FIRST} zzzzz", "not among")],
)
def test_a_bad_opener_is_named(opener, cause):
    with pytest.raises(InputError, match=cause):
        simulate(GAME, opener=opener)


@pytest.mark.parametrize(
    ("pool", "rule"), [("candidates", "candidates_only"), ("familiar", "familiar")]
)
def test_a_pool_of_guesses_is_the_games_rule_for_one_contender(pool, rule):
    ruled = thinned(40, 100, **{rule: True})
    own, proven = simulate(GAME, [f"entropy(guesses={pool})", f"optimal(guesses={pool})"])
    assert own.costs.tolist() == simulate(ruled, "entropy")[0].costs.tolist()
    assert own.game == GAME and not proven.proven
    assert simulate(ruled, "entropy(guesses=all)")[0].total == simulate(GAME, "entropy")[0].total
    assert suggest(GAME, strategy=own.spec).suggestions[0].guess == own.opener


def test_a_name_is_a_label_and_no_part_of_the_spec():
    strategy = find_strategy(GAME, "renyi(name=My idea, order=3)")
    assert (strategy.title, strategy.spec) == ("My idea", "renyi(order=3)")
    assert find_strategy(GAME, strategy.named_spec) == strategy
