"""What a suggestion says: the candidates, and each guess's figures."""

import math
from dataclasses import dataclass, field

import numpy as np

from solverlib.engine.scores import LARGEST, MINUS_BUCKETS, SPECIAL, score
from solverlib.engine.space import Rows
from solverlib.features.suggest.slips import Correction, corrections
from solverlib.games.game import Game
from solverlib.games.moves import move_warnings
from solverlib.games.position import Position
from solverlib.progress import Progress
from solverlib.strategies import Ranking, Strategy
from solverlib.strategies.one_step import bits, expected_remaining


@dataclass(frozen=True)
class Suggestion:
    """A guess and its figures. Only `score` and `hit_chance` are ever weighted."""

    guess: str
    # The strategy's own figure, if it has one for this guess.
    score: float | None
    # Whether it can win now; in Hangman, whether some candidate holds the letter.
    is_candidate: bool
    entropy: float
    expected_remaining: float
    buckets: int
    largest_bucket: int
    # Where searched: the guesses still needed on average, this one included.
    expected_guesses: float | None = None
    # Where searched: no sure win within the limit was found after this guess.
    can_lose: bool = False
    # In Hangman only.
    hit_chance: float | None = None


@dataclass(frozen=True)
class Advice:
    """What is left after some moves, and what to play. Words are spelt as they are shown."""

    strategy: str
    spec: str
    suggestions: tuple[Suggestion, ...]
    # The likeliest first, where the list has frequencies.
    candidates: tuple[str, ...] = field(repr=False)
    # No answer fits, so the candidates come from the guess list; see `corrections` too.
    fallback: bool = False
    # The answer has been named; in Hangman, one candidate is left.
    solved: bool = False
    # Guesses, or in Hangman lives, before the game is lost.
    left: int = 0
    warnings: tuple[str, ...] = ()
    corrections: tuple[Correction, ...] = ()
    # The guesses were shortlisted on a sample of the candidates.
    approximate: bool = False

    @property
    def remaining(self) -> int:
        """How many candidates there are."""
        return len(self.candidates)


def advise(position: Position, strategy: Strategy, ranking: Ranking | None, top: int) -> Advice:
    """Describe a position and its ranking; a solved position has none."""
    game, moves = position.game, position.moves
    warnings = move_warnings(game, moves)
    candidates = [game.spell(word) for word in likeliest_first(game, position.candidates)]
    is_named = position.is_solved and not game.ends_at_one_candidate
    if is_named and not candidates:
        candidates = [game.spell(moves[-1].guess)]
        if any(game.feedback(guess, moves[-1].guess) != colours for guess, colours in moves):
            warnings.append("The winning word would not have given the earlier rows their colours.")
    is_fallback = position.is_fallback and len(position.candidates) > 0
    return Advice(
        strategy=strategy.name,
        spec=strategy.spec,
        suggestions=() if ranking is None else _describe(position, strategy, ranking, top),
        candidates=tuple(candidates),
        fallback=is_fallback,
        solved=position.is_solved,
        left=max(0, position.left),
        warnings=tuple(warnings),
        corrections=tuple(corrections(game, moves)) if is_fallback and not is_named else (),
        approximate=ranking is not None and ranking.is_shortlist,
    )


def likeliest_first(game: Game, rows: Rows) -> list[str]:
    """These words by the game's weights, then by frequency, then in code-point order."""
    words, frequencies = game.words_at(rows.tolist()), game.words.frequencies
    counts = np.array([frequencies.get(word, 0.0) for word in words])
    return [words[place] for place in np.lexsort((-counts, -game.space.weights[rows]))]


def _describe(
    position: Position, strategy: Strategy, ranking: Ranking, top: int
) -> tuple[Suggestion, ...]:
    game, candidates, guesses = position.game, position.candidates, ranking.guesses[:top]
    is_letter, count = game.guesses_letters, len(candidates)
    plain = game.space._replace(is_weighted=False)
    figures = score(plain, candidates, guesses, 1, Progress())
    entropies, remaining = bits(figures, count, count), expected_remaining(figures, count, count)
    special = figures[:, SPECIAL]
    if is_letter:
        misses = score(game.space, candidates, guesses, 1, Progress())[:, SPECIAL]
        hit_chances = 1 - misses / game.space.weights[candidates].sum()
    suggestions = []
    for place, guess in enumerate(guesses.tolist()):
        own = None if math.isnan(ranking.scores[place]) else float(ranking.scores[place])
        suggestions.append(
            Suggestion(
                guess=game.spell(game.guesses[guess]),
                score=own,
                is_candidate=bool(special[place] < count if is_letter else special[place] > 0),
                entropy=float(entropies[place]),
                expected_remaining=float(remaining[place]),
                buckets=-int(figures[place, MINUS_BUCKETS]),
                largest_bucket=int(figures[place, LARGEST]),
                expected_guesses=own if strategy.searches and not is_letter else None,
                can_lose=guess in ranking.can_lose,
                hit_chance=float(hit_chances[place]) if is_letter else None,
            )
        )
    return tuple(suggestions)
