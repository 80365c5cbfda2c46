"""The visitor's own opener: its rank, and what it costs against the best."""

import pandas as pd
import streamlit as st

from solverlib import simulate
from solverlib.dashboard.openers.contest import Contest
from solverlib.dashboard.openers.ranking import OpenerTable
from solverlib.dashboard.openers.second_guesses import link_to_tree
from solverlib.dashboard.shell.fields import Text
from solverlib.dashboard.shell.jobs import run_job
from solverlib.dashboard.shell.limits import job_sizes
from solverlib.dashboard.shell.text import literal, showing_errors
from solverlib.dashboard.widgets.game_picker import GameChoice
from solverlib.features.openers.known import full_table
from solverlib.features.openers.tables import WHOLE_GAME_FIGURES, standing
from solverlib.features.simulate.results import Result
from solverlib.games.game import Game
from solverlib.strategies import Strategy, spell_openers
from solverlib.wording import plural

_OPENER = Text("opener", max_length=60)


def ask_for_opener(game: Game, hint: str) -> str | None:
    """What the visitor typed, spelt as shown and parted by spaces; None if it is not legal."""
    typed = _OPENER.text_input("My opener", placeholder=hint).strip()
    with showing_errors():
        return spell_openers(game, typed) if typed else None
    return None


def show_sequence(
    choice: GameChoice,
    game: Game,
    strategy: Strategy,
    sequence: str,
    leader: tuple[str, float] | None,
) -> None:
    """Play out the visitor's fixed openers, and hold them against the leader and its mean."""
    player, upper = strategy.with_settings(opener=sequence), game.words.language.upper
    result = run_job(
        ("tree", game.key, player),
        lambda progress: simulate(game, player, progress=progress)[0],
        "Playing your openers",
        sizes=job_sizes(game, searches=player.searches),
        command=choice.command("simulate", "--strategy", player.spec),
    )
    if result is None:
        return
    lost = f"loses {plural(result.failures, 'game')}" if result.failures else "wins every game"
    text = f"**{literal(upper(sequence))}** takes **{result.mean:.4f}** on average, and {lost}."
    if leader and leader[0] != sequence:
        gap = result.mean - leader[1]
        more = "more" if gap >= 0 else "fewer"
        text += f" That is {abs(gap):.4f} {more} a game than {literal(upper(leader[0]))}."
    st.markdown(text)
    link_to_tree(choice, game, strategy, sequence)


def look_up(ranking: OpenerTable, opener: str, result: Result | None) -> pd.Series:
    """An opener's row. Whole games that the table lacks come from its own tree, if that is done."""
    entry = ranking.table[ranking.table["opener"] == opener].iloc[0].dropna().to_dict()
    if "total" not in entry and result and not result.stopped:
        entry |= {name: getattr(result, name) for name in WHOLE_GAME_FIGURES}
    return pd.Series(entry)


def show_entry(contest: Contest, ranking: OpenerTable, entry: pd.Series) -> None:
    """The verdict on an opener, as far as it is known."""
    table, upper = ranking.table, contest.game.words.language.upper
    name = f"**{literal(upper(entry['opener']))}**"
    by_bits = 1 + int((table["entropy"] > entry["entropy"]).sum())
    one_step = (
        f"By bits it is number {by_bits:,} of all {len(table):,}: it tells {entry['entropy']:.3f}, "
        f"and leaves {entry['expected_remaining']:,.1f} answers on average."
    )
    one_step += _ready_made_rank(contest, entry["opener"]) if ranking.played < len(table) else ""
    if not ranking.played or "total" not in entry:
        st.markdown(f"{name} has no rank here by whole games yet. {one_step}")
        return
    rank, among, extra = standing(table, entry)
    place = f"is **number {rank:,}** of all {among:,}"
    if ranking.played < len(table):
        leading = f"the {plural(ranking.played, 'leading opener')}"
        place = f"is **number {rank:,}** of {leading}"
        if among > ranking.played:
            # Thousands that were not played out may lie between, so it has no place of its own.
            beaten = f"does as well as {among - rank:,}" if rank < among else "does worse than all"
            place = f"is not among {leading} by bits, and {beaten} of them"
    verdict = "None of them does better."
    if rank > 1 and extra <= 0:
        verdict = f"It loses more games than {literal(upper(ranking.leader))}."
    elif extra:
        games = len(contest.game.answers)
        verdict = (
            f"Against {literal(upper(ranking.leader))} it costs {extra / games:.4f} more a game, "
            f"or one guess in {games / extra:,.{0 if games > 10 * extra else 1}f} games."
        )
    st.markdown(f"{name} {place}, with {entry['mean']:.4f} guesses on average. {verdict}")
    st.caption(one_step)


def _ready_made_rank(contest: Contest, opener: str) -> str:
    full = full_table(contest.choice.game)
    if full is None:
        return ""
    rank = full.rank_of(full.game.opener_row(opener))
    return (
        f" In the ready-made table of all, where {full.strategy} plays on, it is number {rank:,}."
    )
