"""From bytes to text, a chunk at a time."""

import codecs
import io
import re
from collections.abc import Iterator
from functools import partial
from itertools import filterfalse, islice

import chardet

from solverlib.errors import InputError
from solverlib.words.reading.entries import Scan
from solverlib.words.reading.hunspell import declared_encoding
from solverlib.words.reading.report import excerpt
from solverlib.words.reading.unpacking import File

_CHUNK = 2**19
# These are no guess: chardet names utf-16 and utf-32 without a byte order only if they are marked.
_CERTAIN = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32")
_UNICODE = (*_CERTAIN, "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_OTHER_CASE = bytes(byte ^ 0x20 if byte >= 0xC0 else byte for byte in range(256))


def decode(file: File, encoding: str | None, scan: Scan) -> Iterator[str]:
    """The text in pieces, cut at line ends, or between words in a very long line."""
    scan.report.encoding = _given(file, encoding) if encoding else _detected(file, scan)
    stream, rest = file.open(), ""
    reader = io.TextIOWrapper(stream, scan.report.encoding, errors="replace")
    while block := reader.read(_CHUNK):
        text = rest + block.replace("\ufeff", "")
        for line_end in "\x0b\x0c\x1a\x85\u2028\u2029":
            text = text.replace(line_end, "\n")
        end = text.rfind("\n") + 1 or max(map(text.rfind, ",; \t|，、،")) + 1
        end = end if end and len(block) == _CHUNK else len(text)
        yield text[:end]
        rest = text[end:]
        scan.progress(stream.tell() / file.size)
    yield rest


def _given(file: File, encoding: str) -> str:
    try:
        name = codecs.lookup(encoding).name
        if not "a".encode(name) or re.search("idna|punycode|escape", name):
            raise LookupError(name)
    except (LookupError, ValueError):
        raise InputError(
            f"There is no text encoding {excerpt(encoding)!r}. Try utf-8, utf-16 or cp1252."
        ) from None
    sample = _sample(file)
    if name in ("utf-16", "utf-32"):  # These leave the byte order open.
        name = _rank(sample, (name, f"{name}-le", f"{name}-be"), f"{name}-le")[0] or f"{name}-le"
    text = codecs.getincrementaldecoder(name)("replace").decode(sample)
    # A few bad bytes spoil only their own entries, which the report lists.
    if 4 * text.count("\ufffd") > len(text) - len(text.encode("ascii", "ignore")):
        raise InputError(f"{file.name} is not valid {name}. Choose another encoding, or none.")
    return name


def _detected(file: File, scan: Scan) -> str:
    declared, language, sample = declared_encoding(file.affixes), scan.language, _sample(file)
    pages = (declared,) if declared else language.code_pages
    if language.code and pages[0] == "cp1251":
        # chardet knows small letters, and cp1251's capitals are KOI8's small ones: show it both.
        sample += b" ".join([b"", *re.findall(rb"[\xc0-\xff]{4,}", sample)]).translate(_OTHER_CASE)
    best, *others = _rank(sample, _UNICODE + pages, pages[0])
    if not best:
        raise InputError(f"{file.name} is a binary file, not text. Save it as text, CSV or xlsx.")
    if best in _CERTAIN or declared:
        return "utf-8" if best == "ascii" else best
    scan.report.other_encodings = others_shown = tuple(others[:3])
    entries = re.split(r"""[\s,;/"]+""", _sample(file).decode(best, "replace"))
    words = ", ".join(map(excerpt, islice(filterfalse(str.isascii, entries), 3)))
    note = f"the encoding {best}" + f", which gives {words}" * bool(words)
    note += f". It could also be {' or '.join(others_shown)}" * bool(others)
    hint = ". If that looks wrong, give the list's language, or its encoding"
    scan.report.assume(note + hint * (not language.code))
    return best


def _rank(sample: bytes, candidates: tuple[str, ...], usual: str) -> list[str]:
    """The candidates that fit, best first. For binary data it is one empty name."""
    # chardet takes a first word such as BMW or я for a file's signature, and one NUL for UTF-16.
    sample = re.sub(rb"\A(?:[A-Za-z]{2}|\xff\n)", b"  ", sample)
    found = chardet.detect_all(
        sample.replace(b"\0", b" ") if sample.count(0) == 1 else sample,
        ignore_threshold=True,
        include_encodings=candidates,
        no_match_encoding=usual,
        empty_input_encoding=candidates[0],
        compat_names=False,
    )
    return [each["encoding"] or "" for each in found]


def _sample(file: File) -> bytes:
    """The start, then only blocks with non-ASCII bytes, since chardet scores just 16 KB."""
    blocks = (
        data[at : at + 64]
        for number, data in enumerate(iter(partial(file.open().read, 2**20), b""))
        if not (number and data.isascii())
        for at in range(0, len(data), 64)
        # The margins keep characters whole.
        if at < 1024 or not data[at - 4 : at + 68].isascii()
    )
    return b"".join(islice(blocks, 2048))
