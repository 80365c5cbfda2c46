"""The table of contenders, each with its gap to the best known tree."""

from collections.abc import Sequence
from html import escape

import streamlit as st

from solverlib.dashboard.simulate import wording
from solverlib.dashboard.simulate.verdict import about_seeds
from solverlib.features.colours import contender_colours
from solverlib.features.simulate.results import Result
from solverlib.features.simulate.tables import best_known, summary_table
from solverlib.games.figures import better_first


def show_standings(results: Sequence[Result], yardstick: Result | None) -> None:
    """The best first, in few enough columns for a phone. Without a yardstick there are no gaps."""
    game, costs = results[0].game, results[0].game.cost_noun
    best = best_known([yardstick, *results]) if yardstick else None
    colours = contender_colours({each.label: each.strategy for each in results})
    rows = "".join(
        f'<tr><th scope="row" style="white-space:normal;overflow-wrap:anywhere">'
        f'<span style="color:{colours[each.label]}">●</span> <bdi>{escape(each.label)}</bdi></th>'
        f"<td>{wording.mean_of(each)}</td>"
        f"{f'<td>{each.mean - best.mean:+z.3f}</td>' if best else ''}"
        f"<td>{each.worst}</td><td>{each.failures:,}</td></tr>"
        for each in sorted(results, key=better_first)
    )
    st.subheader("Standings", anchor=False)
    st.html(
        '<table class="gl-table"><thead><tr><th>Contender</th><th>Mean</th>'
        f"{'<th>Gap</th>' * bool(best)}<th>Worst</th><th>Lost</th></tr></thead>"
        f"<tbody>{rows}</tbody></table>"
    )
    notes = [
        f"**Mean** is the {costs.many} of the average game, and **Worst** those of the longest.",
        f"A game that takes {costs.count(game.losing_cost)} is **Lost**, but is played on.",
        "Fewer lost games rank first.",
    ]
    notes += [about_seeds(each, results) for each in results if each.seed_means]
    if results[0].interval:
        notes.append(
            "The mean of all possible games is within the **±** of it, 19 times in 20. The best "
            "play on several boards is not known, so there is no gap to it, and no proof."
        )
    if best:
        notes.append("**Gap** is how far a mean is above that of the best known tree.")
        if any(result.total < best.total for result in results):
            notes.append("A contender can get under it by losing more games.")
        notes.append(wording.about_best(best))
    st.caption(" ".join(notes))


def show_all_figures(results: Sequence[Result], yardstick: Result | None) -> None:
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
        "low": number("From", format="%.3f", help="The low end of the mean's 95% interval."),
        "high": number("To", format="%.3f", help="The high end of the mean's 95% interval."),
        "gap": number("Gap", format="%+.3f", help="The mean, less that of the best known tree."),
        "weighted_mean": number(
            "Weighted mean", format="%.3f", help="The mean if answers come up by their weights."
        ),
        "worst": number("Worst", help=f"The most {costs} that any game took."),
        "failures": number("Lost", format="localized", help="Games lost under the limit."),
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
    for each in results:
        if each.seed_means:
            means = ", ".join(f"{mean:.3f}" for mean in each.seed_means)
            st.caption(f"The means of {wording.named(each)}, from seed 0 on: {means}.")
