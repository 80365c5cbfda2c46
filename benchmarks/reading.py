"""Time the reader on a large file of lines: python -m benchmarks.reading FILE [--length N]."""

import argparse
import json
import multiprocessing
import resource
import sys
import time
import unicodedata
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from solverlib.words import read_words

Job = Callable[[Path, int | None], int]


def run(path: Path, length: int | None = None) -> dict[str, float]:
    """Seconds and peak extra memory of the reader and of plain Python, each in a new process."""
    words, seconds, extra_mb = _in_new_process(_reader, path, length)
    _, baseline_seconds, baseline_mb = _in_new_process(_plain_python, path, length)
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


def _in_new_process(job: Job, path: Path, length: int | None) -> tuple[int, float, float]:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_measure, job, path, length).result()


def _measure(job: Job, path: Path, length: int | None) -> tuple[int, float, float]:
    at_rest, start = _peak_mb(), time.perf_counter()
    words = job(path, length)
    return words, time.perf_counter() - start, _peak_mb() - at_rest


def _peak_mb() -> float:
    if sys.platform == "linux":
        # Here getrusage starts from the peak of the parent process.
        return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--length", type=int)
    arguments = parser.parse_args()
    print(json.dumps(run(arguments.file, arguments.length), indent=2))
