"""The one bounded cache: by bytes, which `lru_cache` and Streamlit's caches are not."""

import gc
import sys
import threading
from collections.abc import Callable, Hashable
from functools import wraps
from types import FunctionType, ModuleType
from typing import Any, Generic, ParamSpec, TypeVar

import cachetools
import numpy as np

from solverlib.sampling import evenly_spaced

T = TypeVar("T")
P = ParamSpec("P")

_SAMPLED_ABOVE = 200


class BoundedCache(Generic[T]):
    """Drops the least recently used entries when it is full. Threads may share it.

    No entry counts for more than its share among `always_kept`, so that a few huge ones that are
    in use don't keep evicting each other.
    """

    def __init__(self, megabytes: float, always_kept: int = 1) -> None:
        most = megabytes * 1e6 // always_kept
        self._entries: cachetools.LRUCache[Hashable, T] = cachetools.LRUCache(
            megabytes * 1e6, lambda value: min(size_of(value), most)
        )
        self._changed = threading.Condition()
        self._get_or_make: Callable[[Hashable, Callable[[], T]], T] = cachetools.cached(
            self._entries, lambda key, make: key, condition=self._changed
        )(lambda key, make: make())

    def get(self, key: Hashable) -> T | None:
        with self._changed:
            return self._entries.get(key)

    def get_or_make(self, key: Hashable, make: Callable[[], T]) -> T:
        """The entry, made if need be. Threads that ask at once share the one making."""
        return self._get_or_make(key, make)

    def put(self, key: Hashable, value: T) -> None:
        with self._changed:
            self._entries[key] = value

    def drop(self, key: Hashable) -> None:
        with self._changed:
            self._entries.pop(key, None)

    def clear(self) -> None:
        with self._changed:
            self._entries.clear()


# Word lists, games, and what is worked out from them.
derived: BoundedCache[Any] = BoundedCache(64, always_kept=8)


def memoized(function: Callable[P, T]) -> Callable[P, T]:
    """Keep a function's results, by its arguments, while `derived` has room."""

    @wraps(function)
    def look_up(*args: P.args, **kwargs: P.kwargs) -> T:
        # A game's key stands in for it, so that an entry keeps no list alive uncounted.
        key = function, *(getattr(each, "key", each) for each in args), *kwargs.items()
        result: T = derived.get_or_make(key, lambda: function(*args, **kwargs))
        return result

    return look_up


def size_of(root: object) -> float:
    """Roughly the bytes that an object keeps alive. A sample stands for a long container."""
    seen, waiting, total = set(), [(root, 1.0)], 0.0
    while waiting:
        each, copies = waiting.pop()
        if id(each) in seen or isinstance(each, type | ModuleType | FunctionType):
            continue
        seen.add(id(each))
        total += copies * (each.nbytes if isinstance(each, np.ndarray) else sys.getsizeof(each))
        # A data frame's own size takes in its columns.
        if not hasattr(type(each), "memory_usage") and (parts := gc.get_referents(each)):
            sample = evenly_spaced(parts, _SAMPLED_ABOVE)
            waiting += [(part, copies * len(parts) / len(sample)) for part in sample]
    return total
