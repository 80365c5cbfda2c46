"""The lists that visitors bring: stored if the disk allows, and in bounded memory while in use."""

import re
import secrets
from contextlib import suppress
from dataclasses import dataclass, field

from solverlib.caching import BoundedCache
from solverlib.dashboard.shell.browser_memory import browser_memory
from solverlib.dashboard.shell.visit import for_this_visit
from solverlib.errors import GuesslabError
from solverlib.features.lists import storing
from solverlib.features.lists.storing import Upload
from solverlib.games import loading
from solverlib.words import Lexicon, ReadingReport

MAX_NAME = 80

_stored: BoundedCache[Lexicon] = BoundedCache()
# These can't be read again, so other work must not push them out.
_unstored: BoundedCache[Lexicon] = BoundedCache(own_megabytes=40)


@dataclass
class _Visit:
    """What only this visit knows of its uploads, by their ids."""

    reports: dict[str, ReadingReport] = field(default_factory=dict)
    unstored: dict[str, tuple[Upload, str]] = field(default_factory=dict)
    spare_owner: str = field(default_factory=lambda: secrets.token_hex(16))


def _visit() -> _Visit:
    return for_this_visit("uploads", _Visit)


def _owner() -> str:
    return browser_memory().token("lists") or _visit().spare_owner


def own_uploads() -> dict[str, Upload]:
    """This browser's lists by id, the newest first."""
    found = {list_id: upload for list_id, (upload, _) in _visit().unstored.items()}
    # A damaged store is named when one of its lists is opened, and must not stop the others.
    with suppress(GuesslabError):
        found |= {each.list_id: each for each in storing.uploads_of(_owner())}
    return found


def title_of(list_id: str) -> str:
    """The name that this browser gave. Another visitor's name for the same words is private."""
    if upload := own_uploads().get(list_id):
        return upload.name
    with suppress(GuesslabError):
        if name := storing.public_name(list_id):
            return name
    return "Shared list"


def report_of(list_id: str) -> ReadingReport | None:
    """How the list was read, if that was during this visit."""
    return _visit().reports.get(list_id)


def problem_of(list_id: str) -> str | None:
    """Why the list could not be stored."""
    return _visit().unstored.get(list_id, (None, None))[1]


def entries_of(list_id: str) -> bytes:
    """The raw entries of this browser's own file, where they were kept."""
    with suppress(GuesslabError):
        return storing.entries_of(_owner(), list_id)
    return b""


def is_list_id(text: str) -> bool:
    return re.fullmatch(r"[0-9A-Za-z_-]{20,64}", text) is not None


def keep(
    lexicon: Lexicon,
    name: str,
    *,
    guesses: str = "",
    entries: bytes = b"",
    report: ReadingReport | None = None,
) -> str:
    """Keep a list as this browser's, and return its id. `guesses` is a list that goes with it."""
    list_id, visit = loading.list_id(lexicon), _visit()
    upload = Upload(_owner(), list_id, name[:MAX_NAME], lexicon.language.code, guesses)
    try:
        storing.save_upload(upload, lexicon, entries)
        visit.unstored.pop(list_id, None)
        _unstored.drop(list_id)
        _stored.put(list_id, storing.anonymous(lexicon))
    except GuesslabError as error:
        visit.unstored[list_id] = upload, str(error)
        _unstored.put(list_id, storing.anonymous(lexicon))
    if report:
        visit.reports[list_id] = report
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
    """End this browser's hold on a list. It stays for anyone else who uploaded it."""
    if not _visit().unstored.pop(list_id, None):
        storing.remove_upload(_owner(), list_id)
    _visit().reports.pop(list_id, None)
    _stored.drop(list_id)
