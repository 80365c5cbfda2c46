"""A review's figures in kind, plain words."""

from solverlib.dashboard.widgets.static_board import capitals
from solverlib.features.review.reviewing import Review, ReviewedMove
from solverlib.games.game import Game
from solverlib.wording import plural

# Each phrase holds up to this many guesses lost to a choice, or saved by luck.
_SKILL = ((0.005, "Best play"), (0.06, "Excellent"), (0.2, "Good"), (0.5, "Fair"))
_LUCK = ((-0.6, "very unlucky"), (-0.15, "unlucky"), (0.15, ""), (0.6, "lucky"))


def signed(guesses: float) -> str:
    """To two places, with a sign unless it rounds to nothing."""
    return "0.00" if round(guesses, 2) == 0 else f"{guesses:+.2f}".replace("-", "−")


def is_found(review: Review) -> bool:
    return set(review.moves[-1].feedback) == {"g"}


def score(game: Game, review: Review) -> str:
    """As a result is shared: `4/6`, `X/6` for a loss, or `…/6` for a game that is not over."""
    if review.won:
        return f"{review.guesses_used}/{game.limit}"
    return f"{'X' if review.guesses_used >= game.limit else '…'}/{game.limit}"


def headline(game: Game, review: Review) -> str:
    used, bot = review.guesses_used, len(review.solver_moves)
    guesses = plural(used, "guess", "guesses")
    if review.won:
        if used == bot:
            return f"Won in {guesses}, level with the bot"
        return f"Won in {guesses}" + (
            f", beating the bot's {bot} 🎉" if used < bot else f"; the bot took {bot}"
        )
    if is_found(review):
        return f"Found in {guesses}, past the limit; the bot took {bot}"
    if used >= game.limit:
        return f"This one got away; the bot took {bot}"
    return f"{plural(review.moves[-1].remaining, 'candidate')} left after {guesses}"


def move_title(move: ReviewedMove) -> str:
    skill = next((words for most, words in _SKILL if move.inaccuracy < most), "Costly")
    luck = next((words for most, words in _LUCK if move.luck < most), "very lucky")
    return f"{skill} · {luck}" if luck else skill


def move_story(game: Game, move: ReviewedMove) -> str:
    before = plural(move.remaining_before, "candidate")
    if set(move.feedback) != {"g"}:
        outcome = f"{before}, then {move.remaining:,}."
    else:
        outcome = (
            "It was the only one left."
            if move.remaining_before == 1
            else f"Right, out of {before}."
        )
    if move.best_guess == move.guess:
        return f"{outcome} The bot found nothing better." if move.remaining_before > 1 else outcome
    best = f"\u2068{capitals(game, move.best_guess)}\u2069"
    return f"{outcome} The best guess was {best}" + (
        ", by a hair." if move.inaccuracy < 0.02 else "."
    )
