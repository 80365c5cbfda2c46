"""The parts of links that are too long for an address. They are kept for good, as lists are."""

import hashlib
import json
from collections.abc import Mapping

from solverlib import paths
from solverlib.store.database import Database, StoreError, bytes_allowed, explained

_FILE = "links.sqlite"
_TABLES = ("CREATE TABLE parts (id TEXT PRIMARY KEY, parts TEXT NOT NULL)",)
_QUOTA = ("GUESSLAB_LINK_QUOTA_MB", 100)


def id_of(parts: Mapping[str, str]) -> str:
    """An unguessable name for these parts, which is also their checksum."""
    return _hash(_as_text(parts))


def save_parts(parts: Mapping[str, str]) -> None:
    """Keep them under `id_of`. Raises StoreError."""
    text, failure = _as_text(parts), "The long parts of this link could not be stored"
    if _find(_hash(text), failure) == text:
        return
    with explained(failure, _FILE), _database().writing() as links:
        if _database().path.stat().st_size + len(text) > bytes_allowed(*_QUOTA):
            raise StoreError(f"{failure}: their quota is used up. The host can raise {_QUOTA[0]}.")
        links.execute("REPLACE INTO parts VALUES (?, ?)", (_hash(text), text))


def stored_parts(parts_id: str) -> dict[str, str] | None:
    """The parts, or None if they are missing or damaged. Raises StoreError."""
    text = _find(parts_id, "The long parts of this link could not be read")
    return json.loads(text) if isinstance(text, str) and _hash(text) == parts_id else None


def _find(parts_id: str, failure: str) -> object:
    with explained(failure, _FILE), _database().reading() as links:
        query = "SELECT parts FROM parts WHERE id = ?"
        row = links.execute(query, (parts_id,)).fetchone() if links else None
    return row and row[0]


def _database() -> Database:
    return Database(paths.home() / _FILE, _TABLES)


def _as_text(parts: Mapping[str, str]) -> str:
    return json.dumps(dict(parts), sort_keys=True)


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]
