"""The visitor's own opener: its rank, and what it costs against the best."""

import pandas as pd
import streamlit as st

from solverlib.dashboard.openers.contest import Contest
from solverlib.dashboard.openers.ranking import OpenerTable
from solverlib.dashboard.shell.fields import Text
from solverlib.dashboard.shell.text import literal, showing_errors
from solverlib.features.openers.known import full_table
from solverlib.features.openers.tables import WHOLE_GAME_FIGURES, standing
from solverlib.features.simulate.results import Result
from solverlib.games.game import Game

_OPENER = Text("opener", max_length=60)


def ask_for_opener(game: Game) -> str | None:
    """The opener that the visitor typed, spelt as shown; None if there is no legal one."""
    typed = _OPENER.text_input("My opener", placeholder="Type yours to see its rank").strip()
    with showing_errors():
        return game.spell(game.guesses[game.opener_row(typed)]) if typed else None
    return None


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
    field = f"all {among:,}" if among == len(table) else f"the {among:,} played out"
    verdict = "None of them does better."
    if rank > 1 and extra <= 0:
        verdict = f"It loses more games than {literal(upper(ranking.leader))}."
    elif extra:
        games = len(contest.game.answers)
        verdict = (
            f"Against {literal(upper(ranking.leader))} it costs {extra / games:.4f} more a game, "
            f"or one guess in {games / extra:,.{0 if games > 10 * extra else 1}f} games."
        )
    st.markdown(
        f"{name} is **number {rank:,}** of {field}, with {entry['mean']:.4f} guesses on average. "
        f"{verdict}"
    )
    st.caption(one_step)


def _ready_made_rank(contest: Contest, opener: str) -> str:
    full = full_table(contest.choice.game)
    if full is None:
        return ""
    rank = full.rank_of(full.game.opener_row(opener))
    return (
        f" In the ready-made table of all, where {full.strategy} plays on, it is number {rank:,}."
    )
