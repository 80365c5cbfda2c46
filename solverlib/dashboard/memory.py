"""A cache that is bounded by bytes, which Streamlit's `cache_resource` is not."""

import gc
import sys
import threading
from collections import OrderedDict
from collections.abc import Hashable
from types import FunctionType, ModuleType
from typing import Generic, TypeVar

import numpy as np
import pandas as pd

from solverlib.dashboard.limits import Limit

T = TypeVar("T")


class BoundedCache(Generic[T]):
    """Drops the least recently used entries when over a limit in megabytes, but never the last."""

    def __init__(self, limit: Limit, max_entries: int = 256) -> None:
        self._limit, self._max_entries = limit, max_entries
        self._entries: OrderedDict[Hashable, tuple[T, int]] = OrderedDict()
        self._held = 0
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> T | None:
        with self._lock:
            if key not in self._entries:
                return None
            self._entries.move_to_end(key)
            return self._entries[key][0]

    def put(self, key: Hashable, value: T, size: int) -> None:
        with self._lock:
            self._remove(key)
            self._entries[key] = value, size
            self._held += size
            while len(self._entries) > 1 and self._is_overfull():
                self._remove(next(iter(self._entries)))

    def drop(self, key: Hashable) -> None:
        with self._lock:
            self._remove(key)

    def _remove(self, key: Hashable) -> None:
        if key in self._entries:
            self._held -= self._entries.pop(key)[1]

    def _is_overfull(self) -> bool:
        return self._held > self._limit.value * 1e6 or len(self._entries) > self._max_entries


def size_of(root: object) -> int:
    """Roughly the bytes that an object keeps alive."""
    seen, waiting, total = set(), [root], 0
    while waiting:
        each = waiting.pop()
        if id(each) in seen or isinstance(each, type | ModuleType | FunctionType):
            continue
        seen.add(id(each))
        total += each.nbytes if isinstance(each, np.ndarray) else sys.getsizeof(each)
        if not isinstance(each, pd.DataFrame | pd.Series):
            waiting.extend(gc.get_referents(each))
    return total
