"""Uploaded lists and finished results, as bytes in two SQLite files."""

from solverlib.store.database import StoreError
from solverlib.store.store import Store

__all__ = ["Store", "StoreError"]
