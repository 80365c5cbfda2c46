"""From a path, a stream or an archive to one file, within the size limits."""

import gzip
import io
import os
import re
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

from solverlib.errors import InputError
from solverlib.words.reading.entries import listing
from solverlib.words.reading.report import excerpt

ByteSource = bytes | os.PathLike[str] | BinaryIO

MAX_FILE_BYTES = 100 * 2**20
MAX_UNPACKED_BYTES = 200 * 2**20
# An archive within an archive is held in memory, where any other file is streamed.
MAX_INNER_ARCHIVE_BYTES = 30 * 2**20
MAX_ARCHIVE_DEPTH = 3
MAX_ARCHIVE_MEMBERS = 10_000

_GZIP, _ZIP = b"\x1f\x8b", (b"PK\x03\x04", b"PK\x05\x06")
_DAMAGE = (OSError, EOFError, ValueError, NotImplementedError, zlib.error, zipfile.BadZipFile)
_NOT_A_LIST = re.compile(
    r"(?i)(^|/)(__MACOSX/|\.|readme|licen[cs]e|copying|changelog)|\.(aff|md|pdf|png|jpe?g|html?)$"
)


@dataclass(frozen=True)
class File:
    """A file that can be opened again and again. `affixes` is a Hunspell `.aff` beside it."""

    name: str
    open: Callable[[], Any]
    size: int
    containers: tuple[str, ...] = ()
    assumptions: tuple[str, ...] = ()
    affixes: bytes = b""
    is_workbook: bool = False


def load(source: ByteSource, name: str) -> File:
    """The one file of words in a source. Nothing is written to disk."""
    file = plain_file(source, name)
    try:
        while not file.is_workbook and file.open().read(4).startswith((_GZIP, *_ZIP)):
            if len(file.containers) == MAX_ARCHIVE_DEPTH:
                raise InputError(f"{name} nests archives more than {MAX_ARCHIVE_DEPTH} deep.")
            if file.containers:
                require_size(file.size, MAX_INNER_ARCHIVE_BYTES, f"{name} holds an archive of")
            data = file.open().read(file.size)
            file = _gunzip(file, data) if data.startswith(_GZIP) else _unzip(file, data)
    except InputError:
        raise
    except _DAMAGE as error:
        raise InputError(f"{name} is a damaged or unsupported archive.") from error
    return file


def plain_file(source: ByteSource, name: str) -> File:
    data = read_bytes(source, name)
    return File(name, partial(io.BytesIO, data), len(data))


def read_bytes(source: ByteSource, name: str) -> bytes:
    """All of a source. Raises InputError if it can't be read, or is over the limit."""
    if isinstance(source, os.PathLike):
        try:
            with Path(source).open("rb") as stream:
                return read_bytes(stream, name)
        except OSError as error:
            raise InputError(f"Can't read {os.fspath(source)}: {error.strerror}.") from error
    if not isinstance(source, bytes):
        content = io.BytesIO()
        while content.tell() <= MAX_FILE_BYTES and (block := source.read(2**20)):
            content.write(block)
        source = content.getvalue()
    if len(source) > MAX_FILE_BYTES:
        raise InputError(f"{name} is larger than {MAX_FILE_BYTES >> 20} MB, the limit for a file.")
    return source


def require_size(size: int, limit: int, subject: str) -> None:
    if size > limit:
        raise InputError(f"{subject} more than {limit >> 20} MB, the limit.")


def _packed(file: File, container: str, open_packed: Callable[[], Any]) -> File:
    """Unpacked once and thrown away, to find its true size and any damage."""
    size, stream = 0, open_packed()
    while block := stream.read(2**20):
        size += len(block)
        require_size(size, MAX_UNPACKED_BYTES, f"{file.name} unpacks to")
    return replace(file, open=open_packed, size=size, containers=(container, *file.containers))


def _gunzip(file: File, data: bytes) -> File:
    return _packed(file, "gzip", lambda: gzip.GzipFile(fileobj=io.BytesIO(data)))


def _unzip(file: File, data: bytes) -> File:
    if data.count(b"PK\x01\x02") > MAX_ARCHIVE_MEMBERS:
        raise InputError(f"{file.name} holds more than {MAX_ARCHIVE_MEMBERS:,} files.")
    archive = zipfile.ZipFile(io.BytesIO(data))
    members = [each for each in archive.infolist() if not each.is_dir()]
    if any(each.flag_bits & 1 for each in members):
        raise InputError(f"{file.name} is protected by a password. Unpack it first.")
    # zipfile inflates a block of the other methods whole, however large it becomes.
    if {each.compress_type for each in members} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
        raise InputError(f"{file.name} uses a compression other than deflate. Unpack it first.")
    names = set(archive.namelist())
    if "xl/workbook.xml" in names:
        return replace(file, open=partial(io.BytesIO, data), is_workbook=True)
    if names & {"[Content_Types].xml", "mimetype"}:
        raise InputError(f"{file.name} is an office document. Save it as text, CSV or xlsx.")
    members.sort(key=lambda each: -each.file_size)
    if not (lists := [each.filename for each in members if not _NOT_A_LIST.search(each.filename)]):
        raise InputError(f"{file.name} is an archive with no word list in it.")
    if len(lists) > 1:
        chosen, *others = map(excerpt, lists)
        note = f"Assumed that the list is the largest file, {chosen}, not {listing(others)}."
        file = replace(file, assumptions=(*file.assumptions, note))
    if (affixes := lists[0].removesuffix(".dic") + ".aff") in names:
        file = replace(file, affixes=archive.open(affixes).read(2**23))
    return _packed(file, "zip", partial(archive.open, lists[0]))
