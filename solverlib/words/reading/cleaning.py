"""Clean entries and group them by length, using little more memory than the text itself."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import filterfalse, groupby, islice, pairwise

from solverlib.words import limits
from solverlib.words.languages import Language
from solverlib.words.merging import merge_spellings
from solverlib.words.reading.entries import Batch, is_word
from solverlib.words.reading.report import WordCount, excerpt
from solverlib.words.serialization import serialize

EXAMPLES = 5
REPEATED = "repeated"
FOLDED = "the same word once folded"
NAME = "capitalised, so taken for a name"

_WRAPPED = re.compile(r"""(["'])(.+)\1[,;]?|[“‘](.+)[”’]|(.+)[,;]""")
_INVISIBLE = "\u200b\u200e\u200f\u2060"


class _WordCounter:
    """Counts and examples by reason."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._examples: dict[str, list[str]] = defaultdict(list)

    def add(self, reason: str, count: int, examples: Iterable[str]) -> None:
        if count:
            self._counts[reason] += count
            if room := EXAMPLES - len(self._examples[reason]):
                self._examples[reason] += map(excerpt, islice(examples, room))

    def summary(self) -> tuple[WordCount, ...]:
        return tuple(
            WordCount(reason, count, tuple(dict.fromkeys(self._examples[reason])))
            for reason, count in self._counts.most_common()
        )


@dataclass
class _LengthGroup:
    """The words of one length so far, as serialized parts that may share words."""

    parts: list[bytes] = field(default_factory=list)
    size: int = 0
    is_over_limit: bool = False


class Cleaner:
    """Takes batches of entries, and gives the serialized words of each length."""

    def __init__(self, language: Language, drop_names: bool) -> None:
        self.language = language
        self.drop_names = drop_names
        self.merged, self.dropped = _WordCounter(), _WordCounter()
        self.has_capitalised = self.has_lower_case = False
        self.has_turkish_letters = False
        self._groups: dict[int, _LengthGroup] = defaultdict(_LengthGroup)

    def is_over_limit(self, length: int) -> bool:
        """Whether a length is known to have too many words. Its count is then a lower bound."""
        return length in self._groups and self._groups[length].is_over_limit

    def add(self, batch: Batch) -> None:
        """Clean a batch and add its words to the groups of their lengths."""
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
        measure: Callable[[str], int] = lambda word: len(self.language.split(word))  # noqa: E731
        measure = len if self.language.has_plain_tiles(lowered) else measure
        if batch.frequencies is None:
            for length, same in groupby(sorted(lines, key=measure), measure):
                self._add_lines(length, list(same))
            return
        totals = dict.fromkeys(times, 0.0)
        for entry, frequency in zip(batch.entries, batch.frequencies, strict=True):
            totals[entry] += frequency
        by_length = defaultdict(list)
        for entry, spelling in zip(words, lines, strict=True):
            by_length[measure(spelling)].append(f"{spelling} {totals[entry]!r}")
        for length, counted in by_length.items():
            self._add_lines(length, counted)

    def lengths(self) -> list[int]:
        """The lengths that have words, shortest first."""
        return sorted(self._groups)

    def finish(self, length: int) -> tuple[int, bytes]:
        """The number of words of a length and their serialized form, empty if over the limit."""
        group = self._groups[length]
        self._compact(group, fold=True)
        serialized, group.parts = b"".join(group.parts), []
        return group.size, serialized

    def _keep_words(self, times: Counter[str]) -> dict[str, str]:
        """Map each entry to its word, and count the entries that are dropped."""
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

    def _add_lines(self, length: int, lines: list[str]) -> None:
        if not limits.MIN_LENGTH <= length <= limits.MAX_LENGTH:
            reason = "a single tile" if length == 1 else f"over {limits.MAX_LENGTH} tiles"
            self.dropped.add(reason, len(lines), (line.partition(" ")[0] for line in lines))
            return
        group = self._groups[length]
        if group.is_over_limit:
            return
        group.parts.append("\n".join([*lines, ""]).encode())
        group.size += len(lines)
        if group.size > 1.5 * limits.MAX_WORDS_OF_A_LENGTH:
            self._compact(group, fold=False)

    def _compact(self, group: _LengthGroup, *, fold: bool) -> None:
        """Merge a group's parts. Fold last if possible, once the commonest spelling is known."""
        if group.is_over_limit:
            return
        text = b"".join(group.parts).decode()
        group.parts.clear()
        entries = self._add_up(sorted(text.splitlines()), has_frequencies=" " in text)
        if self.language.merges_spellings and (fold or len(entries) > limits.MAX_WORDS_OF_A_LENGTH):
            spellings, entries = entries, merge_spellings(entries, self.language)
            hidden = (each for each in spellings if each not in entries)
            self.merged.add(FOLDED, len(spellings) - len(entries), hidden)
        group.size = len(entries)
        group.is_over_limit = group.size > limits.MAX_WORDS_OF_A_LENGTH
        if not group.is_over_limit:
            group.parts.append(serialize(entries))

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
