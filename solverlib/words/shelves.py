"""A shelf: the words of one length as text, which takes a sixth of the memory of strings.

Each line holds a spelling, and then a space and its frequency if it has one. Lines are in
code-point order, and no two of them fold alike.
"""

from collections.abc import Mapping

MIN_LENGTH = 2
MAX_LENGTH = 30
MAX_WORDS_OF_A_LENGTH = 500_000


def pack(entries: Mapping[str, float]) -> bytes:
    """The shelf of these spellings and frequencies, which must be in order."""
    if not any(entries.values()):
        return "\n".join([*entries, ""]).encode()
    return "".join(
        f"{spelling} {repr(frequency).removesuffix('.0')}\n" if frequency else f"{spelling}\n"
        for spelling, frequency in entries.items()
    ).encode()


def unpack(shelf: bytes) -> dict[str, float]:
    """Each spelling on a shelf and its frequency, which is 0 if it has none."""
    lines = shelf.decode().splitlines()
    if b" " not in shelf:
        return dict.fromkeys(lines, 0.0)
    entries = {}
    for line in lines:
        spelling, _, frequency = line.partition(" ")
        entries[spelling] = float(frequency) if frequency else 0.0
    return entries
