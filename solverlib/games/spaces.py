"""The games' tables, kept within a budget.

Results and pages hold on to games for long. If each game held its tables, which can take 160 MB, a
visitor could fill a server's memory by trying lists and rules.
"""

from __future__ import annotations

import threading
from collections import OrderedDict
from collections.abc import Callable

import numpy as np

from solverlib.engine.space import Space

BUDGET_BYTES = 192 * 2**20
# Whatever their size, so that a few jobs at once don't keep rebuilding each other's.
ALWAYS_KEPT = 3
# Small tables are rebuilt in milliseconds.
MOST_KEPT = 12

_spaces: OrderedDict[str, tuple[Space, int]] = OrderedDict()
_lock = threading.Lock()


def shared_space(key: str, build: Callable[[], Space]) -> Space:
    """The space of a game's key, built if need be in place of those that were used longest ago."""
    with _lock:
        if key in _spaces:
            _spaces.move_to_end(key)
            return _spaces[key][0]
    space = build()
    with _lock:
        _spaces[key] = space, sum(part.nbytes for part in space if isinstance(part, np.ndarray))
        while _is_overfull():
            _spaces.popitem(last=False)
    return space


def _is_overfull() -> bool:
    is_over_budget = sum(size for _, size in _spaces.values()) > BUDGET_BYTES
    return len(_spaces) > (ALWAYS_KEPT if is_over_budget else MOST_KEPT)
