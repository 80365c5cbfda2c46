"""What a suggestion does on each of several boards, as a line of the ranking."""

from html import escape

from solverlib.dashboard.solve.advising import Situation
from solverlib.features.suggest.advice import Advice, Suggestion
from solverlib.games.game import Game
from solverlib.wording import percent

STAR = '<span class="gl-star" role="img" aria-label="Could be the answer">★</span>'


def figures_by_board(game: Game, suggestion: Suggestion, columns: int) -> str:
    """A table row that spans all columns; nothing for one board."""
    cells = "".join(
        f"<span><b>{number}</b>{_figure(game, own)}</span>"
        for number, own in enumerate(suggestion.boards, 1)
        if own
    )
    return cells and f'<tr class="gl-by-board"><td colspan="{columns}">{cells}</td></tr>'


def legend_by_board(situation: Situation, advice: Advice) -> list[str]:
    if not advice.boards:
        return []
    if situation.game.guesses_letters:
        return ["Under a letter, for each open word: the chance that it holds the letter."]
    notes = ["Under a guess, for each unsolved board: how many candidates it leaves, on average."]
    if advice.approximate and not situation.is_shortlisted:
        notes.append("The expected guesses are an estimate, until the endgame is small.")
    return notes


def _figure(game: Game, own: Suggestion) -> str:
    if game.guesses_letters:
        return escape(percent(own.hit_chance or 0))
    return f"{own.expected_remaining:,.1f}{STAR * own.is_candidate}"
