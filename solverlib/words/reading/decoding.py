"""From bytes to text, a chunk at a time."""

import codecs
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import filterfalse, islice

from solverlib.errors import InputError
from solverlib.words.languages import Language
from solverlib.words.reading.entries import OnProgress
from solverlib.words.reading.report import excerpt
from solverlib.words.reading.unpacking import File

_CHUNK_BYTES = 2**19
_HEAD_BYTES, _BLOCK_BYTES, _SAMPLE_BLOCKS = 1024, 64, 2048
# These need no guess: chardet names utf-16 and utf-32 without a byte order only if they are marked.
_CERTAIN = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32")
_UNICODE = (*_CERTAIN, "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_SIGNATURES = {
    b"%PDF-": "a PDF",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"\xd0\xcf\x11\xe0": "an old Excel or Word file",
    b"{\\rtf": "a rich text file",
    b"BZh91": "a bzip2 archive",
    b"\xfd7zXZ": "an xz archive",
    b"7z\xbc\xaf": "a 7-Zip archive",
    b"Rar!\x1a": "a RAR archive",
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_RARE_LINE_ENDS = "\x0b\x0c\x1a\x85\u2028\u2029"
_NOT_FOR_FILES = {"idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined"}


@dataclass(frozen=True)
class EncodedText:
    """Bytes with their encoding and, if that is a guess, the alternatives."""

    data: bytes
    encoding: str
    other_encodings: tuple[str, ...] = ()
    assumptions: tuple[str, ...] = ()

    def chunks(self, progress: OnProgress | None = None) -> Iterator[str]:
        """The text in pieces, cut at line ends, or between words in a very long line."""
        rest = ""
        stream = io.BytesIO(self.data)
        reader = io.TextIOWrapper(stream, self.encoding, errors="replace")
        while block := reader.read(_CHUNK_BYTES):
            for line_end in _RARE_LINE_ENDS:
                block = block.replace(line_end, "\n")
            text = rest + block.replace("\ufeff", "")
            end = text.rfind("\n") + 1 or max(map(text.rfind, ",; \t|")) + 1 or len(text)
            if len(block) < _CHUNK_BYTES:
                end = len(text)
            yield text[:end]
            rest = text[end:]
            if progress:
                progress(stream.tell() / len(self.data))
        yield rest


def decode(file: File, encoding: str | None, language: Language) -> EncodedText:
    """The file in the encoding given, or else detected among Unicode and the language's code pages.

    Raises InputError on a binary file, or if the given encoding doesn't fit.
    """
    for signature, kind in _SIGNATURES.items():
        if file.data.startswith(signature):
            raise InputError(f"{file.name} is {kind}, not text. Save it as text, CSV or xlsx.")
    text = _with_encoding(file, encoding) if encoding else _with_detected_encoding(file, language)
    head = file.data[: 2**16].decode(text.encoding, "replace")
    if len(_CONTROL.findall(head)) > 1 + len(head) // 100:
        raise _binary(file, encoding)
    return text


def _with_encoding(file: File, encoding: str) -> EncodedText:
    try:
        name = codecs.lookup(encoding).name
        if name in _NOT_FOR_FILES:
            raise LookupError(name)
        "".encode(name)
    except (LookupError, ValueError):
        raise InputError(
            f"There is no text encoding {excerpt(encoding)!r}. Try utf-8, utf-16 or cp1252."
        ) from None
    sample = _sample(file.data)
    if name in ("utf-16", "utf-32"):  # These leave the byte order open.
        name = (_detect(sample, (f"{name}-le", f"{name}-be"), (name,)) or [f"{name}-le"])[0]
    text = codecs.getincrementaldecoder(name)("replace").decode(sample)
    # A few bad bytes spoil only their own entries, which the report lists.
    if 4 * text.count("\ufffd") > len(text) - len(text.encode("ascii", "ignore")):
        raise InputError(f"{file.name} is not valid {name}. Choose another encoding, or none.")
    return EncodedText(file.data, name)


def _with_detected_encoding(file: File, language: Language) -> EncodedText:
    sample = _sample(file.data)
    code_pages = (file.declared_encoding,) if file.declared_encoding else language.code_pages
    if not (ranked := _detect(sample, code_pages, _UNICODE)):
        raise _binary(file, None)
    if ranked[0] in _CERTAIN or file.declared_encoding:
        return EncodedText(file.data, "utf-8" if ranked[0] == "ascii" else ranked[0])
    readings: dict[str, str] = {}
    for name in ranked:
        readings.setdefault(sample.decode(name, "replace"), name)
    best, *others = islice(readings.values(), 5)
    entries = re.split(r"""[\s,;/"]+""", next(iter(readings)))
    words = ", ".join(map(excerpt, islice(filterfalse(str.isascii, entries), 3)))
    note = f"Assumed the encoding {best}" + (f", which gives {words}." if words else ".")
    if others:
        note += f" It could also be {' or '.join(others)}."
    if words and not language.code and best not in _UNICODE:
        note += " If that looks wrong, give the list's language, or its encoding."
    return EncodedText(file.data, best, tuple(others), (note,))


def _detect(sample: bytes, code_pages: tuple[str, ...], unicode: tuple[str, ...]) -> list[str]:
    """The candidate encodings that fit, best first. Binary data has none."""
    import chardet

    # chardet takes a list that starts with BMW, OTTO or я for an image or a font, by its signature.
    sample = re.sub(rb"\A(?:[A-Za-z]{2}|\xff\n)", b"  ", sample)
    found = chardet.detect_all(
        sample,
        ignore_threshold=True,
        include_encodings=unicode + code_pages,
        no_match_encoding=code_pages[0],
        empty_input_encoding=unicode[0],
        prefer_superset=False,
        compat_names=False,
    )
    return [each["encoding"] for each in found if each["encoding"]]


def _sample(data: bytes) -> bytes:
    """The start of the data, then only blocks with non-ASCII bytes, however late those come.

    chardet scores just the first 16 KB of its input. The margins keep characters whole.
    """
    blocks = (
        data[at : at + _BLOCK_BYTES]
        for at in range(0, len(data), _BLOCK_BYTES)
        if at < _HEAD_BYTES or not data[at - 4 : at + _BLOCK_BYTES + 4].isascii()
    )
    return b"".join(islice(blocks, _SAMPLE_BLOCKS))


def _binary(file: File, encoding: str | None) -> InputError:
    wanted = f"text in {encoding}" if encoding else "text"
    return InputError(f"{file.name} is a binary file, not {wanted}.")
