"""One versioned SQLite file. Each transaction has its own connection, so threads share nothing."""

import math
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from solverlib.errors import GuesslabError

_LOCK_WAIT_SECONDS = 10

# From one version to the next: statements, or a function that is given the open transaction.
Upgrade = tuple[str, ...] | Callable[[sqlite3.Connection], None]
# SQLite's complaint about a damaged schema quotes its bytes, which Python then fails to decode.
FAULTS = (sqlite3.Error, OSError, UnicodeDecodeError)


class StoreError(GuesslabError):
    """Something could not be stored, read or removed."""


@dataclass(frozen=True)
class Database:
    """A file, the statements that make its tables at version 1, and each later version's step."""

    path: Path
    schema: tuple[str, ...]
    upgrades: tuple[Upgrade, ...] = ()
    # A cache doesn't wait for the disk: what a power cut damages is noticed and computed again.
    is_cache: bool = False

    @property
    def version(self) -> int:
        return 1 + len(self.upgrades)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection | None]:
        """A connection at this version, or None if nothing was ever written. It creates no file."""
        if not self.path.exists():
            yield None
            return
        with closing(self._connect()) as connection:
            found = self._found_version(connection)
            if found in (0, self.version) or self._upgrade_file():
                yield connection if found else None
                return
            with closing(connect(":memory:")) as copy:
                connection.backup(copy)
                self._upgrade(copy)
                yield copy

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction that takes effect whole or not at all, even if the process is killed."""
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with closing(self._connect()) as connection:
            if not self._found_version(connection):
                connection.execute("PRAGMA auto_vacuum = FULL")
            if self.is_cache:
                connection.execute("PRAGMA synchronous = OFF")
            connection.execute("BEGIN IMMEDIATE")
            self._upgrade(connection)
            yield connection
            connection.execute("COMMIT")

    def delete(self) -> None:
        """Remove the file and its journal, as far as the disk allows."""
        for path in (self.path.with_name(f"{self.path.name}-journal"), self.path):
            with suppress(OSError):
                path.unlink()

    def _connect(self) -> sqlite3.Connection:
        return connect(self.path)

    def _upgrade_file(self) -> bool:
        """False on a full or read-only disk, where an old file must still open."""
        with suppress(sqlite3.OperationalError):
            with self.writing():
                pass
            return True
        return False

    def _upgrade(self, connection: sqlite3.Connection) -> None:
        # Asked under the lock, as another process may have got there first.
        found = self._found_version(connection)
        for step in (self.schema, *self.upgrades)[found:]:
            if callable(step):
                step(connection)
            else:
                for statement in step:
                    connection.execute(statement)
        if found != self.version:
            connection.execute(f"PRAGMA user_version = {self.version}")

    def _found_version(self, connection: sqlite3.Connection) -> int:
        found: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if found > self.version:
            raise StoreError(
                f"{self.path.name} was written by a newer Guesslab (format {found}; this one "
                f"reads {self.version}). It is left as it is: upgrade Guesslab to use it."
            )
        return max(found, 0)


def connect(path: Path | str) -> sqlite3.Connection:
    # The default rollback journal, unlike WAL, can still be read on a read-only disk.
    return sqlite3.connect(path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None)


def is_damage(error: Exception) -> bool:
    """Whether the file's content is at fault, rather than the disk or a lock."""
    if isinstance(error, OSError):
        return False
    # An error without a code is Python's own, about stored text that isn't UTF-8.
    return _code(error) in (0, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


@contextmanager
def explained(failure: str, file_name: str) -> Iterator[None]:
    """Raises a fault as a StoreError, "`failure`: its cause", without the server's paths."""
    try:
        yield
    except FAULTS as error:
        if is_damage(error):
            cause = f"{file_name} under GUESSLAB_HOME is damaged"
        elif _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            cause = f"{file_name} is locked by another program. Try again shortly"
        else:
            detail = error.strerror if isinstance(error, OSError) else error
            cause = f"the disk may be full or read-only ({detail})"
        raise StoreError(f"{failure}: {cause}.") from error


def bytes_allowed(variable: str, default_megabytes: int) -> float:
    """A quota that the host sets in megabytes."""
    setting = os.environ.get(variable) or default_megabytes
    try:
        megabytes = float(setting)
    except ValueError:
        megabytes = math.nan
    if not megabytes >= 0:
        raise StoreError(f"{variable} must be a number of megabytes, zero or more: {setting!r}.")
    return megabytes * 1e6


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
