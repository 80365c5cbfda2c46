"""The state of a page as the text of its URL. `fields` gives that text its types.

The visit holds the state and the URL mirrors it. Reading the URL on every rerun would lose quick
taps, because the browser may send one before it has heard of the last change.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import NoReturn
from urllib.parse import urlencode

import streamlit as st

from solverlib.dashboard.shell import streamlit_internals
from solverlib.dashboard.shell.streamlit_internals import Container
from solverlib.dashboard.shell.text import excerpt, literal, show_error
from solverlib.dashboard.shell.visit import for_this_visit
from solverlib.games.options import OPTIONS

LINK_VERSION = "1"
_VERSION_PART = "v"
_TRACKERS = ("utm_", "fbclid", "gclid", "igsh", "mc_", "msclkid")

# The parts that follow the visitor from page to page. They are named here because a fresh server
# takes in its first link before any page has declared a field.
_SHARED_PARTS = (
    *("game", "list", "guesses", "length", "common", "fold", "contrast"),
    *("strategy", "width", "seed"),
    *(option.link_part for option in OPTIONS.values()),
)
_is_shared = dict.fromkeys(_SHARED_PARTS, True)

# Where the Share control shows the link, while a page is running.
share_place: ContextVar[Container | None] = ContextVar("share_place", default=None)

Address = tuple[str, str]


def declare(name: str, *, shared: bool) -> None:
    if name == _VERSION_PART or _is_shared.setdefault(name, False) != shared:
        raise ValueError(f"The link part {name!r} is taken, or missing from _SHARED_PARTS.")


@dataclass
class Link:
    """One visitor's parts: those of each page, and the shared ones under the page ""."""

    page: str = ""
    # The top of the page, since a damaged part may come to light inside a closed popover.
    notices: Container = field(init=False)
    unchecked: set[str] = field(default_factory=set)
    _parts: defaultdict[str, dict[str, str]] = field(default_factory=lambda: defaultdict(dict))
    _set_aside: dict[str, str] | None = None
    _changes: Counter[Address] = field(default_factory=Counter)
    _recent_urls: deque[dict[str, str]] = field(default_factory=lambda: deque(maxlen=50))
    # The last few for each page, since a quick tap may hit a link that is being redrawn.
    _offered: defaultdict[str, deque[dict[str, str]]] = field(
        default_factory=lambda: defaultdict(lambda: deque(maxlen=3))
    )
    # Offers that were taken up. Going back to one finds no damage, whatever its page rules out.
    _followed: deque[dict[str, str]] = field(default_factory=lambda: deque(maxlen=50))

    def get(self, name: str) -> str | None:
        return self._parts[self.scope(name)].get(name)

    def put(self, name: str, text: str | None, *, counted: bool = True) -> None:
        """Set a part, or with None remove it. The URL follows at the next `publish`."""
        self.unchecked.discard(name)
        if text == self.get(name):
            return
        parts = self._parts[self.scope(name)]
        if text is None:
            parts.pop(name, None)
        else:
            parts[name] = text
        self._changes[self.scope(name), name] += counted

    def set_aside(self) -> None:
        """Keep the shared parts, which this page can't use, for the next page."""
        self._set_aside = dict(self._parts[""])

    def kept(self, name: str) -> str | None:
        """A part that was set aside."""
        return (self._set_aside or {}).get(name)

    def note_choice(self, name: str) -> None:
        """The visitor has set this part. A shared one outdates what was set aside."""
        if _is_shared.get(name):
            self._set_aside = None

    def changes(self, name: str) -> int:
        return self._changes[self.scope(name), name]

    def scope(self, name: str) -> str:
        return "" if _is_shared.get(name) else self.page

    def query(self) -> dict[str, str]:
        return {_VERSION_PART: LINK_VERSION, **self._parts[""], **self._parts[self.page]}

    def offer(self, page: str) -> dict[str, str]:
        """The query for a navigation link to another page: the state that it will open with.

        Published only on arrival, it would reach the browser's history under the old page's path.
        """
        parts = {**(self._set_aside or self._parts[""]), **self._parts[page]}
        if page == self.page or not parts:
            return {}
        query = {_VERSION_PART: LINK_VERSION, **parts}
        if query not in self._offered[page]:
            self._offered[page].append(query)
        return query

    def enter(self, page: str, url: dict[str, str], *, went_back: bool) -> None:
        """Start a run. A URL that isn't an echo of the visit's own state replaces that state."""
        if page != self.page:
            self.page, self.unchecked = page, set()
            self._recent_urls.clear()
            self._take_back()
            self._recent_urls.extend(self._offered.pop(page, ()))
            if url in self._recent_urls:
                self._followed.append(url)
        # A page change can empty the URL, and the visitor's choices should stay.
        if url and (went_back or url not in self._recent_urls):
            for name in (self.query().keys() | url.keys()) - {_VERSION_PART}:
                if name not in url:
                    self.put(name, None)
            for name, text in url.items():
                if name != _VERSION_PART:
                    self.put(name, text)
            if not (went_back and url in self._followed):
                self.unchecked |= url.keys() - {_VERSION_PART}
            self._recent_urls.append(url)

    def _take_back(self) -> None:
        kept, self._set_aside = self._set_aside, None
        if kept is not None:
            for name in kept.keys() | self._parts[""].keys():
                self.put(name, kept.get(name))

    def publish(self) -> None:
        """Bring the browser's URL up to date."""
        query, shown = self.query(), st.query_params.to_dict()
        if query not in self._recent_urls:
            self._recent_urls.append(query)
        if query != shown and (shown or len(query) > 1):
            st.query_params.from_dict(query)
        show_shared_link()


def current_link() -> Link:
    return for_this_visit("link", Link)


def open_link(page: str) -> str | None:
    """Take in the URL at the start of a run. If it can't be read at all, gives the reason."""
    url = {
        name: text
        for name, text in st.query_params.to_dict().items()
        if not name.startswith(_TRACKERS)
    }
    if (version := url.get(_VERSION_PART, LINK_VERSION)) != LINK_VERSION:
        return (
            f"This link is in format {excerpt(version)}, and this Guesslab reads format "
            f"{LINK_VERSION}. It is damaged, or was made by a newer version."
        )
    for name in url:
        if len(set(st.query_params.get_all(name))) > 1:
            return f"This link is damaged: it has two values for {excerpt(name)}."
    link = current_link()
    link.notices = st.container(key="notices")
    link.enter(page, url, went_back=streamlit_internals.came_by_back_or_forward())
    link.publish()
    return None


def refuse_part(name: str, reason: str) -> NoReturn:
    """Say which part of the link is wrong, and stop the page until the visitor drops it."""
    link = current_link()
    part = excerpt(f"{name}={link.get(name)}")
    with link.notices:
        show_error(f"This link is damaged at {part}. {reason}")
        st.button("Go on without that part", on_click=link.put, args=(name, None), type="primary")
    st.stop()


def warn_of_unknown_parts() -> None:
    """After the page has declared its fields, name the parts of the link that none has claimed."""
    link = current_link()
    if unknown := sorted(link.unchecked - _is_shared.keys()):
        names = ", ".join(map(excerpt, unknown[:5]))
        link.notices.warning(
            literal(f"This link may be damaged: the page doesn't know {names}, and left it out."),
            icon=":material/link_off:",
        )


def shared_parts() -> dict[str, str]:
    """The format version and the choices that all pages share."""
    query = current_link().query()
    return {
        name: text for name, text in query.items() if _is_shared.get(name, name == _VERSION_PART)
    }


def url_of(query: Mapping[str, str] | None = None) -> str:
    """The full address of this page, with its own state unless other parts are given."""
    parts = current_link().query() if query is None else query
    return f"{st.context.url or ''}?{urlencode(parts, safe=':,')}"


def show_shared_link() -> None:
    if (place := share_place.get()) is not None:
        place.code(url_of(), language=None, wrap_lines=True)


def refuse_link(message: str) -> NoReturn:
    """Stop the page until the visitor drops the whole link."""
    show_error(message)
    st.button("Start afresh", on_click=st.query_params.clear, type="primary")
    st.stop()
