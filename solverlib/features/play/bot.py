"""The bot's game on several boards, or against a phrase, which no review gives."""

from solverlib.features.play.playing import Entry, moves_of, with_guesses
from solverlib.features.suggest.advice import Advice
from solverlib.features.suggest.suggesting import suggest
from solverlib.games.game import Game
from solverlib.progress import Progress, Stage


def bot_guesses(game: Game, answer: str, progress: Progress) -> list[str]:
    """Solve's first suggestion each time. Unlisted words join its candidates, but in a phrase."""
    unlisted = set(game.words_of(answer)) - set(game.words.answers)
    if unlisted and not game.shape:
        game = game.with_answers([*game.words.answers, *sorted(unlisted)])
    entry = Entry("", "", "", answer)
    while entry.won is None:
        stage = Stage(progress, entry.cost / game.limit, (entry.cost + 1) / game.limit)
        advice = suggest(game, moves_of(entry), top=1, exact=False, progress=stage)
        untried = (each for each in _choices(game, advice) if each not in entry.guesses)
        if (guess := next(untried, None)) is None:
            break
        entry = with_guesses(game, entry, [guess])
    return list(entry.guesses)


def _choices(game: Game, advice: Advice) -> list[str]:
    if advice.suggestions:
        return [game.parse_guess(advice.suggestions[0].guess)]
    # Hangman's solver stops when each word has one candidate, which is yet to be spelt out.
    language = game.words.language
    words = (word for board in advice.boards for word in board.candidates)
    return [tile for word in words for tile in language.split(language.fold(word))]
