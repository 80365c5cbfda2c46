"""The lists that visitors bring: stored if the disk allows, and in bounded memory while in use."""

import re
import threading
from dataclasses import dataclass

from solverlib.caching import BoundedCache
from solverlib.dashboard.shell.visit import for_this_visit
from solverlib.errors import GuesslabError
from solverlib.features.lists import storing
from solverlib.games import loading
from solverlib.words import Lexicon, Reading, ReadingReport

_stored: BoundedCache[Lexicon] = BoundedCache()
# These can't be read again, so other work must not push them out.
_unstored: BoundedCache[Lexicon] = BoundedCache(own_megabytes=40)
_saving = threading.Lock()


@dataclass(frozen=True)
class Upload:
    """A list that this visitor brought. `problem` says why it could not be stored."""

    name: str
    report: ReadingReport
    is_removable: bool
    problem: str | None


def own_uploads() -> dict[str, Upload]:
    return for_this_visit("uploads", dict)


def is_list_id(text: str) -> bool:
    return re.fullmatch(r"[0-9A-Za-z_-]{20,64}", text) is not None


def keep(reading: Reading) -> str:
    """Keep a list and return its id. Only whoever stores it first may remove it."""
    lexicon, uploads = reading.lexicon, own_uploads()
    list_id = loading.list_id(lexicon)
    is_removable = list_id in uploads and uploads[list_id].is_removable
    problem = None
    try:
        with _saving:
            is_new = not storing.is_stored(list_id)
            storing.save_list(lexicon)
        is_removable |= is_new
        _unstored.drop(list_id)
    except GuesslabError as error:
        problem = str(error)
        _unstored.put(list_id, lexicon)
    uploads[list_id] = Upload(lexicon.name, reading.report, is_removable, problem)
    return list_id


def find(list_id: str) -> Lexicon | None:
    """The list with this id, or None if it is gone. Raises GuesslabError if it can't be read."""
    if lexicon := _unstored.get(list_id):
        return lexicon
    # Asked every time, so that a list which the host removes is gone at once.
    if not storing.is_stored(list_id):
        _stored.drop(list_id)
        return None
    if lexicon := _stored.get(list_id):
        return lexicon
    if lexicon := storing.stored_list(list_id):
        _stored.put(list_id, lexicon)
    return lexicon


def remove(list_id: str) -> None:
    """Remove one of the visitor's own lists, with its results."""
    upload = own_uploads().get(list_id)
    if upload is None or not upload.is_removable:
        raise GuesslabError("Only whoever uploaded a list can remove it, during that visit.")
    storing.remove_list(list_id)
    _stored.drop(list_id)
    del own_uploads()[list_id]
