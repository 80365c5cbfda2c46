"""From bytes to text, a chunk at a time."""

import codecs
import io
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from solverlib.errors import InputError
from solverlib.words.reading.report import excerpt
from solverlib.words.reading.unpacking import File

_CHUNK_BYTES = 2**19
_SAMPLE_BYTES = 2**16
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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
class Text:
    """Encoded text, and what is known of its encoding."""

    data: bytes
    encoding: str
    other_encodings: tuple[str, ...] = ()
    assumptions: tuple[str, ...] = ()

    def chunks(self, progress: Callable[[float], None] | None = None) -> Iterator[str]:
        """The text in pieces that end with a line, or in a very long line with a word."""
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


def decode(file: File, encoding: str | None, language_code: str) -> Text:
    """Settle the encoding. Raises InputError on a binary file or an encoding that doesn't fit."""
    for signature, kind in _SIGNATURES.items():
        if file.data.startswith(signature):
            raise InputError(f"{file.name} is {kind}, not text. Save it as text, CSV or xlsx.")
    text = _as_told(file, encoding) if encoding else _detect(file, language_code)
    head = file.data[:_SAMPLE_BYTES].decode(text.encoding, "replace")
    if len(_CONTROL.findall(head)) > 1 + len(head) // 100:
        wanted = f"text in {text.encoding}" if encoding else "a list of words"
        raise InputError(f"{file.name} is a binary file, not {wanted}.")
    return text


def _as_told(file: File, encoding: str) -> Text:
    try:
        name = codecs.lookup(encoding).name
        if name in _NOT_FOR_FILES:
            raise LookupError(name)
        "".encode(name)
    except (LookupError, ValueError):
        raise InputError(
            f"There is no text encoding {excerpt(encoding)!r}. Try utf-8, utf-16 or cp1252."
        ) from None
    if name == "utf-16" and not file.data.startswith((codecs.BOM_LE, codecs.BOM_BE)):
        name = _unmarked_utf16(file.data) or "utf-16-le"
    if not _is_valid(file.data, name):
        raise InputError(f"{file.name} is not valid {name}. Choose another encoding, or none.")
    return Text(file.data, name)


def _detect(file: File, language_code: str) -> Text:
    data = file.data
    for mark, name in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return Text(data, name)
    if wide := _unmarked_utf16(data):
        return Text(data, wide, (), (f"Assumed the encoding {wide}.",))
    if data.isascii() or _is_valid(data, "utf-8"):
        return Text(data, "utf-8")
    if file.declared_encoding:
        with suppress(InputError):
            return _as_told(file, file.declared_encoding)
    return _guess_legacy(data, language_code)


def _guess_legacy(data: bytes, language_code: str) -> Text:
    from solverlib.words.reading.code_pages import rank_code_pages

    sample = _words_beyond_ascii(data)
    as_utf8 = sample.decode("utf-8", "replace")
    faults = as_utf8.count("\ufffd")
    best, *others = rank_code_pages(sample, language_code)
    if len(as_utf8) - len(as_utf8.encode("ascii", "ignore")) >= 3 * faults:
        note = "Assumed the encoding utf-8, though some bytes are not valid in it."
        return Text(data, "utf-8", (best, *others), (note,))
    words = ", ".join(map(excerpt, sample.decode(best, "replace").split()[:3]))
    note = f"Assumed the encoding {best}, which gives {words}."
    if others:
        note += f" It could also be {' or '.join(others)}."
    return Text(data, best, tuple(others), (note,))


def _words_beyond_ascii(data: bytes) -> bytes:
    """Such words from all over the file, since a sorted list's start shows few of its letters."""
    words: list[bytes] = []
    step = max(len(data) // 64, _SAMPLE_BYTES // 16)
    for start in range(0, len(data), step):
        block = data[start : start + step]
        if not block.isascii() and (first := re.search(rb"[\x80-\xff]", block)):
            at = start + first.start()
            found = re.split(rb"[\x00-\x2f:;]+", data[max(0, at - 40) : at + 2000])
            whole = found[at > 40 : -1 if at + 2000 < len(data) else None] or found
            words += [each for each in whole if not each.isascii()][:40]
    return b"\n".join(words)


def _unmarked_utf16(data: bytes) -> str | None:
    """Letters of one script share a few high bytes, and separators have a zero one."""
    head = data[:_SAMPLE_BYTES]
    if not _CONTROL.search(head.decode("latin-1")):
        return None
    separators = {}
    for name in ("utf-16-le", "utf-16-be"):
        with suppress(UnicodeError):
            text = codecs.getincrementaldecoder(name)().decode(head)
            count = len(re.findall("[\t\n\r -~]", text))
            if count > len(text) / 40 and not _CONTROL.search(text):
                separators[name] = count
    return max(separators, key=separators.__getitem__, default=None)


def _is_valid(data: bytes, encoding: str) -> bool:
    decoder = codecs.getincrementaldecoder(encoding)()
    try:
        for start in range(0, len(data), _CHUNK_BYTES):
            decoder.decode(data[start : start + _CHUNK_BYTES])
        decoder.decode(b"", final=True)
    except UnicodeError:
        return False
    return True
