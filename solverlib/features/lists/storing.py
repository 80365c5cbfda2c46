"""Uploaded lists in the store. These calls raise StoreError if the disk fails them."""

from solverlib.caching import derived
from solverlib.games.loading import list_id
from solverlib.store import Store
from solverlib.words import Lexicon


def save_list(lexicon: Lexicon) -> str:
    """Store a list, and return its id."""
    Store().put_list(list_id(lexicon), lexicon.name, lexicon.to_bytes())
    return list_id(lexicon)


def is_stored(list_id: str) -> bool:
    return Store().has_list(list_id)


def stored_list(list_id: str) -> Lexicon | None:
    found = Store().get_list(list_id)
    return Lexicon.from_bytes(found[1]) if found else None


def remove_list(list_id: str) -> bool:
    """Remove a stored list and its results. Returns whether there was one."""
    derived.clear()
    return Store().remove_list(list_id)
