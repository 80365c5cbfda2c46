"""Rating a finished game: for each move, what skill cost and what luck gave."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from solverlib.analysis.reading_moves import move_warnings
from solverlib.errors import InputError
from solverlib.games.game import MAX_LIMIT, Game, Move
from solverlib.games.position import Position
from solverlib.games.tree import Tree
from solverlib.games.wordle import Wordle
from solverlib.strategies import Effort
from solverlib.strategies.searching import LOOKAHEAD

MAX_GUESSES = 100


@dataclass(frozen=True)
class ReviewedMove:
    """One move. `inaccuracy` and `luck` are in guesses; luck is positive when it helped."""

    guess: str
    feedback: str
    remaining_before: int
    remaining: int
    best_guess: str
    inaccuracy: float
    luck: float


@dataclass(frozen=True)
class Review:
    """For a won game, guesses used = par + the inaccuracies - the luck."""

    answer: str
    guesses_used: int
    par: float
    moves: tuple[ReviewedMove, ...]
    # The answer was found within the limit.
    won: bool
    # The answer is not on the list, so it joined the candidates from the start.
    unlisted: bool
    solver_moves: tuple[Move, ...]
    warnings: tuple[str, ...]
    # Of the search for the best play; None where entropy's play stood in for it.
    width: int | None

    @property
    def inaccuracy(self) -> float:
        """The guesses lost to choices, over the whole game."""
        return sum(move.inaccuracy for move in self.moves)

    @property
    def luck(self) -> float:
        """The guesses saved by luck, over the whole game."""
        return sum(move.luck for move in self.moves)


def review_game(
    game: Game,
    answer: str,
    guesses: Sequence[str],
    best_tree: Callable[[Wordle], Tree],
    effort: Effort,
    play_out: type[PlayOut] | None = None,
) -> Review:
    """Rate the guesses. `best_tree` gives a good tree, which spares a search of openers."""
    if not isinstance(game, Wordle):
        raise InputError("Games of Wordle and Nerdle can be reviewed, but not of Hangman.")
    answer = game.parse_answer(answer)
    moves = _read_game(game, answer, guesses)
    is_unlisted = answer not in game.words.answers
    listed = game.with_answers([*game.words.answers, answer]) if is_unlisted else game
    # A review ignores the limit: even the best play can't always keep it in hard mode.
    free = replace(listed, limit=MAX_LIMIT, candidates_only=False, weighted=False)
    positions = [Position.of(free)]
    for move in moves:
        positions.append(positions[-1].after(move))

    search = (play_out or PlayOut)(positions[0], best_tree(game), not is_unlisted, effort)
    reviewed: list[ReviewedMove] = []
    # Backwards, so that each position's value takes in the player's own continuation.
    total = 0 if positions[-1].is_solved else search.best(positions[-1])[1]
    for turn in reversed(range(len(moves))):
        here, after, move = positions[turn], positions[turn + 1], moves[turn]
        count, next_value = len(here.candidates), total / len(after.candidates)
        own = search.after(here, move.guess, but=move.feedback) + total
        best_guess, total = search.best(here)
        if own <= total:
            best_guess, total = move.guess, own
        reviewed.append(
            ReviewedMove(
                guess=game.spell(move.guess),
                feedback=move.feedback,
                remaining_before=count,
                remaining=len(after.candidates),
                best_guess=game.spell(best_guess),
                inaccuracy=(own - total) / count,
                luck=own / count - 1 - next_value,
            )
        )
        effort.progress.report(1 - turn / len(moves))
    return Review(
        answer=game.spell(answer),
        guesses_used=len(moves),
        par=total / len(positions[0].candidates),
        moves=tuple(reversed(reviewed)),
        won=positions[-1].is_solved and len(moves) <= game.limit,
        unlisted=is_unlisted,
        solver_moves=search.play(positions[0], answer),
        warnings=tuple(move_warnings(game, moves)),
        width=effort.width,
    )


def _read_game(game: Wordle, answer: str, guesses: Sequence[str]) -> list[Move]:
    if not 1 <= len(guesses) <= MAX_GUESSES:
        raise InputError(f"A review takes 1 to {MAX_GUESSES} guesses, not {len(guesses)}.")
    played = map(game.parse_guess, guesses)
    moves = [Move(guess, game.feedback(guess, answer)) for guess in played]
    if any(map(game.is_win, moves[:-1])):
        raise InputError(f"The game was won with {answer!r}, but more guesses follow it.")
    return moves


class PlayOut:
    """Totals of guesses still needed, summed over a position's candidates."""

    def __init__(self, start: Position, known: Tree, is_its_list: bool, effort: Effort) -> None:
        self._effort = replace(effort.within_task(), workers=effort.workers)
        self._searcher = LOOKAHEAD.searcher(start, self._effort)
        self._tree = known if is_its_list else None
        self._opener = known.opener
        self._found: dict[tuple[Move, ...], tuple[str, int]] = {}

    def after(self, position: Position, guess: str, but: str = "") -> int:
        """The total after committing to a guess, but for the bucket of one feedback."""
        children = [c for c in position.buckets(guess) if c.moves[-1].feedback != but]
        return len(position.candidates) + sum(map(self._value, children))

    def best(self, position: Position) -> tuple[str, int]:
        """The best guess that is found, and its total."""
        if position.moves not in self._found:
            guess = self._opener if not position.moves else None
            guess = guess or position.game.guesses[LOOKAHEAD.choose(position, self._effort)]
            found = [(guess, self.after(position, guess))]
            if self._tree and (on_tree := self._tree.guess_in(position)):
                found.insert(0, (on_tree, self._tree.total_in(position)))
            self._found[position.moves] = min(found, key=lambda pair: pair[1])
        return self._found[position.moves]

    def play(self, position: Position, answer: str) -> tuple[Move, ...]:
        """The solver's own game."""
        game = position.game
        while not position.is_solved:
            guess = self.best(position)[0]
            position = position.after(Move(guess, game.feedback(guess, answer)))
        return tuple(Move(game.spell(guess), feedback) for guess, feedback in position.moves)

    def _value(self, position: Position) -> int:
        if position.is_solved:
            return 0
        total = self._searcher.value(position.candidates, position.legal, MAX_LIMIT)
        if self._tree and self._tree.guess_in(position):
            return min(total, self._tree.total_in(position))
        return total
