"""The table of contenders, each with its gap to the best known tree."""

from collections.abc import Sequence

import streamlit as st

from solverlib.dashboard.simulate import wording
from solverlib.features.simulate.results import Result
from solverlib.features.simulate.tables import best_known, summary_table
from solverlib.games.figures import better_first


def show_standings(results: Sequence[Result], yardstick: Result | None) -> None:
    """The best first. Without a yardstick there are no gaps."""
    game = results[0].game
    costs, number = game.cost_noun.many, st.column_config.NumberColumn
    results = sorted(results, key=better_first)
    best = best_known([yardstick, *results]) if yardstick else None
    table = summary_table(results, best).assign(
        won=[100 * (1 - each.failed.mean()) for each in results],
        opener=[each.opener or "by length" * (len(each.parts) > 1) for each in results],
        proven=list(map(wording.proof_of, results)),
    )
    columns = {
        "label": st.column_config.TextColumn("Contender", pinned=True),
        "mean": number("Mean", format="%.3f", help=f"The {costs} of the average game."),
        "gap": number("Gap", format="%+.3f", help="The mean, less that of the best known tree."),
        "weighted_mean": number(
            "Weighted mean", format="%.3f", help="The mean if answers come up by their weights."
        ),
        "worst": number("Worst", help=f"The most {costs} that any game took."),
        "failures": number("Failures", format="localized", help="Games lost under the limit."),
        "won": number("Won", format="%.2f%%", help="The share of games won."),
        "opener": st.column_config.TextColumn("Opener"),
        "total": number("Total", format="localized", help=f"The {costs} of all games."),
        "seconds": number("Seconds", format="%.2f", help="The run time, when it was first played."),
        "proven": st.column_config.TextColumn(
            "Proven for", help="An exhaustive search found no better tree."
        ),
    }
    shown = [name for name in columns if name in table and table[name].ne("").any()]
    st.dataframe(
        table[shown],
        hide_index=True,
        column_config=columns,
        height="content",
        # A new key has the columns measured again for a new contender's name.
        key=f"standings:{list(table['label'])}",
    )
    notes = [
        f"**Mean** is the {costs} of the average game, and **Worst** those of the longest.",
        f"A game that takes {game.cost_noun.count(game.losing_cost)} is lost, but is played on.",
    ]
    if best:
        notes.append("**Gap** is how far a mean is above that of the best known tree.")
        if any(result.total < best.total for result in results):
            notes.append("A contender can get under it by losing more games.")
        notes.append(wording.about_best(best))
    st.caption(" ".join(notes))
