"""See how much of a game was skill and how much was luck, or play against the bot."""

import streamlit as st

from solverlib import dashboard as ui
from solverlib.dashboard import review

ui.start_page("Review", "How much of a game was skill, and how much was luck?")
choice = ui.pick_game(["wordle", "nerdle"])
with choice.bar:
    task = review.TASK.segments("What to do", label_visibility="collapsed")

playing, judging = st.columns([4, 5], gap="medium")
with playing:
    played = review.play_hidden_answer(choice) if task == "bot" else review.enter_own_game(choice)
    if played and played.is_veiled:
        review.offer_to_unveil(played)

with judging:
    reviews = review.rate(choice, played)
    if played and reviews:
        review.show_verdict(played, reviews)
        review.show_moves(played, reviews)

if played and played.guesses:
    comparing, sharing = st.columns([5, 4], gap="medium")
    with comparing:
        games = st.container()
        if not played.is_veiled:
            review.edit_friends(played)
    if reviews:
        with games:
            if not played.is_veiled:
                review.show_boards(played, reviews)
            review.show_comparison(played, reviews)
        if not (played.is_example or played.is_veiled):
            with sharing:
                review.show_sharing(played, reviews)
