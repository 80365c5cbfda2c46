"""The answers that are still possible, and their letters."""

from collections.abc import Sequence
from html import escape

import streamlit as st

from solverlib.dashboard.solve.advising import Situation
from solverlib.dashboard.widgets.charts import show_chart
from solverlib.dashboard.widgets.downloads import download_text
from solverlib.dashboard.widgets.static_board import direction_of
from solverlib.features.lists.charts import position_heat_map
from solverlib.features.lists.letters import letters_by_position
from solverlib.features.suggest.slips import position_of
from solverlib.wording import plural

_FIRST_SHOWN = 24
_MOST_SHOWN = 3_000


def words_html(words: Sequence[str], most: int, direction: str) -> str:
    """The first words as a paragraph, and how many more there are."""
    more = f' <small dir="ltr">and {len(words) - most:,} more</small>' if len(words) > most else ""
    return f'<p class="gl-words" dir="{direction}">{escape(" ".join(words[:most]))}{more}</p>'


def show_some_candidates(situation: Situation) -> None:
    """The first candidates, once a move has narrowed them down."""
    advice = situation.open_advice
    if advice and situation.moves and advice.remaining > 1:
        words = words_html(advice.candidates, _FIRST_SHOWN, direction_of(situation.game))
        st.html(f'<p class="gl-note">{_heading(situation, advice.remaining)}:</p>{words}')


def show_candidates(situation: Situation) -> None:
    if advice := situation.open_advice:
        st.caption(f"{_heading(situation, advice.remaining)}.")
        words = words_html(advice.candidates, _MOST_SHOWN, direction_of(situation.game))
        st.html(f'<div class="gl-long-list" tabindex="0">{words}</div>')
        download_text("Download", lambda: "\n".join(advice.candidates) + "\n", "candidates.txt")


def show_letters(situation: Situation) -> None:
    """A heat map of the candidates' letters by tile."""
    game = situation.game
    rows = position_of(game, situation.moves).candidates
    show_chart(
        f"The candidates' {game.tile_noun}s by position",
        position_heat_map(letters_by_position(game.words, rows)),
        "The stronger a cell, the more candidates have that letter on that tile.",
    )


def _heading(situation: Situation, count: int) -> str:
    game = situation.game
    is_ordered = game.words.frequencies or game.space.is_weighted
    return plural(count, "candidate") + (", likeliest first" if is_ordered else "")
