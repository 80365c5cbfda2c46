"""Four boards on the original Wordle lists, beside Doddle's `--simul=4`."""

from collections.abc import Iterator

from benchmarks.measuring import Inputs, Row, doddle_seconds, duration, play, versus
from solverlib import load_game
from solverlib.features.simulate.differences import difference
from solverlib.features.simulate.results import Result

GAMES = 2_000


def run(inputs: Inputs) -> Iterator[Row]:
    """The same seeded games for each strategy."""
    game = load_game("wordle-original", boards=4)
    seconds, summed = play(game, "entropy", 2, opener="salet", games=GAMES, workers=1)
    job, pace = "A game with `entropy` from SALET, one core", f", {GAMES / seconds:.0f} a second"
    if inputs.doddle:
        yield versus(job, seconds / GAMES, "Doddle", doddle_seconds(inputs.doddle, 4), pace)
    else:
        yield Row(job, duration(seconds / GAMES) + pace)
    yield Row(f"{GAMES:,} games with `entropy` from SALET", _outcome(summed))

    play(game, "lookahead", 1, games=10)
    seconds, searched = play(game, "lookahead", 1, games=GAMES)
    gain = difference(summed, searched)
    yield Row(
        f"{GAMES:,} games with `lookahead`, which opens with {(searched.opener or '').upper()}",
        f"{_outcome(searched)}; {duration(seconds)}",
        f"{gain.mean:.3f} ± {gain.high - gain.mean:.3f} fewer than `entropy`",
    )


def _outcome(result: Result) -> str:
    assert result.interval
    return f"{result.mean:.3f} ± {result.interval[1] - result.mean:.3f}, {result.failures} lost"
