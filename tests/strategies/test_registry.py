"""What holds for every strategy."""

import random

import pytest

from solverlib import CancelledError, InputError, Progress, load_game, simulate, suggest
from solverlib.strategies import strategies_for
from solverlib.words import WordList
from tests import reference
from tests.examples import ATCH, random_nerdle, rule_of, thinned


def with_frequencies(words):
    frequencies = {word: 3.0 ** (place % 11) for place, word in enumerate(words)}
    return WordList.of(words, frequencies=frequencies)


WORDS = [*thinned(60).words.answers, *ATCH[:5]]
LISTED = WordList.of(WORDS, load_game("wordle-original").guesses[::150])
GAMES = {
    "normal": load_game(LISTED),
    "hard": load_game(LISTED, mode="hard"),
    "ultra": load_game(LISTED, mode="ultra"),
    "candidates only": load_game(LISTED, candidates_only=True),
    "tight limit": load_game(LISTED, max_guesses=2),
    "weighted": load_game(with_frequencies(WORDS), weighted=True),
    "nerdle": random_nerdle(random.Random(3), 60),
    "hard nerdle": random_nerdle(random.Random(4), 60, mode="hard"),
    "hangman": load_game(WordList.of(WORDS), kind="hangman", max_misses=2),
    "hangman's setter": load_game(with_frequencies(WORDS), kind="hangman", setter="common"),
}
PAIRS = [
    (rules, name)
    for rules, game in GAMES.items()
    for name in strategies_for(game)
    if (rules, name) != ("tight limit", "optimal")
]
KINDS = [pair for pair in PAIRS if pair[0] in ("normal", "nerdle", "hangman")]


def choices(result):
    """The tree's guess in each of its positions."""
    found = {}
    for answer in result.answers:
        moves = result.moves(answer)
        for turn, move in enumerate(moves):
            assert found.setdefault(tuple(moves[:turn]), move.guess) == move.guess
    return found


@pytest.mark.parametrize(("rules", "name"), PAIRS)
def test_the_tree_plays_what_suggest_ranks_first(rules, name):
    game = GAMES[rules]
    (result,) = simulate(game, name, cache=False, workers=1)
    played = choices(result)
    advised = {moves: suggest(game, moves, strategy=name, top=3, workers=1) for moves in played}
    assert played == {moves: advice.suggestions[0].guess for moves, advice in advised.items()}


@pytest.mark.parametrize(("rules", "name"), PAIRS)
def test_games_are_legal_and_the_same_on_two_workers(rules, name):
    game = GAMES[rules]
    one, two = (simulate(game, name, cache=False, workers=workers)[0] for workers in (1, 2))
    assert choices(one) == choices(two)
    assert one.answers == game.words.answers
    for answer in one.answers if game.kind != "hangman" else ():
        moves = one.moves(answer)
        assert reference.is_win(rule_of(game)(moves[-1].guess, answer))
        for turn, (guess, _) in enumerate(moves):
            rules = game.mode, rule_of(game)
            assert all(reference.is_legal(guess, *move, *rules) for move in moves[:turn])


@pytest.mark.parametrize(("rules", "name"), KINDS)
def test_cancel(rules, name):
    progress = Progress()
    progress.cancel()
    with pytest.raises(CancelledError):
        simulate(GAMES[rules], name, cache=False, progress=progress)


@pytest.mark.parametrize(("rules", "name"), KINDS)
def test_a_forced_opener_is_played_and_watching_changes_nothing(rules, name):
    game, progress = GAMES[rules], Progress()
    opener = game.guesses[5]
    (watched,) = simulate(game, name, opener=opener, cache=False, progress=progress)
    assert choices(watched) == choices(simulate(game, name, opener=opener, cache=False)[0])
    assert (watched.opener, progress.fraction) == (opener, 1)
    assert suggest(game, strategy=name, opener=opener).suggestions[0].guess == opener


def test_each_explains_itself_and_names_its_origin():
    for rules, name in KINDS:
        strategy = strategies_for(GAMES[rules])[name]
        assert strategy.explanation.endswith(".")
        assert strategy.origin and strategy.score_name


def test_the_defaults():
    defaults = [GAMES[rules].default_strategy for rules in ("normal", "nerdle", "hangman")]
    assert defaults == ["entropy", "lookahead", "fewest-misses"]


def test_an_unknown_strategy_names_the_known():
    with pytest.raises(InputError, match=r"Hangman has no strategy 'minimax'.*most-wins"):
        suggest(GAMES["hangman"], strategy="minimax")
