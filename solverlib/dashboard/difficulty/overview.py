"""All the ratings at once: their distribution, their ends, and Hangman's quick formula."""

from typing import Any

import streamlit as st

from solverlib.dashboard.difficulty.rating import Ratings, compare_formula
from solverlib.dashboard.difficulty.word import WORD, listed
from solverlib.dashboard.shell.text import literal
from solverlib.dashboard.widgets.charts import show_chart
from solverlib.dashboard.widgets.word_table import show_word_table
from solverlib.features.difficulty.charts import agreement_chart, difficulty_chart
from solverlib.features.difficulty.ratings import RatedWord
from solverlib.features.difficulty.tables import ratings_table

_MOST_AT_AN_END = 50
_AGREEMENTS = {0.7: "agrees well with", 0.4: "roughly follows", 0.1: "only loosely follows"}


def rating_columns(ratings: Ratings) -> dict[str, Any]:
    """The titles of a table of ratings."""
    cost = st.column_config.NumberColumn(ratings.cost_title, format=ratings.cost_format)
    return {"word": "Answer", "cost": cost, "band": "Band"}


def show_distribution(ratings: Ratings, marked: RatedWord | None) -> None:
    """The chart, with what the figure means and where the bands are cut."""
    chart = difficulty_chart(ratings.by_cost, ratings.cost_title, marked)
    show_chart(f"Difficulty of all {len(ratings.rated):,} answers", chart)
    bands = []
    for band, rows in ratings.by_cost.groupby("band", sort=False):
        ends = dict.fromkeys(ratings.cost_format % rows["cost"].iloc[end] for end in (0, -1))
        bands.append(f"**{band}** {' to '.join(ends)} ({rows['share'].sum():.0%})")
    st.caption(
        f"{_about_cost(ratings)} The bands are as near to thirds as ties allow: {', '.join(bands)}."
    )


def show_ends(ratings: Ratings) -> None:
    """The easiest and the hardest answers."""
    ends = {
        "Easiest": slice(_MOST_AT_AN_END),
        "Hardest": slice(None, -_MOST_AT_AN_END - 1, -1),
    }
    with st.container(horizontal=True):
        for title, places in ends.items():
            with st.container(gap="xsmall"):
                st.subheader(title, anchor=False)
                table = ratings_table(ratings.rated, places)[["word", "cost"]]
                show_word_table(table, WORD, rating_columns(ratings), title)
    st.caption("Tap an answer to rate it.")


def show_formula(ratings: Ratings) -> None:
    """How well a score that needs no solver agrees with the solver."""
    st.markdown(
        "The **quick formula** needs only pencil and paper: a word's distinct letters × "
        "(7 less its vowels, but at least 1) × the sum of those letters' ranks, "
        "where the commonest letter is 1."
    )
    if (agreement := compare_formula(ratings)) is None:
        return
    if (correlation := agreement.spearman) is None:
        st.info("These words are too much alike to measure any agreement.")
        return
    words = (text for least, text in _AGREEMENTS.items() if correlation >= least)
    with st.container(horizontal=True, vertical_alignment="center", border=True, gap="medium"):
        st.metric("Spearman correlation", f"{correlation:.2f}", width="content")
        st.markdown(
            f"The formula **{next(words, 'does not follow')}** the misses of "
            f"{literal(ratings.strategy.title)}. At 1 they would put the words in the same order, "
            "and at 0 one would say nothing of the other."
        )
    show_chart("The formula against the misses", agreement_chart(agreement.spread))
    st.caption(
        "A box holds the middle half of the words with so many misses, and its line all but a "
        "tenth at each end. Where boxes overlap, the formula can't tell those words apart."
    )


def _about_cost(ratings: Ratings) -> str:
    strategy = literal(ratings.strategy.title)
    if ratings.counts_misses:
        return f"A word's difficulty is the misses that {strategy} makes on it."
    openers = listed(ratings.rated.openers)
    return (
        f"An answer's difficulty is the guesses that {strategy} needs for it, averaged over "
        f"good openers so that one lucky start doesn't decide: {openers}."
    )
