"""The reader on a large file of lines."""

import time
import unicodedata
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from benchmarks.measuring import alone, peak_megabytes
from solverlib.words import read_words

Job = Callable[[Path, int | None], int]


def run(path: Path, length: int | None = None) -> dict[str, float]:
    """Seconds and peak extra memory of the reader and of plain Python, each in a new process."""
    words, seconds, extra_mb = alone(_measure, _reader, path, length)[0]
    _, baseline_seconds, baseline_mb = alone(_measure, _plain_python, path, length)[0]
    return {
        "words": words,
        "seconds": seconds,
        "extra_mb": extra_mb,
        "baseline_seconds": baseline_seconds,
        "baseline_extra_mb": baseline_mb,
    }


def _reader(path: Path, length: int | None) -> int:
    return read_words(path, length=length).report.kept


def _plain_python(path: Path, length: int | None) -> int:
    """The obvious loop, which knows one form and one encoding, and counts code points."""
    by_length = defaultdict(set)
    for line in path.read_text("utf-8").splitlines():
        word = unicodedata.normalize("NFC", line.strip()).lower()
        if word.isalpha():
            by_length[len(word)].add(word)
    return sum(len(sorted(words)) for size, words in by_length.items() if length in (None, size))


def _measure(job: Job, path: Path, length: int | None) -> tuple[int, float, float]:
    at_rest, start = peak_megabytes(), time.perf_counter()
    words = job(path, length)
    return words, time.perf_counter() - start, peak_megabytes() - at_rest
