"""A result as squares, and a link that challenges a friend to the same answer."""

import streamlit as st

from solverlib.dashboard.review import wording
from solverlib.dashboard.review.beat_the_bot import challenge_url
from solverlib.dashboard.review.played import PlayedGame
from solverlib.dashboard.review.rating import Reviews
from solverlib.dashboard.review.state import NAME
from solverlib.dashboard.shell.copying import show_to_copy
from solverlib.dashboard.shell.navigation import show_link
from solverlib.dashboard.shell.styles import SQUARES, palette_for
from solverlib.dashboard.widgets.static_board import direction_of

_RIGHT_TO_LEFT_MARK = "\u200f"


def show_sharing(played: PlayedGame, reviews: Reviews) -> None:
    st.subheader("Tell your friends", anchor=False)
    show_to_copy(_squares(played, reviews), "Copy the result")
    name = NAME.text_input("Your name", placeholder="Optional", autocomplete="off").strip()
    show_link(
        challenge_url(played, name or "Challenger"),
        "A challenge: your friend plays the same answer, and is then compared with this game.",
        "Copy the challenge",
    )


def _squares(played: PlayedGame, reviews: Reviews) -> str:
    game, review = played.game, reviews.own
    squares = str.maketrans(SQUARES[palette_for(game)])
    mark = _RIGHT_TO_LEFT_MARK * (direction_of(game) == "rtl")
    return "\n".join(
        [
            f"Guesslab {game.kind.capitalize()} {wording.score(game, review)}",
            *(mark + move.feedback.translate(squares) for move in review.moves),
            f"Inaccuracy {review.inaccuracy:.2f}, luck {wording.signed(review.luck)}",
        ]
    )
