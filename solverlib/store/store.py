"""Lists are kept until someone removes them. Results are a cache, and may go at any time."""

import hashlib
import logging
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import NamedTuple

from solverlib import paths
from solverlib.store.database import (
    FAULTS,
    Database,
    StoreError,
    bytes_allowed,
    explained,
    is_damage,
)

RESULTS_FILE = "results.sqlite"
_LIST_QUOTA = ("GUESSLAB_LIST_QUOTA_MB", 500)
_CACHE_SIZE = ("GUESSLAB_CACHE_MB", 200)

_LIST_TABLES = (
    "CREATE TABLE lists (id TEXT PRIMARY KEY, name TEXT, checksum BLOB, data BLOB NOT NULL)",
)
# Each browser that uploaded a list has its own name for it, and `lists.name` is null. A list with
# a name there was stored with no owner, as all were in version 1, and no browser can remove it.
_ADD_OWNERS = (
    """CREATE TABLE uploads (
        owner TEXT, list_id TEXT, name TEXT, language TEXT, guesses TEXT, entries BLOB,
        PRIMARY KEY (owner, list_id)
    )""",
    """CREATE TRIGGER drop_uploads AFTER DELETE ON lists BEGIN
        DELETE FROM uploads WHERE list_id = old.id;
    END""",
)
_BYTES_HELD = """SELECT (SELECT total(length(data)) FROM lists)
    + (SELECT total(length(entries) + length(name)) FROM uploads)"""
_RESULT_TABLES = (
    # Apart from the data, because SQLite writes a whole row again to change one field.
    "CREATE TABLE uses (key TEXT PRIMARY KEY, size INTEGER NOT NULL, turn INTEGER NOT NULL)",
    "CREATE INDEX uses_by_turn ON uses (turn)",
    "CREATE TABLE results (key TEXT PRIMARY KEY, checksum BLOB, data BLOB NOT NULL)",
    "CREATE TABLE sources (key TEXT, list_id TEXT, PRIMARY KEY (key, list_id))",
    """CREATE TRIGGER drop_result AFTER DELETE ON uses BEGIN
        DELETE FROM results WHERE key = old.key;
        DELETE FROM sources WHERE key = old.key;
    END""",
)
_NEXT_TURN = "(SELECT coalesce(max(turn), 0) + 1 FROM uses)"
_DROP_LEAST_RECENT = """DELETE FROM uses WHERE key IN (
    SELECT key FROM (SELECT key, sum(size) OVER (ORDER BY turn DESC) AS held FROM uses)
    WHERE held > ?
)"""

_log = logging.getLogger(__name__)


class Upload(NamedTuple):
    """One owner's hold on a list. `guesses` is the list that goes with it, if any."""

    owner: str
    list_id: str
    name: str
    language: str
    guesses: str = ""


class Store:
    """The store in a folder, by default `paths.home()`. Threads and processes may share it.

    The list methods raise StoreError. The result methods never raise for the disk's sake.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = paths.home() if folder is None else folder
        self._lists = Database(self.folder / "lists.sqlite", _LIST_TABLES, (_ADD_OWNERS,))
        self._results = Database(self.folder / RESULTS_FILE, _RESULT_TABLES, is_cache=True)

    def put_list(self, list_id: str, name: str, data: bytes) -> None:
        """Keep a list that has no owner. It keeps the first name that it is given."""
        with _explained("stored"), self._lists.writing() as lists:
            _insert_list(lists, list_id, data)
            query = "UPDATE lists SET name = ? WHERE id = ? AND name IS NULL"
            lists.execute(query, (_printable(name), list_id))

    def put_upload(self, upload: Upload, data: bytes, entries: bytes = b"") -> None:
        """Keep a list for an owner, with its raw entries if there is room for them."""
        with _explained("stored"), self._lists.writing() as lists:
            _insert_list(lists, upload.list_id, data)
            (held,) = lists.execute(_BYTES_HELD).fetchone()
            has_room = held + len(entries) <= bytes_allowed(*_LIST_QUOTA)
            row = (*map(_printable, upload), entries if has_room else b"")
            lists.execute("REPLACE INTO uploads VALUES (?, ?, ?, ?, ?, ?)", row)

    def uploads_of(self, owner: str) -> list[Upload]:
        """The newest first."""
        query = (
            f"SELECT {', '.join(Upload._fields)} FROM uploads WHERE owner = ? ORDER BY rowid DESC"
        )
        with _explained("read"), self._lists.reading() as lists:
            return [Upload(*row) for row in lists.execute(query, (owner,))] if lists else []

    def entries_of(self, owner: str, list_id: str) -> bytes:
        query = "SELECT entries FROM uploads WHERE owner = ? AND list_id = ?"
        with _explained("read"), self._lists.reading() as lists:
            row = lists and lists.execute(query, (owner, list_id)).fetchone()
        return row[0] if row else b""

    def public_name(self, list_id: str) -> str | None:
        """The name of a list that was stored with no owner."""
        with _explained("read"), self._lists.reading() as lists:
            row = (
                lists
                and lists.execute("SELECT name FROM lists WHERE id = ?", (list_id,)).fetchone()
            )
        return row[0] if row else None

    def remove_upload(self, owner: str, list_id: str) -> bool:
        """End an owner's hold. True if it was the last, so that the list and its results went."""
        with _explained("removed"), self._lists.writing() as lists:
            lists.execute("PRAGMA secure_delete = ON")
            query = "DELETE FROM uploads WHERE owner = ? AND list_id = ?"
            was_held = lists.execute(query, (owner, list_id)).rowcount
            query = """DELETE FROM lists WHERE id = ? AND name IS NULL
                AND id NOT IN (SELECT list_id FROM uploads)"""
            is_gone = bool(was_held and lists.execute(query, (list_id,)).rowcount)
        if is_gone:
            self._remove_results(list_id)
        return is_gone

    def get_list(self, list_id: str) -> tuple[str, bytes] | None:
        """A list's name and data, or None if there is no such list."""
        with _explained("read"), self._lists.reading() as lists:
            row = _list_row(lists, list_id) if lists else None
        if row is None:
            return None
        name, checksum, data = row
        if not _is_sound(list_id, checksum, data):
            raise StoreError("The stored list is damaged. Uploading the same file mends it.")
        return name, data

    def has_list(self, list_id: str) -> bool:
        """Whether there is such a list, without reading it."""
        with _explained("read"), self._lists.reading() as lists:
            query = "SELECT 1 FROM lists WHERE id = ?"
            return bool(lists and lists.execute(query, (list_id,)).fetchone())

    def remove_list(self, list_id: str) -> bool:
        """Remove a list, whoever holds it, and its results. False if there was no such list."""
        self._remove_results(list_id)
        with _explained("removed"):
            if not self._lists.path.exists():
                return False
            with self._lists.writing() as lists:
                lists.execute("PRAGMA secure_delete = ON")
                return lists.execute("DELETE FROM lists WHERE id = ?", (list_id,)).rowcount > 0

    def put_result(self, key: str, data: bytes, list_ids: Iterable[str] = ()) -> None:
        """Keep a result made from these lists, dropping the least recently used to make room."""
        with self._best_effort():
            if len(data) <= (room := bytes_allowed(*_CACHE_SIZE)):
                with self._results.writing() as results:
                    results.execute("DELETE FROM uses WHERE key = ?", (key,))
                    results.execute(_DROP_LEAST_RECENT, (room - len(data),))
                    _insert_result(results, key, data, set(list_ids))

    def get_result(self, key: str) -> bytes | None:
        """A result, or None if it is missing or damaged."""
        row = None
        with self._best_effort(), self._results.reading() as results:
            if results:
                query = "SELECT checksum, data FROM results WHERE key = ?"
                row = results.execute(query, (key,)).fetchone()
        if row is None or not _is_sound(key, *row):
            return None
        with self._best_effort(), self._results.writing() as results:
            results.execute(f"UPDATE uses SET turn = {_NEXT_TURN} WHERE key = ?", (key,))
        return bytes(row[1])

    def _remove_results(self, list_id: str) -> None:
        with self._best_effort():
            if self._results.path.exists():
                with self._results.writing() as results:
                    results.execute("PRAGMA secure_delete = ON")
                    results.execute(
                        "DELETE FROM uses WHERE key IN (SELECT key FROM sources WHERE list_id = ?)",
                        (list_id,),
                    )

    @contextmanager
    def _best_effort(self) -> Iterator[None]:
        try:
            yield
        except StoreError as error:
            _log.warning("Results are not being kept. %s", error)
        except FAULTS as error:
            _log.info("The results cache is out of use: %s", error)
            if is_damage(error):
                self._results.delete()


def _insert_list(lists: sqlite3.Connection, list_id: str, data: bytes) -> None:
    """A sound list with this id stays as it is, and a damaged one is mended."""
    row = _list_row(lists, list_id)
    if row and _is_sound(list_id, *row[1:]):
        return
    lists.execute("UPDATE lists SET data = x'' WHERE id = ?", (list_id,))
    (held,) = lists.execute(_BYTES_HELD).fetchone()
    if held + len(data) > (quota := bytes_allowed(*_LIST_QUOTA)):
        raise StoreError(
            f"The list could not be stored: the quota of {quota / 1e6:g} MB for lists is "
            f"used up. The host can raise {_LIST_QUOTA[0]}."
        )
    lists.execute(
        """INSERT INTO lists VALUES (?, NULL, ?, ?)
        ON CONFLICT (id) DO UPDATE SET checksum = excluded.checksum, data = excluded.data""",
        (list_id, _checksum(list_id, data), data),
    )


def _printable(text: str) -> str:
    return text.encode(errors="replace").decode()


def _insert_result(results: sqlite3.Connection, key: str, data: bytes, list_ids: set[str]) -> None:
    results.execute(f"INSERT INTO uses VALUES (?, ?, {_NEXT_TURN})", (key, len(data)))
    results.execute("REPLACE INTO results VALUES (?, ?, ?)", (key, _checksum(key, data), data))
    results.executemany("REPLACE INTO sources VALUES (?, ?)", [(key, each) for each in list_ids])


def _list_row(lists: sqlite3.Connection, list_id: str) -> tuple[str, bytes, bytes] | None:
    query = "SELECT name, checksum, data FROM lists WHERE id = ?"
    row: tuple[str, bytes, bytes] | None = lists.execute(query, (list_id,)).fetchone()
    return row


def _checksum(key: str, data: bytes) -> bytes:
    digest = hashlib.sha256(key.encode() + b"\0")
    digest.update(data)
    return digest.digest()


def _is_sound(key: str, checksum: object, data: object) -> bool:
    return isinstance(data, bytes) and checksum == _checksum(key, data)


def _explained(action: str) -> AbstractContextManager[None]:
    return explained(f"The list could not be {action}", "lists.sqlite")
