"""What to play after an opener, for each feedback."""

from weakref import WeakKeyDictionary

import pandas as pd
import streamlit as st

from solverlib.analysis.branches import second_guesses
from solverlib.analysis.results import Result
from solverlib.dashboard.downloads import download_csv
from solverlib.dashboard.links import shared_parts
from solverlib.dashboard.openers.contest import Contest
from solverlib.dashboard.text import literal
from solverlib.dashboard.tree.growing import grow_tree
from solverlib.dashboard.tree.wording import as_squares
from solverlib.games.tree import Tree

_COLUMNS = {
    "feedback": st.column_config.TextColumn("Feedback"),
    "second_guess": st.column_config.TextColumn("Play"),
    "candidates": st.column_config.NumberColumn("Answers left"),
    "mean": st.column_config.NumberColumn("Mean guesses", format="%.2f"),
}

# A table lasts as long as the job queue keeps its tree.
_tables: WeakKeyDictionary[Tree, pd.DataFrame] = WeakKeyDictionary()


def show_second_guesses(contest: Contest, opener: str) -> Result | None:
    """Draw the table, and return the opener's games once they are played."""
    game = contest.game
    title = f"Second guesses after {game.words.language.upper(opener)}"
    st.subheader(literal(title), anchor=False)
    command = contest.command("simulate", "--opener", opener, "--tree", "tree.txt")
    result = grow_tree(game, contest.strategy, game.parse_guess(opener), command)
    if result is None or result.tree is None:
        return None
    if (table := _tables.get(result.tree)) is None:
        table = _tables[result.tree] = second_guesses(result.tree)
    st.caption("The likeliest feedback comes first.")
    st.dataframe(
        table.assign(feedback=as_squares(game, table["feedback"])),
        height=min(340, 38 + 35 * len(table)),
        hide_index=True,
        column_order=list(_COLUMNS),
        column_config=_COLUMNS,
    )
    st.caption(literal(f"These are the guesses of {contest.follow_up}."))
    with st.container(horizontal=True, vertical_alignment="center"):
        download_csv("Download them", table, f"second-guesses-{opener}.csv")
        if contest.game == contest.choice.game:
            st.page_link(
                "pages/tree.py",
                label="Walk the whole tree",
                icon=":material/account_tree:",
                query_params=shared_parts() | {"strategy": contest.strategy.name, "opener": opener},
            )
    return result
