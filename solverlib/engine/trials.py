"""The guesses that a search tries in a position, and their order."""

from __future__ import annotations

from solverlib.engine.compiling import ZERO, helper, inlined
from solverlib.engine.space import Rows, Totals

# A trial is one integer: the guess's merit, then its column, so that trials sort as numbers.
_COLUMN_BITS = 20


@inlined
def column_of(trial: int) -> int:
    """The guess's place among the position's guesses."""
    return trial & ((1 << _COLUMN_BITS) - 1)


@inlined
def _trial(bounds: Rows, squares: Rows, count: int, column: int) -> int:
    # A blend, by trial: the bound alone has many ties, and Σ size² alone misses good guesses.
    merit: int = (4 + count // 2) * bounds[column] + squares[column]
    return merit << _COLUMN_BITS | column


@inlined
def _sink(heap: Totals, size: int, place: int) -> None:
    trial = heap[place]
    while 2 * place + 1 < size:
        child = 2 * place + 1
        child += child + 1 < size and heap[child + 1] < heap[child]
        if heap[child] >= trial:
            break
        heap[place], place = heap[child], child
    heap[place] = trial


@helper
def pop_trial(heap: Totals, size: int) -> int:
    """Take the most promising trial from a heap of this size."""
    trial: int = heap[0]
    heap[0] = heap[size - 1]
    _sink(heap, size - 1, ZERO)
    return trial


@helper
def first_trial(bounds: Rows, squares: Rows, count: int, budget: int) -> int:
    """The most promising trial whose bound is under the budget, or -1."""
    best = -1
    for column in range(len(bounds)):
        if bounds[column] < budget and squares[column] < count * count:
            trial = _trial(bounds, squares, count, column)
            if best < 0 or trial < best:
                best = trial
    return best


@helper
def later_trials(
    bounds: Rows, squares: Rows, count: int, budget: int, first: int, heap: Totals
) -> int:
    """Heap the trials after the first whose bound is under the budget; returns how many."""
    size = ZERO
    for column in range(len(bounds)):
        if bounds[column] < budget and squares[column] < count * count:
            heap[size] = _trial(bounds, squares, count, column)
            size += heap[size] != first
    for place in range(size // 2 - 1, -1, -1):
        _sink(heap, size, place)
    return size


@helper
def shortlist(bounds: Rows, squares: Rows, ties: Rows, count: int, width: int, heap: Totals) -> int:
    """Heap the `width` most promising trials, and the guess with the least expected remaining.

    No budget enters the choice, so a set's value doesn't depend on how the search came to it.
    """
    size, greedy = ZERO, ZERO
    for column in range(len(bounds)):
        if squares[column] > squares[greedy]:
            pass
        elif squares[column] < squares[greedy] or ties[column] < ties[greedy]:
            greedy = column
        # Negated, the heap has the worst that is kept on top.
        trial = -_trial(bounds, squares, count, column)
        if (size == width and trial < heap[0]) or squares[column] >= count * count:
            continue
        if size == width:
            heap[0] = trial
            _sink(heap, size, ZERO)
            continue
        heap[size] = trial
        size += 1
        for place in range(size // 2 - 1 if size == width else -1, -1, -1):
            _sink(heap, size, place)
    has_greedy = False
    for place in range(size):
        heap[place] = -heap[place]
        has_greedy |= column_of(heap[place]) == greedy
    if not has_greedy:
        heap[size] = _trial(bounds, squares, count, greedy)
        size += 1
    for place in range(size // 2 - 1, -1, -1):
        _sink(heap, size, place)
    return size
