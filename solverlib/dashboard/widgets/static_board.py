"""A finished game as plain HTML, cheap enough to show many at once."""

import math
from collections.abc import Iterable, Sequence
from html import escape
from itertools import groupby
from unicodedata import bidirectional

import streamlit as st

from solverlib.dashboard.shell.styles import SQUARES, palette_for
from solverlib.dashboard.widgets.board_state import Row
from solverlib.games.game import Game

_MAX_COLUMNS = 15
_MEANINGS = {"g": "right place", "y": "elsewhere", "b": "absent"}


def show_board(
    game: Game, moves: Iterable[Row], *, small: bool = True, blank: bool = False
) -> None:
    """Show moves as rows of tiles; if `blank`, their colours without their letters."""
    st.html(board_html(game, moves, palette_for(game), small=small, blank=blank))


def board_html(
    game: Game, moves: Iterable[Row], palette: str, *, small: bool = True, blank: bool = False
) -> str:
    direction = direction_of(game)
    if game.guesses_letters:
        rows = _hangman_rows(game, moves, direction)
    else:
        rows = [
            row_html(
                [""] * len(feedback) if blank else shown_tiles(game, guess), feedback, direction
            )
            for guess, feedback in moves
        ]
    columns, body = columns_for(game.words.length), "".join(rows)
    flags = " data-small" * small + " data-long" * (columns > 9)
    return (
        f'<div class="gl-board" data-palette="{palette}"{flags} style="--columns:{columns}">'
        f"{body}</div>"
    )


def shown_tiles(game: Game, guess: str, typed: str | None = None) -> list[str]:
    """A guess's tiles in capitals, spelled as the list does, or else as it was typed."""
    language = game.words.language
    spelling = game.spell(guess)
    if spelling == guess and typed and language.fold(typed) == guess:
        spelling = language.spelling(typed)
    return [language.upper(tile) for tile in language.split(spelling)]


def capitals(game: Game, guess: str) -> str:
    """A guess as a sentence or a button names it."""
    return "".join(shown_tiles(game, guess))


def direction_of(game: Game) -> str:
    """`rtl` or `ltr`. A list that was uploaded with no language is judged by its letters."""
    words = game.words
    letter = words.answers[len(words.answers) // 2][0]
    is_right_to_left = words.language.right_to_left or bidirectional(letter) in ("R", "AL")
    return "rtl" if is_right_to_left else "ltr"


def as_squares(game: Game, feedbacks: Iterable[str]) -> list[str]:
    """Feedback as squares in the visitor's palette, running the way that the board's tiles do."""
    signs = str.maketrans(SQUARES[palette_for(game)])
    step = -1 if direction_of(game) == "rtl" else 1
    return [feedback[::step].translate(signs) for feedback in feedbacks]


def columns_for(length: int) -> int:
    """Tiles to a line: a word too long for a phone is folded into equal lines."""
    return math.ceil(length / math.ceil(length / _MAX_COLUMNS))


def _hangman_rows(game: Game, moves: Iterable[Row], direction: str) -> list[str]:
    """For each hit, the word so far with its new tiles green. Misses in a row share a line."""
    rows, pattern = [], [""] * game.words.length
    for is_hit, run in groupby(moves, key=lambda move: "g" in move[1]):
        tried = [(game.words.language.upper(guess), feedback) for guess, feedback in run]
        if not is_hit:
            rows.append(_misses_html([letter for letter, _ in tried], direction))
            continue
        for letter, feedback in tried:
            pairs = zip(pattern, feedback, strict=True)
            pattern = [letter if new == "g" else old for old, new in pairs]
            rows.append(row_html(pattern, feedback.replace("b", " "), direction))
    return rows


def _misses_html(letters: Sequence[str], direction: str) -> str:
    chips = "".join(f"<span>{escape(letter)}</span>" for letter in letters)
    return (
        f'<div class="gl-misses" dir="{direction}" role="img" '
        f'aria-label="Missed: {escape(", ".join(letters))}"><small>Missed</small>{chips}</div>'
    )


def row_html(tiles: Sequence[str], feedback: str, direction: str) -> str:
    """One row of tiles, for use inside a `gl-board`."""
    cells, spoken = [], []
    for tile, colour in zip(tiles, feedback, strict=True):
        attribute = f' data-colour="{colour}"' if colour in _MEANINGS else ""
        cells.append(f'<span class="gl-tile"{attribute}>{escape(tile)}</span>')
        spoken.append(f"{tile} {_MEANINGS.get(colour, '')}".strip() or "blank")
    return (
        f'<div class="gl-tiles" dir="{direction}" role="img" '
        f'aria-label="{escape(", ".join(spoken))}">{"".join(cells)}</div>'
    )
