"""Large lists."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.baselines import bincount_entropies, broadcast_matrix
from benchmarks.measuring import Inputs, Row, alone, duration, play, timed, versus
from solverlib import load_game, suggest
from solverlib.games.game import Game
from solverlib.words import WordList

_SAMPLE = 1000


def run(inputs: Inputs) -> Iterator[Row]:
    """On the reference Polish list, or else on the built-in one."""
    source = inputs.reference / "polish-28618.txt" if inputs.reference else None
    game = _polish(source)
    count, tiles = len(game.answers), game.words.tiles
    play(load_game("wordle"), "entropy", 1)  # Compiling would count towards the memory.

    plain = timed(lambda: bincount_entropies(broadcast_matrix(tiles[:_SAMPLE], tiles)), 2)[0]
    seconds, memory = alone(_rank, game, True)
    baseline = f"NumPy, from {_SAMPLE:,} guesses"
    yield versus(f"Rank {count:,} by {count:,}", seconds, baseline, plain * count / _SAMPLE, memory)

    (seconds, won), memory = alone(_share_won, game, "entropy")
    rival = f"`letter-frequency` wins {_share_won(game, 'letter-frequency')[1]:.1%}"
    yield Row(
        "Play all of those with entropy", f"{duration(seconds)}{memory}; wins {won:.2%}", rival
    )

    twelve = load_game("webster", length=12)
    long, short = (timed(partial(suggest, each, workers=1), 3)[0] for each in (twelve, game))
    per_pair = long / twelve.pairs / (short / game.pairs)
    job = f"Rank {len(twelve.answers):,} twelve-letter words, one core"
    yield Row(job, duration(long), f"a pair costs {per_pair:.1f} times one of five letters")

    larger = _ten_times(game)
    exact, exact_memory = alone(_rank, larger, True)
    seconds, memory = alone(_rank, larger, False)
    job = f"Rank {len(larger.answers):,} made-up words, with the labelled shortlist"
    yield versus(job, seconds, f"exactly{exact_memory}", exact, memory)


def _polish(source: Path | None) -> Game:
    return load_game(source) if source else load_game("polish", common="all")


def _ten_times(game: Game) -> Game:
    """Words made by joining one word's start to another's end."""
    words, draws = game.words.answers, np.random.default_rng(0)
    made = set(words)
    while len(made) < 10 * len(words):
        pairs = draws.integers(len(words), size=(10 * len(words) - len(made), 2))
        made.update(words[first][:3] + words[second][3:] for first, second in pairs)
    return load_game(WordList.of(made))


def _rank(game: Game, exact: bool) -> float:
    repeats = 3 if len(game.answers) < 100_000 else 1
    suggest(game, ["lampa:ybbbb"])
    return timed(lambda: suggest(game, exact=exact), repeats)[0]


def _share_won(game: Game, strategy: str) -> tuple[float, float]:
    seconds, result = play(game, strategy, 1)
    return seconds, 1 - result.failures / len(result.answers)
