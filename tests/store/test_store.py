import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from solverlib.paths import ROOT
from solverlib.store import Store, StoreError
from solverlib.store.database import Database


@pytest.fixture
def store(home):
    return Store()


def tamper(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(statement)


def test_reading_an_empty_store_creates_nothing(store, home):
    assert (store.get_list("a"), store.get_result("a"), store.remove_list("a")) == (None, None, 0)
    assert not home.exists()


def test_a_list_outlives_its_store_and_keeps_its_first_name(store, home):
    name = "'); DROP TABLE lists; --"
    store.put_list("a", name, b"one")
    store.put_list("a", "renamed", b"one")
    assert Store(home).get_list("a") == (name, b"one")


def test_removing_a_list_removes_only_its_results(store):
    store.put_list("a", "A", b"one")
    store.put_result("both", b"1", ["a", "b"])
    store.put_result("other", b"2", ["b"])
    assert store.has_list("a")
    assert store.remove_list("a")
    assert not store.has_list("a")
    assert not store.remove_list("a")
    assert (store.get_result("both"), store.get_result("other")) == (None, b"2")


def test_the_quota_refuses_a_list_and_drops_none(store, monkeypatch):
    monkeypatch.setenv("GUESSLAB_LIST_QUOTA_MB", "0.001")
    store.put_list("a", "A", bytes(600))
    with pytest.raises(StoreError, match=r"quota of 0\.001 MB"):
        store.put_list("b", "B", bytes(600))
    store.put_list("a", "A", bytes(600))
    assert (store.get_list("a"), store.get_list("b")) == (("A", bytes(600)), None)


def test_a_bad_quota_is_named(store, monkeypatch):
    monkeypatch.setenv("GUESSLAB_LIST_QUOTA_MB", "plenty")
    with pytest.raises(StoreError, match="GUESSLAB_LIST_QUOTA_MB must be a number"):
        store.put_list("a", "A", b"")


def test_the_least_recently_used_result_goes_first(store, monkeypatch):
    monkeypatch.setenv("GUESSLAB_CACHE_MB", "0.001")
    store.put_result("a", bytes(400))
    store.put_result("b", bytes(400))
    store.get_result("a")
    store.put_result("c", bytes(400))
    store.put_result("huge", bytes(1001))
    assert [key for key in ("a", "b", "c", "huge") if store.get_result(key)] == ["a", "c"]


def test_damaged_entries_are_noticed_and_mended(store, home):
    store.put_list("a", "A", b"one")
    store.put_result("r", b"two")
    tamper(home / "lists.sqlite", "UPDATE lists SET data = x'00'")
    tamper(home / "results.sqlite", "UPDATE results SET data = x'00'")
    assert store.get_result("r") is None
    with pytest.raises(StoreError, match="damaged"):
        store.get_list("a")
    store.put_list("a", "A", b"one")
    store.put_result("r", b"two")
    assert (store.get_list("a"), store.get_result("r")) == (("A", b"one"), b"two")


def test_a_damaged_results_file_starts_afresh(store, home):
    store.put_list("a", "A", b"one")
    (home / "results.sqlite").write_bytes(b"rubbish" * 999)
    assert store.get_result("r") is None
    store.put_result("r", b"two")
    assert (store.get_list("a"), store.get_result("r")) == (("A", b"one"), b"two")


def test_a_newer_format_is_refused_and_left_alone(store, home):
    store.put_list("a", "A", b"one")
    store.put_result("r", b"two")
    for path in home.iterdir():
        tamper(path, "PRAGMA user_version = 99")
    before = {path: path.read_bytes() for path in home.iterdir()}
    with pytest.raises(StoreError, match="newer Guesslab"):
        store.put_list("b", "B", b"")
    store.put_result("s", b"three")
    assert store.get_result("r") is None
    assert {path: path.read_bytes() for path in home.iterdir()} == before


@pytest.mark.parametrize("fault", ["PRAGMA query_only = ON", "PRAGMA max_page_count = 1"])
def test_a_read_only_or_full_disk_still_serves_what_it_has(store, monkeypatch, fault):
    store.put_list("a", "A", b"one")
    store.put_result("r", b"two")
    connect = Database._connect
    monkeypatch.setattr(Database, "_connect", lambda self: connect(self).execute(fault).connection)
    with pytest.raises(StoreError, match="full or read-only"):
        store.put_list("b", "B", bytes(99_999))
    store.put_result("s", bytes(99_999))
    assert (store.get_list("a"), store.get_result("r")) == (("A", b"one"), b"two")


def test_threads_share_a_new_store(store):
    ids = [str(number) for number in range(16)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda each: store.put_list(each, each, each.encode()), ids))
    assert [store.get_list(each) for each in ids] == [(each, each.encode()) for each in ids]


STALL_BEFORE_COMMIT = """
import sys
from solverlib.store import Store
from solverlib.store.database import Database

def stall(statement):
    if statement == "COMMIT":
        print("written", flush=True)
        sys.stdin.read()

def connect(self, plain=Database._connect):
    connection = plain(self)
    connection.set_trace_callback(stall)
    return connection

Database._connect = connect
Store().put_list("b", "B", bytes(8_000_000))
"""


def test_a_kill_during_a_write_loses_no_list(store, home):
    store.put_list("a", "A", b"one")
    command = [sys.executable, "-c", STALL_BEFORE_COMMIT]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as writer:
        assert writer.stdout.readline() == "written\n"
        writer.kill()
    assert (home / "lists.sqlite").stat().st_size > 1_000_000
    assert (store.get_list("a"), store.get_list("b")) == (("A", b"one"), None)
    store.put_list("b", "B", b"two")
    assert store.get_list("b") == ("B", b"two")
