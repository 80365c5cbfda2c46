"""A cleaned list at all its lengths, from which word lists are cut."""

import hashlib
import json
import re
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from types import MappingProxyType
from typing import Literal, Self

from solverlib.errors import InputError
from solverlib.words.frequencies import has_word_frequencies, word_frequencies
from solverlib.words.languages import Language, first_edition, language_for
from solverlib.words.limits import MAX_WORDS_OF_A_LENGTH
from solverlib.words.merging import fold_all, merge_spellings
from solverlib.words.serialization import deserialize, serialize
from solverlib.words.word_list import WordList, assemble

Common = int | Literal["all"]

# Version 1 implies the first edition of the letter rules; version 2 says whether it has those.
_FORMATS = (b"guesslab-lexicon 1\n", b"guesslab-lexicon 2\n")
_FORMAT = _FORMATS[-1]
_MAX_STORED_BYTES = 1 << 30


@dataclass(frozen=True, eq=False, repr=False)
class Lexicon:
    """Cleaned words of every length. Get one from `read_words` or `builtin_list`."""

    name: str
    language: Language
    has_frequencies: bool
    _counts: dict[int, int]
    _serialized: Callable[[int], bytes]
    _default_answers: Common | tuple[str, ...] = "all"
    _left_out: dict[int, int] = field(default_factory=dict)

    @property
    def counts(self) -> Mapping[int, int]:
        """The number of words of each length, shortest first."""
        return MappingProxyType(self._counts)

    @property
    def can_rank_words(self) -> bool:
        """Whether it has frequencies, or can get them by its language."""
        return self.has_frequencies or has_word_frequencies(self.language)

    @property
    def default_length(self) -> int:
        """Its only length, or else the usual one of its language."""
        return min(self._counts) if len(self._counts) == 1 else self.language.default_length

    @cached_property
    def digest(self) -> str:
        """A hash of the words, frequencies, default answers and letter rules; not of the name."""
        content = hashlib.sha256(
            json.dumps([self.language.rules_id, self._default_answers]).encode()
        )
        for length in self._counts:
            content.update(self._serialized(length))
        return content.hexdigest()

    def words(self, length: int) -> tuple[str, ...]:
        """The spellings of a length in code-point order. Raises InputError if there are none."""
        return tuple(self.entries(length))

    def entries(self, length: int) -> dict[str, float]:
        """The same with their frequencies, of which 0 stands for none."""
        self._require(length)
        return deserialize(self._serialized(length))

    def keeping(self, is_kept: Callable[[str], bool]) -> Self:
        """The list of those spellings that pass. Raises InputError if none does."""
        counts, parts = {}, {}
        for length in self._counts:
            if kept := {word: n for word, n in self.entries(length).items() if is_kept(word)}:
                counts[length], parts[length] = len(kept), serialize(kept)
        answers = self._default_answers
        answers = tuple(filter(is_kept, answers)) if isinstance(answers, tuple) else answers
        if not (counts and answers):
            raise InputError("No word would be left.")
        return type(self)(
            self.name, self.language, self.has_frequencies, counts, parts.__getitem__, answers
        )

    def with_answers_of(self, other: "Lexicon | None") -> Self:
        """The same words with another list's choice of answers; with None, all are answers."""
        return replace(self, _default_answers=other._default_answers if other else "all")

    def word_list(
        self,
        length: int | None = None,
        *,
        common: Common | None = None,
        guesses: Self | None = None,
    ) -> WordList:
        """The words of one length, ready to play.

        The answers are the `common` most frequent words, or by default the list's own choice. The
        other words, and those of `guesses`, are legal guesses.
        """
        length = self.default_length if length is None else length
        entries = self.entries(length)
        if isinstance(common, int) and not self.has_frequencies:
            counts = word_frequencies(list(entries), self.language)
            entries = dict(zip(entries, counts, strict=True))
        answers = self._choose_answers(entries, common)
        if guesses is not None:
            entries |= self._extra_guesses(entries, guesses, length)
        return assemble(self.name, self.language, answers, entries)

    def to_text(self, length: int | None = None) -> str:
        """The cleaned list, a word and any frequency on each line. It reads back the same."""
        if length is not None:
            self._require(length)
        lengths = self._counts if length is None else [length]
        text = b"".join(map(self._serialized, lengths)).decode()
        if not self.has_frequencies:
            return text
        # Every line gets a number, and 1.234 a fourth decimal so that it isn't taken for 1,234.
        text = re.sub(r"(?m)^(\S+)$", r"\1 0", text)
        return re.sub(r"(?m)(\.\d{3})$", r"\g<1>0", text)

    def to_bytes(self) -> bytes:
        """A compact form to store, which `from_bytes` reads."""
        parts = [self._serialized(length) for length in self._counts]
        rules = self.language
        header = {
            "name": self.name,
            "language": rules.code,
            "fold": rules.folds,
            "tiles": rules.tiles,
            "first_edition": rules != language_for(rules.code, fold=rules.folds, tiles=rules.tiles),
            "frequencies": self.has_frequencies,
            "counts": list(self._counts.items()),
            "sizes": list(map(len, parts)),
            "answers": self._default_answers,
            "left_out": list(self._left_out.items()),
        }
        packer, content = zlib.compressobj(1), [json.dumps(header).encode(), b"\n", *parts]
        return b"".join([_FORMAT, *map(packer.compress, content), packer.flush()])

    @classmethod
    def from_bytes(cls, data: bytes) -> "Lexicon":
        """Read what `to_bytes` wrote. Raises InputError on anything else."""
        if not data.startswith(_FORMATS):
            raise InputError("The stored list is damaged, or was written by another version.")
        try:
            return _unpack_lexicon(data[len(_FORMAT) :])
        except (zlib.error, ValueError, KeyError, TypeError) as error:
            raise InputError("The stored list is damaged. Upload it again.") from error

    def _require(self, length: int) -> None:
        if length in self._left_out:
            raise too_many_words(self.name, length)
        if length not in self._counts:
            raise no_words_of_length(self.name, length, self._counts)

    def _choose_answers(self, entries: dict[str, float], common: Common | None) -> list[str]:
        choice = self._default_answers if common is None else common
        words = fold_all(list(entries), self.language)
        if common is None and isinstance(choice, tuple):
            # Letter groups move some of the answers to other lengths.
            return sorted(set(choice).intersection(words)) or words
        if choice == "all":
            return words
        if not isinstance(choice, int) or choice < 1:
            raise InputError(f"The number of common words must be 1 or more, or all: {choice!r}.")
        if not (self.has_frequencies or any(entries.values())):
            hint = "" if self.language.code else " Give its language to have them looked up."
            raise InputError(
                f"{self.name} has no frequencies, so its {choice:,} most common words are "
                f"unknown.{hint}"
            )
        ranked = sorted(zip((-count for count in entries.values()), words, strict=True))
        return [word for _, word in ranked[:choice]]

    def _extra_guesses(
        self, entries: dict[str, float], guesses: Self, length: int
    ) -> dict[str, float]:
        """The words that `guesses` adds, without frequencies, since its scale differs."""
        if guesses.language.rules_id == self.language.rules_id:
            spellings = list(guesses.words(length))
        else:
            spellings = guesses._spelled_by(self.language, length)
        known = set(fold_all(list(entries), self.language))
        words = fold_all(spellings, self.language)
        new = {each: 0.0 for each, word in zip(spellings, words, strict=True) if word not in known}
        return merge_spellings(new, self.language)

    def _spelled_by(self, language: Language, length: int) -> list[str]:
        """The words that have this length under other rules, whose tiles may differ."""
        has_same_tiles = language.groups == self.language.groups
        words = (
            word for n in ([length] if has_same_tiles else self._counts) for word in self.words(n)
        )
        # A ligature that the other rules split would make the word longer.
        spellings = [word for word in words if language.spelling(word) == word]
        if has_same_tiles:
            return spellings
        return [word for word in spellings if language.count_tiles(word) == length]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Lexicon) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def __repr__(self) -> str:
        return f"<Lexicon {self.name!r}: {sum(self._counts.values()):,} words>"


def _unpack_lexicon(packed: bytes) -> Lexicon:
    inflater = zlib.decompressobj()
    content = inflater.decompress(packed, _MAX_STORED_BYTES)
    start = content.index(b"\n") + 1
    header = json.loads(content[:start])
    counts = dict(header["counts"])
    parts = {}
    for length, size in zip(counts, header["sizes"], strict=True):
        parts[length] = content[start : start + size]
        start += size
    if not inflater.eof or start != len(content):
        raise ValueError("the sizes do not add up to the content")
    answers, code, fold = header["answers"], header["language"], header["fold"]
    if header.get("first_edition", True):
        language = first_edition(code, fold=fold)
    else:
        language = language_for(code, fold=fold, tiles=header["tiles"])
    return Lexicon(
        header["name"],
        language,
        header["frequencies"],
        counts,
        parts.__getitem__,
        tuple(answers) if isinstance(answers, list) else answers,
        dict(header["left_out"]),
    )


def no_words_of_length(name: str, length: int, counts: Mapping[int, int]) -> InputError:
    """The error for a length that a list lacks, which names those that it has."""
    others = f" Its lengths are: {', '.join(map(str, counts))}." if counts else ""
    return InputError(f"{name} has no words of length {length}.{others}")


def too_many_words(name: str, length: int) -> InputError:
    """The error for a length that is over the limit."""
    return InputError(
        f"{name} has more than {MAX_WORDS_OF_A_LENGTH:,} words of length {length}, "
        "which is the limit for one length."
    )
