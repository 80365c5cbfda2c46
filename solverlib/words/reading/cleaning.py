"""Clean entries and group them by length, using little more memory than the text itself."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, compress, filterfalse, groupby, islice, pairwise

import numpy as np

from solverlib.words import limits
from solverlib.words.languages import Language
from solverlib.words.merging import merge_spellings
from solverlib.words.reading.entries import Batch, is_word
from solverlib.words.reading.report import ReadingReport
from solverlib.words.serialization import serialize, serialize_pairs

_PREVIEW = 10
_BLOCK = 20_000
_WRAPPED = re.compile(r"""(["'])(.+)\1[,;]?|[“‘](.+)[”’]|(.+)[,;]""")
_FAULTS = {
    "\ufffd": "not valid in the encoding",
    r"\s": "holds a space",
    r"\d": "holds a digit",
    "[-‐–'’]": "holds a hyphen or an apostrophe",
    "": "holds a sign that is not a letter",
}


def _blocks(lines: list[bytes]) -> Iterator[list[bytes]]:
    return (lines[at : at + _BLOCK] for at in range(0, len(lines), _BLOCK))


class Cleaner:
    """Takes batches of entries. `parts` has the serialized words of each length so far."""

    def __init__(
        self, language: Language, length: int | None, drop_names: bool, report: ReadingReport
    ) -> None:
        self.language, self.length, self.drop_names = language, length, drop_names
        self.report = report
        self.has_capitalised = self.has_lower_case = False
        self.parts: dict[int, list[bytes]] = defaultdict(list)
        # Repeats count until their length is compacted.
        self.sizes: Counter[int] = Counter()
        self.over_limit: set[int] = set()
        self._as_letters = dict.fromkeys(map(ord, "".join(language.tiles)), "a")
        self._signs = dict.fromkeys(map(ord, language.signs if language.folds else ""))

    def add(self, batch: Batch) -> None:
        """Clean a batch and add its words to those of their lengths."""
        times = Counter(batch.entries)
        if not (words := self._keep_words(times)):
            return
        if len(times) < len(batch.entries):
            repeats = {word: times[entry] - 1 for entry, word in words.items() if times[entry] > 1}
            self.report.merged.add("repeated", sum(repeats.values()), repeats)
        text = self.language.spelling("\n".join(words.values()))
        spellings = text.split("\n")
        measure: Callable[[str], int] = self.language.count_tiles
        measure = len if self.language.has_plain_tiles(text) else measure
        lengths = range(limits.MIN_LENGTH, limits.MAX_LENGTH + 1)
        kept = (w for w in spellings if measure(w) in ([self.length] if self.length else lengths))
        if room := _PREVIEW - len(self.report.preview):
            shown = {self.language.fold(w): w for w in (*self.report.preview, *islice(kept, room))}
            self.report.preview = tuple(shown.values())
        totals: dict[str, float] = defaultdict(float)
        if batch.frequencies is not None:
            spelled = dict(zip(words, spellings, strict=True))
            for entry, frequency in zip(batch.entries, batch.frequencies, strict=True):
                totals[spelled.get(entry, "")] += frequency
        for length, group in groupby(sorted(spellings, key=measure), measure):
            same = list(group)
            if length not in lengths:
                reason = "a single tile" if length < 2 else f"over {limits.MAX_LENGTH} tiles"
                self.report.dropped.add(reason, len(same), same)
            elif length not in self.over_limit:
                # Of two entries with one spelling, such as Crane and crane, the first has the sum.
                counts = (totals.pop(word, 0.0) for word in same) if totals else None
                self.parts[length].append(serialize_pairs(same, counts))
                self.sizes[length] += len(same)
                if self.sizes[length] > 1.5 * limits.MAX_WORDS_OF_A_LENGTH:
                    self.compact(length)

    def compact(self, length: int) -> bytes:
        """Merge and sort a length's words. Nothing is left of a length that is over the limit."""
        # As bytes they take half the memory, and sort in the same order.
        lines = [line for part in self.parts.pop(length, ()) for line in part.splitlines()]
        if not lines:
            return b""
        # Only the few lines whose folded words share a hash need a closer look.
        folded = chain.from_iterable(map(self._folded, _blocks(lines)))
        keys = np.fromiter(map(hash, folded), np.int64)
        ordered = np.sort(keys)
        clashes = np.isin(keys, ordered[1:][ordered[1:] == ordered[:-1]], kind="sort")
        kept, rounds = list(compress(lines, (~clashes).tolist())), clashes.sum() // _BLOCK + 1
        for turn in range(rounds):
            kept += self._merge(
                [lines[n] for n in np.flatnonzero(clashes & (keys % rounds == turn))]
            )
        self.sizes[length] = len(kept)
        if len(kept) > limits.MAX_WORDS_OF_A_LENGTH:
            self.over_limit.add(length)
            return b""
        kept.sort()
        # In blocks, since joining bytes takes 80 more for each piece.
        self.parts[length] = [b"".join(b"\n".join([*block, b""]) for block in _blocks(kept))]
        return self.parts[length][0]

    def _folded(self, lines: list[bytes]) -> Sequence[bytes | str]:
        if b" " in b"".join(lines):
            lines = [line.partition(b" ")[0] for line in lines]
        if not self.language.merges_spellings:
            return lines
        return self.language.fold(b"\n".join(lines).decode()).split("\n")

    def _merge(self, lines: list[bytes]) -> list[bytes]:
        text = b"\n".join(sorted(lines)).decode()
        spellings = re.sub(" .*", "", text).splitlines()
        totals = dict.fromkeys(spellings, 0.0)
        for spelling, frequency in re.findall("(?m)^(.*) (.*)", text) if " " in text else ():
            totals[spelling] += float(frequency)
        repeats = (word for word, following in pairwise(spellings) if word == following)
        self.report.merged.add("repeated", len(lines) - len(totals), repeats)
        merged = (
            merge_spellings(totals, self.language) if self.language.merges_spellings else totals
        )
        hidden = filterfalse(merged.__contains__, totals)
        self.report.merged.add("the same word once folded", len(totals) - len(merged), hidden)
        return serialize(merged).splitlines()

    def _keep_words(self, times: Counter[str]) -> dict[str, str]:
        """Map each entry to its word, and count the entries that are dropped."""
        words = dict(zip(times, times, strict=True))
        for entry in filterfalse(str.isalpha, times):
            # Quotation marks, a comma or an invisible sign often come along with a copied word.
            word = entry.strip("\u200b\u200e\u200f\u2060")
            words[entry] = word = m[2] or m[3] or m[4] if (m := _WRAPPED.fullmatch(word)) else word
            if not is_word(
                (word[:1] + word[1:].translate(self._signs)).translate(self._as_letters)
            ):
                reason = next(fault for sign, fault in _FAULTS.items() if re.search(sign, word))
                self.report.dropped.add(reason, times[entry], [entry])
                del words[entry]
        names = [entry for entry in filterfalse(str.islower, words) if words[entry][0].isupper()]
        self.has_capitalised |= bool(names)
        self.has_lower_case |= len(names) < len(words)
        if self.drop_names:
            number = sum(times[entry] for entry in names)
            self.report.dropped.add("capitalised, so taken for a name", number, names)
            for entry in names:
                del words[entry]
        return words
