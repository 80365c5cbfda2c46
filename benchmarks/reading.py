"""The reader on large files: processor time and peak memory, beside plain Python."""

import gzip
import json
import random
import string
import tempfile
import time
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from benchmarks.measuring import Inputs, Row, alone, duration, peak_megabytes, versus
from solverlib import InputError, read_words

Job = Callable[[Path], int]


def run(inputs: Inputs) -> Iterator[Row]:
    """Each file is read in a new process. Memory includes the file's own bytes."""
    with tempfile.TemporaryDirectory() as folder:
        files = _write_files(Path(folder))
        if inputs.dictionary:
            files["a dictionary"] = inputs.dictionary
        for name, path in files.items():
            job = f"Read {name}: {path.stat().st_size / 1e6:.3g} MB"
            words, seconds, extra = alone(measure, _reader, path)[0]
            outcome = f", {extra:.0f} MB over rest; " + (f"{words:,} words" if words else "refused")
            if path.suffix == ".gz":
                yield Row(job, duration(seconds) + outcome)
            else:
                _, plain, plain_extra = alone(measure, _plain_python, path)[0]
                yield versus(job, seconds, f"a plain loop, {plain_extra:.0f} MB", plain, outcome)


def measure(job: Job, path: Path) -> tuple[int, float, float]:
    """The words, the processor seconds, and the peak megabytes over rest."""
    at_rest, start = peak_megabytes(), time.process_time()
    words = job(path)
    return words, time.process_time() - start, peak_megabytes() - at_rest


def _write_files(folder: Path) -> dict[str, Path]:
    chance = random.Random(1)
    stems = ["".join(chance.choices(string.ascii_lowercase, k=6)) for _ in range(450_000)]
    words = [stem + "s" * more for more in range(9) for stem in stems]
    counted = (f"{word},{chance.randrange(10**6)}\n" for word in words[:1_000_000])
    files = {
        "a JSON array": (".json", json.dumps(words + words[:2_600_000]).encode()),
        "a CSV of words and counts": (".csv", "".join(["word,count\n", *counted]).encode()),
        "a gzip of long strings": (".gz", gzip.compress(b"[" + _long_strings() + b'"lemon"]')),
    }
    for name, (suffix, content) in files.items():
        (folder / (name + suffix)).write_bytes(content)
    return {name: folder / (name + suffix) for name, (suffix, _) in files.items()}


def _long_strings() -> bytes:
    # One emoji makes Python hold four bytes for every character.
    return ('"' + "a" * 100_000 + '🙂",').encode() * 1_900


def _reader(path: Path) -> int:
    try:
        return read_words(path).report.kept
    except InputError:
        return 0


def _plain_python(path: Path) -> int:
    """The obvious loop, which is told the form and the encoding, and counts code points."""
    text = path.read_text("utf-8")
    lines: Iterable[str] = json.loads(text) if path.suffix == ".json" else text.splitlines()
    by_length: dict[int, dict[str, str]] = defaultdict(dict)
    for line in lines:
        entry, _, count = line.partition(",")
        word = unicodedata.normalize("NFC", entry.strip()).lower()
        if word.isalpha():
            by_length[len(word)][word] = count
    return sum(len(sorted(words)) for words in by_length.values())
