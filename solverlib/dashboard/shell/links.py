"""Keeps a visit's state and the browser's address in step. `fields` gives the parts their types.

The visit holds the state and the address mirrors it. An address is taken in only after Back or
Forward, or if the visit didn't just write it: a quick tap may come with an address that is out of
date. `history.js` folds all that one action writes into one entry of the browser's history.
"""

import hashlib
from collections import deque
from collections.abc import Iterable, Mapping
from contextvars import ContextVar
from typing import NoReturn
from urllib.parse import urlencode

import streamlit as st

from solverlib.caching import BoundedCache
from solverlib.dashboard.shell import streamlit_internals
from solverlib.dashboard.shell.addresses import (
    MAX_QUERY,
    STORED_PART,
    VERSION_PART,
    AddressBook,
    Parts,
    without_punctuation,
)
from solverlib.dashboard.shell.link_state import PRIOR_PARTS, SHARED_PARTS, LinkState
from solverlib.dashboard.shell.streamlit_internals import Container
from solverlib.dashboard.shell.text import excerpt, literal, show_error
from solverlib.dashboard.shell.visit import for_this_visit
from solverlib.errors import GuesslabError

_TRACKERS = ("utm_", "fbclid", "gclid", "igsh", "mc_", "msclkid")

_declared = set(SHARED_PARTS)
# The addresses that this server wrote, each with its unchecked parts. The rest is never damage:
# a part can be out of date before its page notices, as is a tree's path while the next tree grows.
_written: BoundedCache[tuple[str, ...]] = BoundedCache(own_megabytes=8)

# Where the Share control shows the link, while a page is running.
share_place: ContextVar[Container | None] = ContextVar("share_place", default=None)


def declare(name: str, *, shared: bool = False) -> None:
    """Make a part known, if its page doesn't make its field on every run."""
    if name in (VERSION_PART, STORED_PART) or shared != (name in SHARED_PARTS):
        raise ValueError(f"The link part {name!r} is taken, or missing from SHARED_PARTS.")
    _declared.add(name)


class Link(LinkState):
    """A visitor's state, and the addresses that stand for it."""

    # The top of the page, since a damaged part may come to light inside a closed popover.
    notices: Container

    def __init__(self) -> None:
        super().__init__()
        # Whether the visit's first address had no parts, not even a version.
        self.began_bare = True
        self.book = AddressBook()
        self._is_first_run = True
        # Until an address has had parts, one without any is left bare.
        self._is_bare = True
        # What was shown or offered since the last change of page, and the browser may yet send.
        self._echoes: deque[bytes] = deque(maxlen=500)

    def query(self) -> Parts:
        """This page's address."""
        return self.book.write(self.parts())

    def offer(self, page: str) -> Parts:
        """The query for a navigation link to another page: the state that it will open with."""
        return {} if page == self.page else self._write(page, self.parts(page))

    def enter(self, page: str, url: Parts, *, went_back: bool) -> None:
        """Start a run. Raises GuesslabError if the address can't be read at all."""
        self._is_first_run = not self.page
        if self._is_first_run:
            self.began_bare = not url
        address = _digest(page, url)
        # A change of page can empty the address, and the visitor's choices should stay.
        is_echo = not went_back and (not url or address in self._echoes)
        if page != self.page:
            self.turn_to(page)
            self._echoes.clear()
        if not is_echo:
            unchecked = _written.get(address)
            parts = self.book.read(without_punctuation(url) if unchecked is None else url)
            self.take(parts, parts if unchecked is None else unchecked)
        self._is_bare &= not url
        if address not in self._echoes:
            self._echoes.append(address)

    def publish(self) -> None:
        """Bring the browser's address and the Share control up to date."""
        query = self._write(self.page, self.parts())
        # `history.js` isn't running yet in the first run. `browser_memory` soon asks for another.
        is_early = self._is_first_run and not streamlit_internals.is_under_test()
        if query != st.query_params.to_dict() and not is_early:
            st.query_params.from_dict(query)
        show_shared_link()

    def _write(self, page: str, parts: Parts) -> Parts:
        if self._is_bare and not parts:
            return {}
        query, self._is_bare = self.book.write(parts), False
        address = _digest(page, query)
        if address not in self._echoes:
            self._echoes.append(address)
        _written.put(address, tuple(self.unchecked & parts.keys()))
        return query


def current_link() -> Link:
    return for_this_visit("link", Link)


def open_link(page: str) -> str | None:
    """Take in the address at the start of a run. If it can't be read at all, gives the reason."""
    url = {
        name: text
        for name, text in st.query_params.to_dict().items()
        if not name.startswith(_TRACKERS)
    }
    for name in url:
        if len(set(st.query_params.get_all(name))) > 1:
            return f"This link is damaged: it has two values for {excerpt(name)}."
    link = current_link()
    link.notices = st.container(key="notices")
    try:
        link.enter(page, url, went_back=streamlit_internals.came_by_back_or_forward())
    except GuesslabError as error:
        return str(error)
    link.publish()
    if link.lost:
        names = ", ".join(map(excerpt, link.lost[:12]))
        _warn(f"Went on without the link's {names}, so this is not what its sender saw.")
    if problem := link.book.problem(link.query()):
        _warn(f"{problem} The page works for this visit, but not after a reload or from a link.")
    return None


def publish_change() -> None:
    """Show a change at once, unless it comes from a callback that the whole page will follow."""
    if share_place.get() is not None or streamlit_internals.is_fragment_run():
        current_link().publish()


def refuse_part(name: str, reason: str, dependants: Iterable[str] = ()) -> NoReturn:
    """Say which part of the link is wrong, and stop the page until the visitor drops it."""
    link = current_link()
    part = excerpt(f"{name}={link.get(name)}")
    with link.notices:
        show_error(f"This link is damaged at {part}. {reason}")
        st.button(
            "Go on without that part",
            on_click=link.go_on_without,
            args=(name, dependants),
            type="primary",
        )
    st.stop()


def warn_of_unknown_parts() -> None:
    """After the page has declared its fields, name the parts of the link that none has claimed."""
    if unknown := sorted(current_link().unchecked - _declared):
        names = ", ".join(map(excerpt, unknown[:5]))
        _warn(f"This link may be damaged: the page doesn't know {names}, and left it out.")


def shared_parts() -> Parts:
    """A query of the shared choices and this page's prior, with room for another page's parts."""
    link = current_link()
    names = SHARED_PARTS.union(PRIOR_PARTS)
    shared = {name: text for name, text in link.parts().items() if name in names}
    return link.book.write(shared, MAX_QUERY // 2)


def query_of(parts: Mapping[str, str]) -> Parts:
    """These parts as a query that fits an address, for a link to another page."""
    return current_link().book.write(parts)


def url_of(parts: Mapping[str, str] | None = None) -> str:
    """The full address of this page, with its own state unless other parts are given."""
    query = current_link().query() if parts is None else query_of(parts)
    return f"{st.context.url or ''}?{urlencode(query, safe=':,')}"


def show_shared_link() -> None:
    if (place := share_place.get()) is not None:
        place.code(url_of(), language=None, wrap_lines=True)


def refuse_link(message: str) -> NoReturn:
    """Stop the page until the visitor drops the whole link."""
    show_error(message)
    st.button("Start afresh", on_click=st.query_params.clear, type="primary")
    st.stop()


def _warn(message: str) -> None:
    current_link().notices.warning(literal(message), icon=":material/link_off:")


def _digest(page: str, query: Parts) -> bytes:
    return hashlib.sha256(ascii((page, sorted(query.items()))).encode()).digest()
