from solverlib.dashboard.limits import Limit
from solverlib.dashboard.memory import BoundedCache


def test_replaced_and_dropped_entries_give_their_room_back():
    cache = BoundedCache(Limit("GUESSLAB_TEST_MB", 1, "MB"))
    for key in "aab":
        cache.put(key, key, 400_000)
    cache.drop("b")
    cache.put("c", "c", 400_000)
    assert (cache.get("c"), cache.get("a")) == ("c", "a")
    cache.put("d", "d", 400_000)
    assert [cache.get(key) for key in "abcd"] == ["a", None, None, "d"]
