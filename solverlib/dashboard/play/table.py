"""One answer as its players see it: the board on one side, and the standings on the other."""

from collections.abc import Callable, Sequence

import streamlit as st

from solverlib import paths
from solverlib.dashboard.play.board import draw_board, show_board_in_play, take_moves
from solverlib.dashboard.play.naming import ask_for_name, warn_if_forgetful
from solverlib.dashboard.play.seat import Seat
from solverlib.dashboard.play.standings import (
    POLL_SECONDS,
    revision_of,
    show_games,
    show_standings,
    show_verdict,
    with_ratings,
)
from solverlib.dashboard.play.wording import has_several_answers
from solverlib.dashboard.shell.copying import show_to_copy
from solverlib.dashboard.shell.streamlit_internals import is_fragment_run
from solverlib.dashboard.shell.text import literal
from solverlib.dashboard.shell.visit import for_this_visit
from solverlib.dashboard.widgets.puzzles import own_parts, parts_of, room_url
from solverlib.dashboard.widgets.review_links import Player, show_review_link
from solverlib.dashboard.widgets.static_board import as_squares, capitals
from solverlib.features.play.playing import Entry, winning_turns
from solverlib.features.play.rating import has_skill_and_luck, needs_rating
from solverlib.features.play.standings import ranked, score, winners, with_bot
from solverlib.wording import plural


def show_table(
    seat: Seat,
    show_next: Callable[[], object],
    show_more: Callable[[], object],
    is_outdated: Callable[[], bool] = lambda: False,
) -> None:
    """`show_next` offers what comes after this game, and `show_more` follows the standings."""
    room, game = seat.room, seat.game
    is_setter = room.kind == "puzzle" and room.owner == seat.own.player and not seat.own.guesses
    heard = {} if is_setter else take_moves(seat)
    is_over = seat.own.won is not None
    playing, watching = st.columns(2, gap="medium")
    with playing:
        verdict = st.container(gap="xsmall") if is_over or is_setter else None
        if is_setter:
            _show_what_was_set(seat)
        elif is_over:
            draw_board(seat, heard)
        else:
            show_board_in_play(seat)
        with (actions := st.container(horizontal=True, vertical_alignment="center")):
            show_next()
        if is_over:
            show_to_copy(_result(seat), "Copy the result")
        warn_if_forgetful()
    with watching:
        ask_for_name(seat)
        st.subheader("Standings", anchor=False)
        standings = st.container()
        entries = with_bot(with_ratings(room, game, seat.entries, _ours_to_rate(seat)))
        with standings:
            _show_live_standings(seat, entries, verdict is not None, is_outdated)
        if verdict is not None:
            show_games(game, entries)
        show_more()
    if verdict is not None:
        with verdict:
            show_verdict(game, entries, seat.own.player)
    if verdict is not None and is_over:
        verdict.markdown(_outcome(seat, entries))
        if has_skill_and_luck(game):
            with actions:
                _link_to_review(seat, entries)


def _ours_to_rate(seat: Seat) -> set[str]:
    """Whoever finishes has that game rated. One who left too soon falls to the next arrival."""
    over = {entry.player for entry in seat.entries if needs_rating(entry)}
    on_arrival: dict[str, set[str]] = for_this_visit("games to rate", dict)
    return on_arrival.setdefault(seat.key, over) | {seat.own.player}


@st.fragment(run_every=POLL_SECONDS)
def _show_live_standings(
    seat: Seat, entries: Sequence[Entry], sees_all: bool, is_outdated: Callable[[], bool]
) -> None:
    """Only one who `sees_all`, the verdict and the boards too, needs the whole page again."""
    if is_fragment_run():
        revision = revision_of(seat.room)
        is_gone = revision != seat.room.revision and not revision
        if is_outdated() or is_gone or (sees_all and revision != seat.room.revision):
            st.rerun()
        if not sees_all:
            seat.refresh()
            entries = with_bot(seat.entries)
            # In another tab.
            if seat.own.won is not None:
                st.rerun()
    show_standings(seat.game, entries, seat.own.player)


def _outcome(seat: Seat, entries: Sequence[Entry]) -> str:
    game, own = seat.game, seat.own
    answer = f"**{literal(capitals(game, own.answer))}**"
    said = f"You found {answer}, with {game.cost_noun.count(own.cost)}."
    if not own.won and has_several_answers(game):
        words = zip(game.words_of(own.answer), winning_turns(game, own), strict=True)
        missed = [
            f"**{literal(capitals(game, word))}** on board {board}"
            for board, (word, turn) in enumerate(words, 1)
            if not turn
        ]
        said = f"You missed {', '.join(missed)}."
    elif not own.won:
        said = f"It got away. The answer was {answer}."
    # The verdict above gives a winner's count.
    for bot in (each for each in entries if not (each.player or each in winners(entries))):
        said += f" The bot had {bot.cost}." if bot.won else " The bot lost."
    return said


def _show_what_was_set(seat: Seat) -> None:
    game, answer = seat.game, seat.own.answer
    shown = literal(capitals(game, answer))
    st.markdown(f"You set **{shown}**. Send this link, and watch the standings fill.")
    words = zip(game.board_games, game.words_of(answer), strict=True)
    if unlisted := [capitals(own, word) for own, word in words if own.words.index(word) is None]:
        verb, it = ("is", "it") if len(unlisted) == 1 else ("are", "they")
        note = f"{', '.join(unlisted)} {verb} not on the list, so {it} may be hard."
        legal = " What you set counts as a legal guess all the same." * (not game.guesses_letters)
        st.info(literal(note + legal))
    show_to_copy(room_url(seat.room), "Copy the puzzle's link")


def _link_to_review(seat: Seat, entries: Sequence[Entry]) -> None:
    game, own, parts = seat.game, seat.own, own_parts(parts_of(seat.room.rules))
    if game.guesses_letters:
        st.page_link(
            paths.ROOT / "pages/difficulty.py",
            label="Review this word: how hard was it?",
            icon=":material/arrow_forward:",
            query_params=parts | {"word": own.answer},
        )
        return
    others = [each for _, each in ranked(entries) if each.player not in ("", own.player)]
    friends = [Player(each.name, each.guesses) for each in others if each.won is not None]
    show_review_link(game, parts, own.answer, Player(own.name, own.guesses), friends)


def _result(seat: Seat) -> str:
    """It gives nothing away: Hangman's squares are hits and misses, and not where they fell."""
    game, own = seat.game, seat.own
    hints = f", {plural(len(own.hints), 'hint')}" * bool(own.hints)
    title = f"{seat.room.name} {own.day}" if own.day else f"Guesslab {game.kind.capitalize()}"
    if game.guesses_letters:
        rows = as_squares(game, ["".join("g" if "g" in row else "b" for row in own.feedback)])
    elif game.boards > 1:
        turns = " ".join(str(turn or "X") for turn in winning_turns(game, own))
        rows = [f"Boards solved at: {turns}"]
    else:
        rows = as_squares(game, own.feedback)
    return "\n".join([f"{title} {score(game, own)}{hints}", *rows, room_url(seat.room)])
