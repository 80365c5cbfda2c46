"""Help where the moves don't add up, and warnings about the game ahead."""

from collections.abc import Sequence

import streamlit as st

from solverlib.dashboard.shell import limits
from solverlib.dashboard.shell.jobs import leave_job, run_job
from solverlib.dashboard.shell.styles import COLOUR_NAMES, palette_for
from solverlib.dashboard.shell.text import literal, show_error
from solverlib.dashboard.solve.advising import Situation
from solverlib.dashboard.solve.buckets import examined_guess, why_illegal
from solverlib.dashboard.solve.state import CHECK_TRAPS, EXACT
from solverlib.dashboard.widgets.board import Board
from solverlib.dashboard.widgets.static_board import capitals, shown_tiles
from solverlib.features.suggest.slips import Correction, NoCandidateError
from solverlib.features.suggest.traps import trap_after
from solverlib.wording import plural

_MOST_CORRECTIONS = 4
_WORDS_SHOWN = 8
_TRAP_SLOT = "trap"


def show_notices(situation: Situation, board: Board) -> None:
    """Why nothing fits and how to mend it, or what to know about the suggestions."""
    advice, error = situation.advice, situation.error
    if awaits_colours := situation.awaits_colours:
        name = literal(capitals(situation.game, situation.moves[-1].guess))
        st.info(f"Now tap the tiles to mark {name} as your game did.", icon=":material/touch_app:")
        _offer_win(situation, board)
    if isinstance(error, NoCandidateError) and awaits_colours:
        st.caption(literal(f"Done that already? {_why(error)}"))
        _offer_corrections(situation, board, error.corrections)
    elif isinstance(error, NoCandidateError):
        show_error(_why(error))
        _offer_corrections(situation, board, error.corrections)
    elif error and str(error) not in situation.problems.values():
        show_error(error)
    if advice is None:
        return
    if last := situation.last_listed:
        st.info(
            f"{literal(capitals(situation.game, last.candidates[0]))} is the only listed word that "
            f"fits. Other legal words do too, so the advice goes on: {_first_of(last.also_fit)}",
            icon=":material/help:",
        )
    if not (advice.listed or advice.solved):
        note = "No listed answer fits, so the candidates come from all the legal guesses."
        note += " Or is one tile wrong?" * bool(advice.corrections)
        if awaits_colours:
            st.caption(f"Done that already? {note}")
        else:
            st.warning(note, icon=":material/help:")
        _offer_corrections(situation, board, advice.corrections)
    for warning in advice.warnings:
        if warning not in situation.problems.values():
            st.warning(literal(warning), icon=":material/warning:")
    if advice.suggestions and advice.left == 0:
        st.info("The game is lost by its rules, but you can play on.", icon=":material/flag:")
    elif advice.suggestions and advice.suggestions[0].can_lose:
        st.warning(
            "No sure win was found from here. This is the best try.", icon=":material/casino:"
        )
    if advice.approximate:
        st.info(
            "This list is large, so the guesses were shortlisted on a sample of the candidates."
        )
    if advice.approximate or EXACT.get():
        EXACT.toggle("Rank every guess exactly")


def warn_of_trap(situation: Situation) -> None:
    """In hard and ultra mode, check the suggested guess and the examined one for lost games."""
    game, advice = situation.game, situation.open_advice
    guesses = [game.parse_guess(advice.suggestions[0].guess)] if advice else []
    if examined := examined_guess(situation):
        guesses += [examined] * (not why_illegal(situation, examined) and examined not in guesses)
    if situation.may_have_traps and situation.is_too_large_to_check:
        CHECK_TRAPS.toggle("Check the guesses for traps")
    if advice is None or situation.is_unchecked or not situation.checks_traps:
        leave_job(_TRAP_SLOT)
        return
    traps = run_job(
        situation.key("trap", *guesses),
        lambda progress: [trap_after(game, situation.moves, guess, progress) for guess in guesses],
        "Looking for traps",
        slot=_TRAP_SLOT,
        sizes={limits.MAX_SEARCH_ANSWERS: advice.listed or advice.remaining},
        wait=0.2,
    )
    has_others = advice.listed and (advice.also_fit or advice.listed < advice.remaining)
    for guess, trap in zip(guesses, traps or (), strict=False):
        name = literal(capitals(game, guess))
        if trap is None:
            whose = " for every listed answer" * bool(has_others)
            st.caption(f"{name} has no trap: whatever its feedback, a sure win is left{whose}.")
            continue
        st.warning(
            f"{name} can walk into a trap. It may leave {plural(len(trap.words), 'candidate')} "
            f"({_first_of(trap.words)}), and no play is sure to find the answer among them in "
            f"{plural(advice.left - 1, 'guess', 'guesses')}.",
            icon=":material/warning:",
        )


def _first_of(words: Sequence[str]) -> str:
    return literal(", ".join(words[:_WORDS_SHOWN]) + ", …" * (len(words) > _WORDS_SHOWN))


def _offer_win(situation: Situation, board: Board) -> None:
    """Only the player knows that a guess won, however sure it was."""
    game, (*earlier, (guess, _)) = situation.game, situation.moves
    if not game.guesses_letters and all(game.feedback(a, guess) == said for a, said in earlier):
        st.button(
            literal(f"{capitals(game, guess)} was the answer"),
            "confirm-win",
            on_click=board.replace,
            args=([*earlier, (guess, "g" * game.words.length)],),
            icon=":material/check:",
            type="primary",
        )


def _why(error: NoCandidateError) -> str:
    """The error's own message spells out its corrections, which are buttons here."""
    if error.corrections:
        return "Nothing fits these colours. Most often, one tile is wrong."
    return str(error)


def _offer_corrections(
    situation: Situation, board: Board, corrections: Sequence[Correction]
) -> None:
    game, moves = situation.game, situation.moves
    colours = COLOUR_NAMES[palette_for(game)]
    for row, tile, move, remaining in corrections[:_MOST_CORRECTIONS]:
        tiles = shown_tiles(game, move.guess)
        which = f"{tiles[tile]} (tile {tile + 1})" if tiles.count(tiles[tile]) > 1 else tiles[tile]
        st.button(
            literal(
                f"Make {which} in {''.join(tiles)} {colours[move.feedback[tile]]}: "
                f"leaves {remaining:,}"
            ),
            f"mend-{row}-{move.feedback}",
            on_click=board.replace,
            args=([*moves[:row], move, *moves[row + 1 :]],),
            icon=":material/build:",
        )
