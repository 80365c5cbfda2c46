import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from solverlib.caching import BoundedCache, Budget, size_of
from solverlib.sampling import evenly_spaced


def block(kilobytes):
    return np.zeros(1000 * kilobytes, np.uint8)


def held(cache, keys):
    return [key for key in keys if cache.get(key) is not None]


def test_replaced_and_dropped_entries_give_their_room_back():
    cache = BoundedCache(1)
    for key in "aabxy":
        cache.put(key, block(240))
    cache.drop("b")
    cache.put("c", block(240))
    assert held(cache, "caxy") == list("caxy")
    cache.put("d", block(240))
    assert held(cache, "abcd") == ["a", "d"]


def test_caches_share_one_budget_and_no_key(monkeypatch):
    monkeypatch.setattr("solverlib.caching.budget", budget := Budget(1))
    first, second = BoundedCache(), BoundedCache()
    for key in "abc":
        first.put(key, block(240))
        second.get_or_make(key, lambda: block(239))
    assert (held(first, "abc"), held(second, "abc")) == (["b", "c"], ["b", "c"])
    first.clear()
    assert (held(first, "abc"), held(second, "abc")) == ([], ["b", "c"])
    budget.resize(0.3)
    assert held(second, "abc") == ["c"]


def test_the_last_few_are_kept_whatever_their_size():
    cache = BoundedCache(1)
    for key in "abcde":
        cache.put(key, block(5_000))
    assert held(cache, "abcde") == list("bcde")


def test_threads_that_ask_at_once_share_one_making():
    cache, made, all_asking = BoundedCache(1), [], threading.Barrier(4)

    def make():
        made.append(block(1))
        threading.Event().wait(0.1)
        return made[-1]

    def ask(_):
        all_asking.wait()
        return cache.get_or_make("key", make)

    with ThreadPoolExecutor(4) as pool:
        assert all(each is made[0] for each in pool.map(ask, range(4)))
    assert len(made) == 1


def test_a_making_that_fails_is_tried_again():
    cache = BoundedCache(1)
    with pytest.raises(ZeroDivisionError):
        cache.get_or_make("key", lambda: 1 / 0)
    assert cache.get_or_make("key", lambda: 1) == 1


def test_a_long_container_is_measured_by_a_sample():
    assert size_of([block(1) for _ in range(5_000)]) == pytest.approx(5e6, rel=0.05)


@pytest.mark.parametrize("most", [1, 7, 50, 100, 500])
def test_a_sample_is_spread_over_the_whole_list(most):
    sample = evenly_spaced(range(100), most)
    assert min(most, 100) / 2 <= len(sample) <= most
    assert sample[-1] + sample.step >= 100
