"""Uploaded lists and finished results in SQLite, and the results that come with Guesslab."""

from solverlib.store.database import StoreError
from solverlib.store.store import Store

__all__ = ["Store", "StoreError"]
