"""What Play calls the answer, on one board or several."""

from solverlib.games.game import Game


def answer_noun(game: Game) -> str:
    """Such as `word`, `phrase` or `4 equations`."""
    if game.boards == 1:
        return game.answer_noun
    return "phrase" if game.guesses_letters else f"{game.boards} {game.answer_noun}s"


def has_several_answers(game: Game) -> bool:
    """Whether boards are solved one by one, which a phrase's words are not."""
    return game.boards > 1 and not game.guesses_letters
