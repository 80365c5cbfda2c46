"""One versioned SQLite file. Each transaction has its own connection, so threads share nothing."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from solverlib.errors import GuesslabError

FORMAT_VERSION = 1
_LOCK_WAIT_SECONDS = 10


class StoreError(GuesslabError):
    """A list could not be stored, read or removed."""


@dataclass(frozen=True)
class Database:
    """A file, and the statements that make its tables."""

    path: Path
    schema: tuple[str, ...]
    # A cache doesn't wait for the disk: what a power cut damages is noticed and computed again.
    is_cache: bool = False

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection | None]:
        """A connection, or None if nothing was ever written. It creates no file."""
        if not self.path.exists():
            yield None
            return
        with closing(self._connect()) as connection:
            yield connection if self._has_tables(connection) else None

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction that takes effect whole or not at all, even if the process is killed."""
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with closing(self._connect()) as connection:
            if not self._has_tables(connection):
                connection.execute("PRAGMA auto_vacuum = FULL")
            if self.is_cache:
                connection.execute("PRAGMA synchronous = OFF")
            connection.execute("BEGIN IMMEDIATE")
            # Asked again under the lock, as another process may have made the tables meanwhile.
            if not self._has_tables(connection):
                for statement in self.schema:
                    connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
            yield connection
            connection.execute("COMMIT")

    def delete(self) -> None:
        """Remove the file and its journal, as far as the disk allows."""
        for path in (self.path.with_name(f"{self.path.name}-journal"), self.path):
            with suppress(OSError):
                path.unlink()

    def _connect(self) -> sqlite3.Connection:
        # The default rollback journal, unlike WAL, can still be read on a read-only disk.
        return sqlite3.connect(self.path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None)

    def _has_tables(self, connection: sqlite3.Connection) -> bool:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > FORMAT_VERSION:
            raise StoreError(
                f"{self.path.name} was written by a newer Guesslab (format {version}; this one "
                f"reads {FORMAT_VERSION}). It is left as it is: upgrade Guesslab to use it."
            )
        return version > 0


def is_damage(error: Exception) -> bool:
    """Whether the file's content is at fault, rather than the disk or a lock."""
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return primary_code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
