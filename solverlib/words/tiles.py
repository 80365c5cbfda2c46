"""Tiles, the cells of the board: extended grapheme clusters, not code points."""

import re
from collections.abc import Callable
from functools import cache

# Latin, Greek, Cyrillic, Armenian, Hebrew and Arabic letters, kana, Han and whole Hangul syllables.
_NEVER_JOIN = (
    "\n -\u02ff\u0370-\u0482\u048a-\u058f\u05d0-\u05ea\u0620-\u064a\u1e00-\u1fff"
    "\u3041-\u3096\u30a1-\u30fa\u4e00-\u9fff\uac00-\ud7a3"
)


@cache
def _may_join() -> re.Pattern[str]:
    return re.compile(f"[^{_NEVER_JOIN}]")


@cache
def _cluster_splitter() -> Callable[[str], list[str]]:
    import regex

    return regex.compile(r"\X").findall


def is_simple(text: str) -> bool:
    """Whether each code point of the text is sure to be a tile of its own."""
    return text.isascii() or not _may_join().search(text)


def split_tiles(word: str) -> tuple[str, ...]:
    """The tiles of a word, in reading order."""
    return tuple(word if is_simple(word) else _cluster_splitter()(word))


def count_tiles(word: str) -> int:
    """The length of a word on the board."""
    return len(word if is_simple(word) else _cluster_splitter()(word))
