"""The best pairs of fixed openers, and the best partners of the visitor's word."""

from collections.abc import Sequence
from dataclasses import asdict

import pandas as pd
import streamlit as st

from solverlib import rank_pairs
from solverlib.dashboard.openers.contest import SAMPLE_PAIRS, pick_follow_up
from solverlib.dashboard.openers.lookup import ask_for_opener, show_sequence
from solverlib.dashboard.openers.ranking import show_figures
from solverlib.dashboard.openers.second_guesses import link_to_tree
from solverlib.dashboard.shell.jobs import leave_job, run_job
from solverlib.dashboard.shell.limits import job_sizes
from solverlib.dashboard.shell.text import literal
from solverlib.dashboard.widgets.downloads import download_csv
from solverlib.dashboard.widgets.game_picker import GameChoice
from solverlib.dashboard.widgets.scope import pick_sample
from solverlib.features.openers.known import quick_count
from solverlib.features.openers.pair_bits import why_no_pairs
from solverlib.features.openers.pairs import Pair
from solverlib.features.openers.ranking import LEADING
from solverlib.games.game import Game
from solverlib.strategies import Strategy
from solverlib.wording import plural

_PARTNERS = 10
_SLOTS = _ALL, _MINE = "pairs", "partners"


def leave_pairs() -> None:
    for slot in _SLOTS:
        leave_job(slot)


def show_pairs(choice: GameChoice) -> None:
    strategy = pick_follow_up(choice)
    if reason := why_no_pairs(choice.game):
        st.info(literal(reason))
        return
    game = pick_sample(choice.game, SAMPLE_PAIRS)
    upper = game.words.language.upper
    leading = min(quick_count(game, strategy), _PARTNERS if strategy.searches else LEADING)
    best, mine = st.columns(2, gap="small", border=True)
    with best:
        pairs = _ranked(choice, game, strategy, None, leading)
        if pairs:
            st.metric("Best pair", literal(upper(pairs[0].opener)))
            st.markdown(_about_best(pairs, strategy, upper(max(pairs, key=_bits).opener)))
            link_to_tree(choice, game, strategy, pairs[0].opener)
    with mine:
        typed = ask_for_opener(choice.game, "Type a word to find its partner, or a pair")
        if typed and " " in typed:
            leader = (pairs[0].opener, pairs[0].mean or 0) if pairs else None
            show_sequence(choice, game, strategy, typed, leader)
        elif typed and (
            partners := _ranked(choice, game, strategy, typed, min(leading, _PARTNERS))
        ):
            first = partners[0]
            st.markdown(
                f"After {literal(upper(typed))}, play **{literal(upper(first.opener.split()[1]))}**"
                f": {first.mean:.4f} guesses on average, the best of the {len(partners)} partners "
                "that add the most bits."
            )
            show_figures(_table(partners), "partners")
    if pairs:
        st.subheader("The leading pairs", anchor=False)
        st.caption("Both are played, whatever the first shows, unless it wins.")
        show_figures(table := _table(pairs), "pairs")
        download_csv("Download the table", table, "pairs.csv")


def _ranked(
    choice: GameChoice, game: Game, strategy: Strategy, first: str | None, leading: int
) -> list[Pair] | None:
    arguments = "--pairs", *filter(None, [first]), "--strategy", strategy.spec, "--leading", leading
    return run_job(
        ("pairs", game.key, strategy, first, leading),
        lambda progress: rank_pairs(
            game, first, strategy=strategy, leading=leading, progress=progress
        ),
        "Seeking partners" if first else "Seeking pairs",
        slot=_MINE if first else _ALL,
        sizes=job_sizes(game, searches=strategy.searches),
        command=choice.command("openers", *arguments),
    )


def _bits(pair: Pair) -> float:
    return pair.bits


def _about_best(pairs: Sequence[Pair], strategy: Strategy, most_telling: str) -> str:
    best, among = pairs[0], "all pairs"
    if best.leading_words:
        among = f"the pairs that hold one of the {best.leading_words:,} most telling words"
    losses = f" It loses {plural(best.failures, 'game')}." if best.failures else ""
    if any((each.mean or 0) < (best.mean or 0) for each in pairs):
        losses += " Those with a lower mean lose more games."
    return (
        f"It takes **{best.mean:.4f}** guesses on average with {literal(strategy.title)} playing "
        f"on, the best of the {len(pairs)} played out.{losses} Of {among}, "
        f"**{literal(most_telling)}** tells the most: {max(map(_bits, pairs)):.2f} bits."
    )


def _table(pairs: Sequence[Pair]) -> pd.DataFrame:
    table = pd.DataFrame(map(asdict, pairs)).drop(columns=["leading_words", "proven"])
    table.insert(0, "rank", range(1, len(pairs) + 1))
    return table
