"""Clean entries and file them by length, in memory that stays near the size of the text."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import filterfalse, groupby, islice, pairwise

from solverlib.words import shelves
from solverlib.words.languages import Language
from solverlib.words.merging import merge_spellings
from solverlib.words.reading.entries import Batch, is_word
from solverlib.words.reading.report import Tally, excerpt
from solverlib.words.tiles import count_tiles, is_simple

EXAMPLES = 5
REPEATED = "repeated"
FOLDED = "the same word once folded"
NAME = "capitalised, so taken for a name"

_WRAPPED = re.compile(r"""(["'])(.+)\1[,;]?|[“‘](.+)[”’]|(.+)[,;]""")
_INVISIBLE = "\u200b\u200e\u200f\u2060"


class Tallies:
    """Counts and examples by reason."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._examples: dict[str, list[str]] = defaultdict(list)

    def add(self, reason: str, count: int, examples: Iterable[str]) -> None:
        if count:
            self._counts[reason] += count
            if room := EXAMPLES - len(self._examples[reason]):
                self._examples[reason] += map(excerpt, islice(examples, room))

    def summary(self) -> tuple[Tally, ...]:
        return tuple(
            Tally(reason, count, tuple(dict.fromkeys(self._examples[reason])))
            for reason, count in self._counts.most_common()
        )


@dataclass
class _Pile:
    """The words of one length so far, as shelves that may overlap."""

    parts: list[bytes] = field(default_factory=list)
    size: int = 0
    is_over_limit: bool = False


class Cleaner:
    """Takes batches of entries, and gives a shelf for each length."""

    def __init__(self, language: Language, drop_names: bool) -> None:
        self.language = language
        self.drop_names = drop_names
        self.merged, self.dropped = Tallies(), Tallies()
        self.has_capitalised = self.has_lower_case = False
        self.has_turkish_letters = False
        self._piles: dict[int, _Pile] = defaultdict(_Pile)

    def is_over_limit(self, length: int) -> bool:
        """Whether a length is known to have too many words. Its count is then a lower bound."""
        return length in self._piles and self._piles[length].is_over_limit

    def add(self, batch: Batch) -> None:
        """Clean a batch and put its words on the piles."""
        times = Counter(batch.entries)
        words = self._keep_words(times)
        if not words:
            return
        if len(times) < len(batch.entries):
            repeats = {word: times[entry] - 1 for entry, word in words.items() if times[entry] > 1}
            self.merged.add(REPEATED, sum(repeats.values()), repeats)
        text = "\n".join(words.values())
        self.has_turkish_letters |= "ı" in text or "İ" in text
        lowered = self.language.spelling(text)
        lines = lowered.split("\n")
        measure: Callable[[str], int] = len if is_simple(lowered) else count_tiles
        if batch.frequencies is None:
            for length, group in groupby(sorted(lines, key=measure), measure):
                self._pile_up(length, list(group))
            return
        totals = dict.fromkeys(times, 0.0)
        for entry, frequency in zip(batch.entries, batch.frequencies, strict=True):
            totals[entry] += frequency
        by_length = defaultdict(list)
        for entry, spelling in zip(words, lines, strict=True):
            by_length[measure(spelling)].append(f"{spelling} {totals[entry]!r}")
        for length, counted in by_length.items():
            self._pile_up(length, counted)

    def lengths(self) -> list[int]:
        """The lengths that have words, shortest first."""
        return sorted(self._piles)

    def finish(self, length: int) -> tuple[int, bytes]:
        """The number of words of a length and their shelf, which is empty if over the limit."""
        pile = self._piles[length]
        self._compact(pile, fold=True)
        shelf, pile.parts = b"".join(pile.parts), []
        return pile.size, shelf

    def _keep_words(self, times: Counter[str]) -> dict[str, str]:
        """The word in each entry that has one."""
        words = dict(zip(times, times, strict=True))
        for entry in filterfalse(str.isalpha, times):
            words[entry] = word = _unwrap(entry)
            if not is_word(word):
                self.dropped.add(_fault(word), times[entry], [entry])
                del words[entry]
        not_lower = filterfalse(str.islower, words)
        capitalised = [entry for entry in not_lower if words[entry][0].isupper()]
        self.has_capitalised |= bool(capitalised)
        self.has_lower_case |= len(capitalised) < len(words)
        if self.drop_names:
            self.dropped.add(NAME, sum(times[entry] for entry in capitalised), capitalised)
            for entry in capitalised:
                del words[entry]
        return words

    def _pile_up(self, length: int, lines: list[str]) -> None:
        if not shelves.MIN_LENGTH <= length <= shelves.MAX_LENGTH:
            reason = "a single tile" if length == 1 else f"over {shelves.MAX_LENGTH} tiles"
            self.dropped.add(reason, len(lines), (line.partition(" ")[0] for line in lines))
            return
        pile = self._piles[length]
        if pile.is_over_limit:
            return
        pile.parts.append("\n".join([*lines, ""]).encode())
        pile.size += len(lines)
        if pile.size > 1.5 * shelves.MAX_WORDS_OF_A_LENGTH:
            self._compact(pile, fold=False)

    def _compact(self, pile: _Pile, *, fold: bool) -> None:
        """Merge a pile into one shelf. Folding waits for the end, when the commonest is known."""
        if pile.is_over_limit:
            return
        text = b"".join(pile.parts).decode()
        pile.parts.clear()
        entries = self._add_up(sorted(text.splitlines()), has_frequencies=" " in text)
        if self.language.merges_spellings and (
            fold or len(entries) > shelves.MAX_WORDS_OF_A_LENGTH
        ):
            spellings, entries = entries, merge_spellings(entries, self.language)
            hidden = (each for each in spellings if each not in entries)
            self.merged.add(FOLDED, len(spellings) - len(entries), hidden)
        pile.size = len(entries)
        pile.is_over_limit = pile.size > shelves.MAX_WORDS_OF_A_LENGTH
        if not pile.is_over_limit:
            pile.parts.append(shelves.pack(entries))

    def _add_up(self, lines: list[str], *, has_frequencies: bool) -> dict[str, float]:
        spellings = [line.partition(" ")[0] for line in lines] if has_frequencies else lines
        entries = dict.fromkeys(spellings, 0.0)
        if has_frequencies:
            for line in lines:
                spelling, _, frequency = line.partition(" ")
                entries[spelling] += float(frequency or 0)
        repeats = (word for word, following in pairwise(spellings) if word == following)
        self.merged.add(REPEATED, len(lines) - len(entries), repeats)
        return entries


def _unwrap(entry: str) -> str:
    """An entry without the quotation marks or the comma that came along when it was copied."""
    entry = entry.strip(_INVISIBLE)
    wrapped = _WRAPPED.fullmatch(entry)
    return (wrapped[2] or wrapped[3] or wrapped[4]) if wrapped else entry


def _fault(entry: str) -> str:
    if "\ufffd" in entry:
        return "not valid in the encoding"
    if re.search(r"\s", entry):
        return "holds a space"
    if re.search(r"\d", entry):
        return "holds a digit"
    if re.search("[-‐–'’]", entry):
        return "holds a hyphen or an apostrophe"
    return "holds a sign that is not a letter"
