"""Who wins a simulation, said no more surely than the games allow. In Markdown."""

from collections.abc import Sequence

import streamlit as st

from solverlib.dashboard.shell.text import literal
from solverlib.dashboard.simulate.options import Options
from solverlib.dashboard.simulate.wording import (
    about_sample,
    about_stopped,
    mean_of,
    named,
    played_noun,
)
from solverlib.features.simulate.differences import Difference, difference, loses_by_chance
from solverlib.features.simulate.results import Result
from solverlib.games.figures import better_first
from solverlib.wording import plural

_ABOUT_INTERVALS = (
    "Differences are exact for this list. An interval is where one would lie, 19 times in 20, on "
    "a similar list. Fewer lost games come first, and then the lower mean."
)
_ABOUT_SAMPLES = (
    "An interval holds the figure for all possible games, 19 times in 20. A difference is taken "
    "game by game, so it can be sure even where two means' own intervals overlap. Fewer lost games "
    "come first, and then the lower mean."
)


def show_verdict(results: Sequence[Result], options: Options, *, is_final: bool) -> None:
    about = _ABOUT_SAMPLES if options.games else _ABOUT_INTERVALS
    st.markdown(verdict(results, is_final=is_final), help=about if results[1:] else None)
    if options.games:
        st.caption(about_sample(results, options))
    for each in results:
        if each.stopped:
            st.markdown(about_stopped(each))
        # The standings have the range. Here it is said only if it could change the order.
        if each.seed_means and _near_seeds(each, results):
            st.caption(about_seeds(each, results))
    if options.secrets:
        st.caption(
            f"The secrets come from {literal(options.secrets.title)}. Where none of its own "
            "answers fits, a strategy falls back on the legal guesses. A secret that is not among "
            "those either is lost."
        )


def verdict(results: Sequence[Result], *, is_final: bool = True) -> str:
    """The best against the next; and against the lowest mean, if that is another's."""
    best, *others = sorted(results, key=better_first)
    sentences = [_headline(best, others, is_final)]
    if others and best.interval and loses_by_chance(others[0], best):
        sentences.append("On a sample, so small a difference in lost games may be chance.")
    quickest = min(results, key=lambda each: each.mean)
    if others and quickest.mean < min(best.mean, others[0].mean):
        sentences.append(
            f"{named(quickest)} has the lowest mean, {quickest.mean:.3f}, with {_losses(quickest)}."
        )
    if others and best.weighted_mean is not None:
        ahead = min(results, key=lambda result: result.weighted_mean or 0)
        sentences.append(f"By weighted mean {named(ahead)} leads, at {ahead.weighted_mean:.3f}.")
    return " ".join(sentences)


def about_seeds(result: Result, results: Sequence[Result]) -> str:
    """How much a contender's mean depends on its seed, and whom it could change places with."""
    means, close = result.seed_means, _near_seeds(result, results)
    return (
        f"{named(result)} runs from {min(means):.2f} to {max(means):.2f} over {len(means)} seeds, "
        f"and averages {sum(means) / len(means):.2f}. Its middle seed is shown."
        + f" Its place against {' and '.join(map(named, close))} depends on the seed."
        * bool(close)
    )


def _near_seeds(result: Result, results: Sequence[Result]) -> list[Result]:
    means = result.seed_means
    return [
        each for each in results if each is not result and min(means) <= each.mean <= max(means)
    ]


def duel_summary(first: Result, second: Result) -> str:
    """On how many answers each does better, and whether that amounts to anything."""
    wins, losses = int((first.costs < second.costs).sum()), int((first.costs > second.costs).sum())
    ahead, behind = sorted((first, second), key=lambda each: each.mean)
    gap, fewer = difference(behind, ahead), plural(wins, played_noun(first))
    return (
        f"{named(first)} needs fewer {first.game.cost_noun.many} on {fewer}, "
        f"and {named(second)} on {losses:,}. They tie on {len(first.costs) - wins - losses:,}. "
        f"{named(behind)} is {_amount(gap)} a game behind ({_interval(gap)})"
        f"{', which is too close to call' * gap.is_too_close}."
    )


def _headline(best: Result, others: Sequence[Result], is_final: bool) -> str:
    costs = best.game.cost_noun
    record = f"{mean_of(best)} {costs.many} a game over {plural(len(best.costs), 'game')}"
    if not others:
        return f"{named(best)} takes {record}, with {_losses(best)}."
    if equals := [each for each in others if better_first(each) == better_first(best)]:
        return f"{' and '.join(map(named, [best, *equals]))} tie, at {record}."
    rival, gap = others[0], difference(others[0], best)
    more = rival.total - best.total
    margin = (
        f"{_amount(gap)} a game {'behind' if more >= 0 else 'ahead'} "
        f"({costs.count(abs(more))} in all; {_interval(gap)})"
    )
    if gap.is_too_close and rival.failures == best.failures:
        lost = f"Each loses {best.failures:,}" if best.failures else "Neither loses a game"
        return (
            f"{named(best)} and {named(rival)} are **too close to call**. {named(best)} takes "
            f"{record}, and {named(rival)} is {margin}. {lost}."
        )
    if gap.is_too_close or more < 0:
        closeness = ", which is **too close to call**" * gap.is_too_close
        return (
            f"{named(best)} loses the fewest games: {best.failures:,}, against {rival.failures:,} "
            f"for {named(rival)}. It takes {record}, and {named(rival)} is {margin}{closeness}."
        )
    return (
        f"{named(best)} {'wins' if is_final else 'leads so far'}: {record}, with {_losses(best)}. "
        f"Next is {named(rival)}, {margin}, with {_losses(rival)}."
    )


def _amount(gap: Difference) -> str:
    """With enough digits that a difference never reads as none."""
    size = abs(gap.mean)
    return next((text for n in range(3, 8) if float(text := f"{size:.{n}f}")), "0")


def _interval(gap: Difference) -> str:
    low, high = (gap.low, gap.high) if gap.mean >= 0 else (-gap.high, -gap.low)
    return f"interval {low:z.3f} to {high:z.3f}"


def _losses(result: Result) -> str:
    return f"{result.failures:,} lost" if result.failures else "none lost"
