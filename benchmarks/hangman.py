"""Hangman on `webster`."""

from collections.abc import Iterator

from benchmarks.baselines import hangman_misses
from benchmarks.measuring import Inputs, Row, duration, expect, play, timed, versus
from solverlib import difficulty, load_game
from solverlib.games.loading import load_lengths


def run(inputs: Inputs) -> Iterator[Row]:
    """Rating a word takes its misses, its place in the order and its band."""
    game = load_game("webster", kind="hangman", length=6)
    plain, misses = timed(lambda: hangman_misses(game.words.answers), 3)
    ours, _ = timed(lambda: difficulty(game, cache=False).bands)
    expect("Rating", difficulty(game, cache=False).costs.sum(), misses)
    yield versus("Rate the 15,066 six-letter words", ours, "plain Python recursion", plain)

    seconds, bands = timed(lambda: difficulty(load_lengths("webster"), cache=False).bands, 2)
    yield Row(f"Load and rate all {len(bands):,} words, of every length", duration(seconds))

    play(game, "lookahead", 1, width=1)
    for width in (None, 5, 6):
        seconds, result = play(game, "lookahead", 1, width=width)
        job = f"`lookahead` on the 15,066, width {width or '4 (the default)'}"
        yield Row(
            job, f"{duration(seconds)}; {result.total:,} misses", f"`fewest-misses`: {misses:,}"
        )
