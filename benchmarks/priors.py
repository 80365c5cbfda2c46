"""The real game: what chances, used answers and familiar words gain, and what they take."""

import csv
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial

from benchmarks.measuring import Inputs, Row, duration
from solverlib import load_game, review, simulate, suggest
from solverlib.features.simulate.results import Result

_LATER_DAYS = 326
_OPENERS = ("adieu", "audio", "crane", "house", "fuzzy")
_ANSWERS = ("shred", "cigar", "mommy")


def run(inputs: Inputs) -> Iterator[Row]:
    """Times are the processor's. With `--reference`, also plays the real game's later days."""
    real, listed = load_game(used="past-answers", familiar=True), load_game()
    for name, game in (("the real game", real), ("listed answers", listed)):
        review(game, "cigar", ["cigar"])
        taps = [
            _seconds(partial(suggest, game, [(opener, game.feedback(opener, answer))]))
            for opener in _OPENERS
            for answer in _ANSWERS
        ]
        yield Row(f"Second guess, {name}", _spread(taps))
        games = [(answer, ["adieu", "storm", "chalk", answer]) for answer in _ANSWERS]
        reviews = [_seconds(partial(review, game, *each)) for each in games]
        yield Row(f"Review of four guesses, {name}", _spread(reviews))

    for name, used in (("listed answers", ()), ("the real game", "past-answers")):
        familiar, any_word = (
            simulate(load_game(used=used, familiar=is_familiar), "entropy", opener="slate")[0]
            for is_familiar in (True, False)
        )
        means = [each.weighted_mean or each.mean for each in (familiar, any_word)]
        yield Row(
            f"Familiar words only, from SLATE, {name}",
            f"mean {means[0]:.4f}",
            f"any legal word: {means[1]:.4f}",
            f"{means[0] - means[1]:+.4f}",
        )
    if inputs.reference:
        with (inputs.reference / "answers-by-date.csv").open(encoding="utf-8") as file:
            yield from _play_later_days([row["word"] for row in csv.DictReader(file)])


def _play_later_days(answers: list[str]) -> Iterator[Row]:
    """Only the earlier days count as used, as for a visitor who never updates the record."""
    earlier, later = answers[:-_LATER_DAYS], answers[-_LATER_DAYS:]
    real = load_game(used=earlier, familiar=True)
    for strategy, opener in (("entropy", None), ("entropy", "slate"), ("lookahead", "slate")):
        ours, closed = (
            simulate(game, strategy, opener=opener, secrets=later)[0]
            for game in (real, load_game())
        )
        yield Row(
            f"The last {len(later)} known days, `{strategy}`",
            _figures(ours),
            f"listed answers: {_figures(closed)}",
            f"{ours.mean - closed.mean:+.3f}",
        )


def _figures(result: Result) -> str:
    return f"{result.opener}, mean {result.mean:.3f}, worst {result.worst}, {result.failures} lost"


def _seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def _spread(times: list[float]) -> str:
    return f"median {duration(statistics.median(times))}, worst {duration(max(times))}"
