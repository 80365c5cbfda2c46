"""Advice for several boards: each board's own, and the guesses for all."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from solverlib.features.suggest.advice import Advice, Suggestion, advise, describe
from solverlib.features.suggest.slips import NoCandidateError, position_of
from solverlib.games.boards import Boards
from solverlib.games.game import Game
from solverlib.games.moves import TypedMove, board_moves, move_warnings, read_moves
from solverlib.strategies import Ranking, Strategy


def boards_of(game: Game, typed: Iterable[TypedMove] = ()) -> Boards:
    """As `position_of`, for any number of boards. A NoCandidateError names its board."""
    moves, boards = read_moves(game, typed), []
    for board, own in enumerate(game.board_games):
        try:
            boards.append(position_of(own, board_moves(moves, board)))
        except NoCandidateError as error:
            message = f"Board {board + 1}: {error}"
            raise NoCandidateError(message, error.corrections, board) from None
    return Boards(game, tuple(moves), tuple(boards))


def advise_boards(
    position: Boards, strategy: Strategy, ranking: Ranking | None, top: int
) -> Advice:
    """Its own candidates are those of the unsolved boards, or at the end the answers."""
    alike = {(board.game.key, board.moves): board for board in position.boards}
    advised = {key: advise(board, strategy, None, top) for key, board in alike.items()}
    boards = tuple(advised[board.game.key, board.moves] for board in position.boards)
    shown = [each for each in boards if position.is_solved or not each.solved]
    chances: dict[str, float] = {}
    for each in shown:
        chances |= {word: chances.get(word, 0) + own for word, own in each.chances.items()}
    warnings = move_warnings(position.game, position.moves)
    warnings += [
        f"Board {board + 1}: {warning}"
        for board, each in enumerate(boards)
        for warning in each.warnings
        if warning not in warnings
    ]
    return Advice(
        strategy=strategy.name,
        spec=strategy.spec,
        suggestions=() if ranking is None else _describe(position, strategy, ranking, top),
        candidates=tuple(sorted(chances, key=lambda word: -chances[word])),
        fallback=any(each.fallback for each in shown),
        solved=position.is_solved,
        left=max(0, position.left),
        warnings=(*warnings, *_too_few(position)),
        approximate=ranking is not None and ranking.is_shortlist,
        chances=chances,
        also_fit=tuple(dict.fromkeys(word for each in shown for word in each.also_fit)),
        used=frozenset().union(*(each.used for each in shown)),
        listed=sum(each.listed for each in advised.values() if not each.solved),
        boards=boards,
    )


def _too_few(position: Boards) -> Iterator[str]:
    """Boards with the same feedback need a candidate each, where answers can't repeat."""
    if position.game.guesses_letters:
        return
    for board in {each.moves: each for each in position.unsolved}.values():
        alike = [str(n) for n, each in enumerate(position.boards, 1) if each.moves == board.moves]
        if len(alike) > len(board.candidates):
            yield (
                f"Boards {', '.join(alike[:-1])} and {alike[-1]} have the same feedback, but too "
                "few candidates for each to have its own. Check their colours."
            )


def _describe(
    position: Boards, strategy: Strategy, ranking: Ranking, top: int
) -> tuple[Suggestion, ...]:
    guesses = ranking.guesses[:top]
    unscored = Ranking(guesses, np.full(len(guesses), np.nan))
    alike = {board.moves: board for board in position.unsolved}
    described = {moves: describe(board, strategy, unscored, top) for moves, board in alike.items()}
    suggestions = []
    for place, guess in enumerate(guesses.tolist()):
        boards = [None if b.is_solved else described[b.moves][place] for b in position.boards]
        score = None if math.isnan(ranking.scores[place]) else float(ranking.scores[place])
        suggestions.append(
            replace(
                summed([each for each in boards if each]),
                score=score,
                expected_guesses=score if strategy.searches else None,
                can_lose=guess in ranking.can_lose,
                boards=tuple(boards),
            )
        )
    return tuple(suggestions)


def summed(boards: Sequence[Suggestion]) -> Suggestion:
    """One guess on all these boards."""
    return replace(
        boards[0],
        is_candidate=any(each.is_candidate for each in boards),
        entropy=sum(each.entropy for each in boards),
        expected_remaining=sum(each.expected_remaining for each in boards),
        buckets=sum(each.buckets for each in boards),
        largest_bucket=sum(each.largest_bucket for each in boards),
    )
