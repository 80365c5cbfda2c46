"""One answer's rating, with the solver's game and the look-alikes."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace

import streamlit as st

from solverlib.dashboard.difficulty.rating import Ratings, rate_answers
from solverlib.dashboard.shell.fields import Text
from solverlib.dashboard.shell.jobs import leave_job, run_job
from solverlib.dashboard.shell.text import literal, showing_errors
from solverlib.dashboard.widgets.puzzles import offer_to_set
from solverlib.dashboard.widgets.static_board import capitals
from solverlib.dashboard.widgets.word_table import show_game
from solverlib.features.difficulty.formula import quick_formula
from solverlib.features.difficulty.look_alikes import Family, nearest_answers
from solverlib.features.difficulty.ratings import RatedWord
from solverlib.games.game import Game
from solverlib.wording import with_article

WORD = Text("word", max_length=100)

_BADGE_COLOURS = {"easy": "green", "medium": "yellow", "hard": "red"}
_MOST_LISTED = 20
_OWN_JOB = "ratings with a new word"


def ask_and_rate(ratings: Ratings) -> RatedWord | None:
    """Draw the entry and the word's rating, which is returned if it is one of these ratings."""
    noun = with_article(ratings.scope.game.answer_noun).capitalize()
    typed = WORD.text_input(f"{noun} to rate", placeholder=ratings.example).strip()
    with showing_errors():
        game = _game_for(ratings, typed or ratings.example)
        word = game.parse_answer(typed or ratings.example)
        if game in ratings.scope.games and _is_answer(game, word):
            leave_job(_OWN_JOB)
            return _show_rating(ratings, game, word)
        _rate_outsider(ratings, game, word)
    return None


def _game_for(ratings: Ratings, typed: str) -> Game:
    """In Hangman a word of another length is rated among the list's words of that length."""
    scope = ratings.scope
    if game := scope.game_for(typed):
        return game
    language = scope.game.words.language
    length = language.count_tiles(language.fold(typed))
    return scope.choice.variant(length=length) if scope.game.guesses_letters else scope.game


def _is_answer(game: Game, word: str) -> bool:
    answers = game.words.answers
    place = bisect_left(answers, word)
    return answers[place : place + 1] == (word,)


def _rate_outsider(ratings: Ratings, game: Game, word: str) -> None:
    if _is_answer(game, word):
        note, joined = f"Rated among the words of {game.words.length} letters.", game
    else:
        note = "It is not among the answers, so it joins them for this rating."
        answers = [*game.words.answers, word]
        made = run_job(("join", game.key, word), lambda _: game.with_answers(answers), "Adding it")
        if made is None:
            return
        joined = made
    if own := rate_answers(replace(ratings.scope, games=(joined,)), ratings.strategy, _OWN_JOB):
        st.caption(note)
        _show_rating(own, joined, word)


def _show_rating(ratings: Ratings, game: Game, word: str) -> RatedWord:
    rated, rating = ratings.rated, ratings.rated[word]
    easier = int(rated.costs.searchsorted(rating.cost)) / len(rated)
    badge = f":{_BADGE_COLOURS[rating.band]}-badge[{rating.band}]"
    st.subheader(f"{literal(capitals(game, word))} {badge}", anchor=False)
    with st.container(horizontal=True, gap="medium"):
        st.metric(ratings.cost_title, ratings.cost_format % rating.cost, width="content")
        st.metric("Harder than", f"{int(easier * 100)}% of all", width="content")
        if game.guesses_letters:
            st.metric("Quick formula", f"{quick_formula(game, [word])[0]:,}", width="content")
    offer_to_set(ratings.scope.choice, word)
    moves = rated.moves(word)
    is_lost = sum(map(game.cost, moves)) >= game.losing_cost
    caption = f"How {literal(ratings.strategy.title)} plays it{', and loses' * is_lost}."
    st.caption(caption + " The game ends when only one word fits." * game.ends_at_one_candidate)
    show_game(game, moves)
    _show_look_alikes(game, word, rated.look_alikes(word))
    return rating


def _show_look_alikes(game: Game, word: str, families: list[Family]) -> None:
    if families:
        # The mark keeps a right-to-left pattern from joining the words after it.
        mark = "" if word.isascii() else "\u200e"
        lines = [f"- **{literal(pattern)}**{mark}: {listed(words)}" for pattern, words in families]
        st.markdown("\n".join(["Look-alikes, which differ from it in just one tile:", *lines]))
        return
    distance, nearest = nearest_answers(game, word)
    if distance <= game.words.length // 2:
        st.markdown(f"Its nearest look-alikes differ in {distance} tiles: {listed(nearest)}")
    else:
        st.caption("No other answer looks much like it.")


def listed(words: Sequence[str]) -> str:
    """The first words, in Markdown. A line would break at a minus sign, but not in a badge."""
    shown, more = list(map(literal, words[:_MOST_LISTED])), len(words) - _MOST_LISTED
    has_minus = any("-" in word for word in shown)
    text = " ".join(f":gray-badge[{word}]" for word in shown) if has_minus else ", ".join(shown)
    return text + f" and {more:,} more" * (more > 0)
