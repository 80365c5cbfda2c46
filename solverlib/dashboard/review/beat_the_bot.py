"""Playing a hidden answer."""

import secrets
from collections.abc import Sequence

import streamlit as st

from solverlib import difficulty
from solverlib.dashboard.review.played import PlayedGame
from solverlib.dashboard.review.state import (
    BAND,
    RIVALS,
    SECRET,
    TRIES,
    WHOSE,
    SecretField,
    known_answers,
    players_field,
)
from solverlib.dashboard.shell import limits, links
from solverlib.dashboard.shell.jobs import run_job
from solverlib.dashboard.shell.navigation import show_link
from solverlib.dashboard.shell.text import literal, show_error
from solverlib.dashboard.shell.visit import for_this_visit
from solverlib.dashboard.widgets.board import Board
from solverlib.dashboard.widgets.game_picker import GameChoice
from solverlib.dashboard.widgets.static_board import capitals
from solverlib.errors import InputError
from solverlib.features.lists.drawing import drawable
from solverlib.games.game import Game, Move
from solverlib.wording import plural
from solverlib.words import split_tiles

_MOST_LETTERS_LISTED = 45


def play_hidden_answer(choice: GameChoice) -> PlayedGame | None:
    """Draw the board. Gives the game once it is over."""
    game, known = choice.game, known_answers()
    secret = _secret_for(choice)
    with choice.bar.popover("New game", icon=":material/casino:", key=_new_game_key()):
        BAND.segments("Level", help="How hard the solver finds the answer, by thirds of the list.")
        st.button("Draw another answer", on_click=_forget_game, type="primary")
    if not secret:
        return None
    board = Board(
        game,
        TRIES,
        colours=lambda guess: game.feedback(guess, secret),
        check=lambda guess, earlier: _require_legal(game, secret, guess, earlier),
        max_rows=game.limit,
        locked=True,
        hidden=True,
    )
    guesses = tuple(move.guess for move in board.moves)
    played = PlayedGame(choice, secret, guesses, players_field(game, RIVALS))
    is_won = any(map(game.is_win, board.moves))
    in_play: set[str] = for_this_visit("answers in play", set)
    if not is_won and len(guesses) < game.limit:
        in_play.add(secret)
        _show_game_in_play(played, board)
        return None
    if secret in in_play:
        known[secret] = True
    if not played.is_hidden:
        st.markdown(f"The answer was **{literal(capitals(game, secret))}**.")
        board.draw()
        st.button("Play again", on_click=_forget_game, icon=":material/replay:")
    return played


def _show_game_in_play(played: PlayedGame, board: Board) -> None:
    game, rivals = played.game, ", ".join(each.name for each in played.friends)
    left = plural(game.limit - len(played.guesses), "guess", "guesses")
    against = f"{literal(rivals)} and the bot" if rivals else "the bot"
    st.markdown(f"Find the hidden answer in fewer guesses than {against}. **{left} left.**")
    board.draw()
    tried = {tile for guess in played.guesses for tile in split_tiles(guess)}
    if tried and len(game.words.alphabet) <= _MOST_LETTERS_LISTED:
        untried = " ".join(tile for tile in game.words.alphabet if tile not in tried)
        st.caption(literal(f"Not tried yet: {game.words.language.upper(untried) or 'nothing'}"))
    with st.expander("Challenge a friend"):
        show_link(
            challenge_url(played, None),
            "This link sets the same answer, and hides it.",
            "Copy the challenge",
        )


def challenge_url(played: PlayedGame, challenger: str | None) -> str:
    """A link to play this answer against the friends so far, and a challenger with this game."""
    rivals = played.friends if challenger is None else played.players(challenger)
    field = players_field(played.game, RIVALS)
    return links.url_of(
        links.shared_parts()
        | {"task": "bot"}
        | SecretField(played.game).part(played.answer)
        | field.part(rivals[: field.max_items])
    )


def _require_legal(game: Game, secret: str, guess: str, earlier: Sequence[Move]) -> None:
    if any(map(game.is_win, earlier)):
        raise InputError("The game is already won.")
    if guess == secret:
        return
    if not game.allows_unlisted_guesses and game.guess_index(guess) is None:
        raise InputError(f"{capitals(game, guess)} is not in this word list.")
    if broken_rule := game.why_odd(guess, earlier):
        raise InputError(broken_rule)


def _draw_secret(choice: GameChoice) -> str | None:
    game, band = choice.game, BAND.get()
    if band == "any":
        words = drawable(game)
    else:
        ratings = run_job(
            ("ratings for a draw", game.key),
            lambda progress: difficulty(game, strategy=game.quick_strategy, progress=progress),
            "Rating the answers",
            sizes=limits.job_sizes(game),
            command=choice.command("difficulty"),
        )
        if ratings is None:
            return None
        words = [game.parse_answer(each.word) for each in ratings.draw(1, band)]
    if not words:
        show_error("This list has no such answer to draw. Try another level or another list.")
        return None
    _forget_game()
    SecretField(game).set(secret := secrets.choice(words))
    return secret


def _new_game_key() -> str:
    """A new key closes the popover, which would otherwise cover the new board."""
    return f"new-game-{links.current_link().changes(SECRET)}"


def _forget_game() -> None:
    for name in (SECRET, TRIES, RIVALS, WHOSE):
        links.current_link().put(name, None)


def _secret_for(choice: GameChoice) -> str | None:
    """The link's answer, unless it was set on another list than this one; or else a new one."""
    game = choice.game
    lists: dict[str, str] = for_this_visit("lists of hidden answers", dict)
    secret: str | None = SecretField(game).get()
    if not secret or lists.get(secret, game.words.digest) != game.words.digest:
        secret = _draw_secret(choice)
    if secret:
        lists[secret] = game.words.digest
    return secret
