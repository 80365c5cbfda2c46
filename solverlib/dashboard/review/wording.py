"""A review's figures in kind, plain words."""

from solverlib.dashboard.widgets.static_board import capitals
from solverlib.features.review.reviewing import Review, ReviewedMove
from solverlib.games.game import Game
from solverlib.wording import percent, plural

# Each phrase holds up to this many guesses lost to a choice, or saved by luck.
_SKILL = ((0.06, "Excellent"), (0.2, "Good"), (0.5, "Fair"))
_LUCK = ((-0.6, "very unlucky"), (-0.15, "unlucky"), (0.15, ""), (0.6, "lucky"))

_MOST_NAMED = 4
# The likeliest candidates are named once the first has this chance.
_WORTH_NAMING = 0.02

WON, LOST, UNFINISHED = range(3)
ONLY_SQUARES = (
    "That is a shared result, whose squares don't say which words were played. A review needs the "
    "words. To keep score from squares alone, start a group on the Play page."
)


def is_found(review: Review) -> bool:
    return set(review.moves[-1].feedback) == {"g"}


def score(game: Game, review: Review) -> str:
    """As a result is shared: `4/6`, `X/6` for a loss, or `…/6` for a game that is not over."""
    if review.won:
        return f"{review.guesses_used}/{game.limit}"
    return f"{'X' if review.guesses_used >= game.limit else '…'}/{game.limit}"


def standing(game: Game, review: Review) -> tuple[int, int, float]:
    """A key to sort by: wins by their guesses, then losses, then games that are not over."""
    if review.won:
        return WON, review.guesses_used, review.inaccuracy
    return LOST if review.guesses_used >= game.limit else UNFINISHED, 0, review.inaccuracy


def sum_of(review: Review) -> str:
    """The three figures as a sum that is right as it is printed, with a third place if need be."""
    used = review.guesses_used
    total = used if is_found(review) else review.par + review.inaccuracy - review.luck
    for places in (2, 3):
        par, inaccuracy, makes = (round(x, places) for x in (review.par, review.inaccuracy, total))
        luck = round(par + inaccuracy - makes, places)
        if luck == round(review.luck, places):
            break
    terms = f"{par:.{places}f} + {inaccuracy:.{places}f} {'−+'[luck < 0]} {abs(luck):.{places}f}"
    if is_found(review):
        return f"Here {terms} makes {used}."
    return (
        f"Here {terms} makes {makes:.{places}f}: the {plural(used, 'guess', 'guesses')} made, and "
        f"{makes - used:.{places}f} more that the best play would still need on average."
    )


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
    skill = "Best play" if move.best_guess == move.guess else skill
    luck = next((words for most, words in _LUCK if move.luck < most), "very lucky")
    return f"{skill} · {luck}" if luck else skill


def move_story(game: Game, move: ReviewedMove) -> str:
    before = plural(move.remaining_before, "candidate")
    if set(move.feedback) != {"g"}:
        outcome = f"{before}, then {move.remaining:,}."
    elif move.also_fit:
        others = ", ".join(move.also_fit[:_MOST_NAMED]) + ", …" * (len(move.also_fit) > _MOST_NAMED)
        outcome = (
            f"It was the last listed answer. Other legal words fitted too: \u2068{others}\u2069."
        )
    else:
        is_only = move.remaining_before == 1
        outcome = "It was the only one left." if is_only else f"Right, out of {before}."
    if len(move.likeliest) > 1 and move.likeliest[0][1] >= _WORTH_NAMING:
        chances = (f"\u2068{word}\u2069 {percent(chance)}" for word, chance in move.likeliest)
        outcome += f" The likeliest had been {', '.join(chances)}."
    if move.best_guess == move.guess:
        return f"{outcome} The bot found nothing better." if move.remaining_before > 1 else outcome
    best = f"\u2068{capitals(game, move.best_guess)}\u2069"
    return f"{outcome} The best guess was {best}" + (
        ", by a hair." if move.inaccuracy < 0.02 else "."
    )
