"""The part of the game picker that says what can be the answer, and what may be guessed.

Each page has its own choice, so that help with the real game leaves the studies on the listed
answers. The link parts keep their released defaults: a new visitor's choices are spelt out.
"""

import os
import re
from functools import lru_cache
from pathlib import Path
from typing import Any

import streamlit as st

from solverlib.dashboard.shell import links
from solverlib.dashboard.shell.fields import Choice, Flag, Text
from solverlib.dashboard.shell.link_state import PRIOR_PARTS, SHARED_PARTS
from solverlib.dashboard.shell.text import literal
from solverlib.dashboard.shell.visit import for_this_visit
from solverlib.errors import GuesslabError, InputError
from solverlib.games.game import Game
from solverlib.games.options import FAMILIAR, PRIOR, USED
from solverlib.games.used_answers import (
    SHIPPED_RECORD,
    SHIPPED_UNTIL,
    read_record,
    shipped_record,
    used_among,
)
from solverlib.wording import plural
from solverlib.words import Language

HOST_RECORD = "GUESSLAB_USED_ANSWERS"

_PAGES_WITHOUT = ("play", "lists")
_NO_RECORD, _HOST = "none", "host"

_PRIOR = Choice(PRIOR.link_part, PRIOR.choices)
_RECORD = Choice(USED.link_part, (_NO_RECORD, SHIPPED_RECORD, _HOST))
_OWN_WORDS = Text("used-words", max_length=60_000)
_FAMILIAR = Flag(FAMILIAR.link_part)


def choose_for_new_visitor(rules: type[Game]) -> None:
    """As Solve or Review first opens: the other's choices, or after a bare address, all three."""
    link = links.current_link()
    if not rules.takes(PRIOR):
        return
    opened: set[tuple[str, str]] = for_this_visit("advising pages opened", set)
    latest: dict[str, dict[str, str]] = for_this_visit("latest priors", dict)
    if (link.page, link.game) not in opened and link.parts().keys() <= SHARED_PARTS:
        wants_chances = link.began_bare or any(latest.values())
        parts = latest.get(link.game, _real_game(rules) if wants_chances else {})
        for name, text in parts.items():
            link.put(name, text)
        links.publish_change()
    opened.add((link.page, link.game))
    latest[link.game] = {name: text for name, text in link.parts().items() if name in PRIOR_PARTS}


def is_likely() -> bool:
    """Whether any legal word can be the answer, which used answers imply."""
    return _PRIOR.get() == "likely" or _RECORD.get() != _NO_RECORD or bool(_OWN_WORDS.get())


def count_every_word() -> None:
    _PRIOR.set("likely")


def ask_for_prior(listed: Game) -> dict[str, Any]:
    """Arguments of `load_game`, for a game that has been loaded without them."""
    if not listed.takes(PRIOR) or links.current_link().page in _PAGES_WITHOUT:
        return {}
    if is_likely():
        _PRIOR.mirror("likely")
    labels = {
        "listed": f"Only the {plural(len(listed.answers), 'listed answer')}, all alike",
        "likely": f"Any of the {plural(len(listed.words.guesses), 'legal word')}, by its chance",
    }
    if listed.answer_prior.weights is not None:
        labels["listed"] = labels["listed"].removesuffix(", all alike")
    about = "Common words, and the list's own answers, are the likeliest."
    prior = _PRIOR.bind(
        st.radio, PRIOR.label, list(labels), format_func=labels.get, help=about, on_change=_forget
    )
    chosen: dict[str, Any] = {}
    if prior == "likely":
        chosen = {PRIOR.name: prior, USED.name: _ask_for_used(listed)}
    if listed.takes(FAMILIAR):
        about = "Listed answers, common words and the likeliest candidate. Off: any legal word."
        chosen[FAMILIAR.name] = _FAMILIAR.toggle("Guess only familiar words", help=about)
    return chosen


def _real_game(rules: type[Game]) -> dict[str, str]:
    if not rules.takes(FAMILIAR):
        return _PRIOR.part("likely")
    record = _HOST if os.environ.get(HOST_RECORD) else SHIPPED_RECORD
    return _PRIOR.part("likely") | _RECORD.part(record) | _FAMILIAR.part(True)


def _forget() -> None:
    """Used answers would bring `likely` back, so they wait here until the visitor does."""
    link = links.current_link()
    kept: dict[str, str | None] = for_this_visit(f"used answers of {link.page} {link.game}", dict)
    for name in (_RECORD.name, _OWN_WORDS.name):
        if link.get(_PRIOR.name):
            link.put(name, kept.pop(name, None))
        else:
            kept[name] = link.get(name)
            link.put(name, None)


def _ask_for_used(listed: Game) -> str | tuple[str, ...]:
    records = _records_for(listed)
    until = f"{SHIPPED_UNTIL.day} {SHIPPED_UNTIL:%B %Y}"
    names = {_NO_RECORD: "None", SHIPPED_RECORD: f"Wordle's, up to {until}", _HOST: "This server's"}
    # Another list's record stays in the link, for when the visitor goes back to that list.
    record = _RECORD.get()
    used: tuple[str, ...] = ()
    if record == _HOST and not os.environ.get(HOST_RECORD):
        _warn("This link asks for the server's own used answers, but it has no such record.")
    if len(records) > 1:
        if record not in records:
            record = SHIPPED_RECORD if SHIPPED_RECORD in records else _NO_RECORD
            _RECORD.mirror(record)
        about = "A used answer keeps a small chance, since answers now repeat."
        _RECORD.bind(st.selectbox, "Used answers", list(records), format_func=names.get, help=about)
        used = records[record]
    with st.expander("Add used answers", key="used-answers"):
        typed = _OWN_WORDS.text_area("Paste them", placeholder="Any order. Dates are ignored.")
        st.file_uploader("Or upload them", key="used-file", on_change=_take_file, args=(listed,))
        entries = re.split(r"[\s,;\"]+", typed)
        own = used_among(listed.words, entries)
        if typed.strip():
            st.caption(f"Found {plural(len(own), 'word')} of this list in them.")
    return SHIPPED_RECORD if record == SHIPPED_RECORD and used and not own else (*used, *own)


def _records_for(listed: Game) -> dict[str, tuple[str, ...]]:
    """The records that are about this list, as most of their words are in it."""
    records = {SHIPPED_RECORD: shipped_record()}
    if path := os.environ.get(HOST_RECORD):
        try:
            file = Path(path)
            records[_HOST] = _host_record(file, file.stat().st_mtime_ns, listed.words.language)
        except (OSError, GuesslabError):
            _warn(f"This server's used answers can't be read from its {HOST_RECORD}.")
    known = {name: used_among(listed.words, words) for name, words in records.items()}
    fitting = {name: own for name, own in known.items() if 2 * len(own) > len(records[name])}
    return {_NO_RECORD: (), **fitting}


@lru_cache(maxsize=4)
def _host_record(path: Path, changed: int, language: Language) -> tuple[str, ...]:
    """Read again whenever the file has changed, so that a host can add each day's answer."""
    return read_record(path, language)


def _warn(message: str) -> None:
    links.current_link().notices.warning(literal(message), icon=":material/history:")


def _take_file(listed: Game) -> None:
    if (file := st.session_state["used-file"]) is None:
        return
    try:
        words = used_among(listed.words, read_record(file, listed.words.language))
        if not words:
            raise InputError(f"{file.name} has no word of this list.")
        text = "\n".join(filter(None, [_OWN_WORDS.get(), " ".join(map(listed.spell, words))]))
        _OWN_WORDS.set(_OWN_WORDS.parse(text))
    except GuesslabError as error:
        st.toast(literal(f"The used answers were not added. {error}"), icon=":material/error:")
