"""A link's parts as the query of an address, and back: its version, its length, its last sign."""

from collections.abc import Mapping
from urllib.parse import urlencode

import cachetools

from solverlib.dashboard.shell.text import excerpt
from solverlib.errors import GuesslabError, InputError
from solverlib.features.hosting import id_of, save_parts, stored_parts

LINK_VERSION = "1"
VERSION_PART = "v"
# Holds the id of the parts that went to the store.
STORED_PART = "stored"
# With the host and the path, an address stays under 2,000 characters.
MAX_QUERY = 1750

Parts = dict[str, str]


class AddressBook:
    """Writes and reads one visitor's queries. It remembers long parts, in case the store can't."""

    def __init__(self) -> None:
        self._long: cachetools.LRUCache[str, tuple[Parts, str | None]] = cachetools.LRUCache(20)

    def write(self, parts: Mapping[str, str], room: int = MAX_QUERY) -> Parts:
        """The query for these parts, of which the longest go to the store until the rest fit."""
        short, long = {VERSION_PART: LINK_VERSION, **self.read(parts)}, {}
        for name in sorted(short.keys() - {VERSION_PART}, key=lambda n: (-len(n + short[n]), n)):
            if len(urlencode(short)) > room:
                long[name] = short.pop(name)
                short[STORED_PART] = id_of(long)
        if long and id_of(long) not in self._long:
            self._long[id_of(long)] = long, _problem_of_saving(long)
        if without_punctuation(short) != short:
            short[VERSION_PART] = short.pop(VERSION_PART)
        return short

    def read(self, query: Mapping[str, str]) -> Parts:
        """The parts that a query stands for. Raises GuesslabError if it can't be read at all."""
        parts = dict(query)
        if (version := parts.pop(VERSION_PART, LINK_VERSION)) != LINK_VERSION:
            raise InputError(
                f"This link is in format {excerpt(version)}, and this Guesslab reads format "
                f"{LINK_VERSION}. It is damaged, or was made by a newer version."
            )
        if (parts_id := parts.pop(STORED_PART, None)) is None:
            return parts
        long = self._long[parts_id][0] if parts_id in self._long else stored_parts(parts_id)
        if long is None:
            raise InputError(
                "The longest parts of this link were kept on the server, and aren't there: the "
                "disk was wiped, or the link is damaged. Without them it would show another game."
            )
        return long | parts

    def problem(self, query: Mapping[str, str]) -> str | None:
        """Why a query that was written here won't open for anybody else."""
        return self._long.get(query.get(STORED_PART, ""), ({}, None))[1]


def without_punctuation(query: Parts) -> Parts:
    """Without the end of a sentence that the link stood in. `write` ends no query that way."""
    if not query:
        return query
    name, text = list(query.items())[-1]
    while text.endswith((".", ",", ";", "!")) or (
        text.endswith(")") and text.count(")") > text.count("(")
    ):
        text = text[:-1]
    return query | {name: text}


def _problem_of_saving(parts: Parts) -> str | None:
    try:
        save_parts(parts)
    except GuesslabError as error:
        return str(error)
    return None
