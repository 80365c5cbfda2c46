"""From a path, a stream or an archive to the bytes of one file, within the size limits."""

import gzip
import io
import os
import re
import zipfile
import zlib
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import IO, BinaryIO

from solverlib.errors import InputError
from solverlib.words.reading.report import excerpt

ByteSource = bytes | os.PathLike[str] | BinaryIO

MAX_FILE_BYTES = 100 * 2**20
MAX_UNPACKED_BYTES = 200 * 2**20
MAX_ARCHIVE_DEPTH = 3
MAX_ARCHIVE_MEMBERS = 10_000

_GZIP, _ZIP = b"\x1f\x8b", (b"PK\x03\x04", b"PK\x05\x06")
_DAMAGE = (OSError, EOFError, ValueError, zlib.error, zipfile.BadZipFile)
_NOT_A_LIST = re.compile(
    r"(^|/)(__MACOSX/|\.|readme|licen[cs]e|copying|changelog)|\.(aff|md|pdf|png|jpe?g|html?)$",
    re.IGNORECASE,
)
_HUNSPELL_CODE_PAGE = re.compile(
    rb"(?mi)^SET\s+(?:microsoft-)?(ISO-?8859-(?:1[013-6]|[1-9])|KOI8-[RU]|cp125[0-8]|TIS-?620)\b"
)


@dataclass(frozen=True)
class File:
    """A file's unpacked bytes, with the archives that held it and any encoding they declare."""

    name: str
    data: bytes
    containers: tuple[str, ...] = ()
    assumptions: tuple[str, ...] = ()
    declared_encoding: str | None = None
    is_workbook: bool = False


def load(source: ByteSource, name: str) -> File:
    """The one file of words in a source. Nothing is written to disk."""
    file = File(name, read_bytes(source, name))
    for _ in range(MAX_ARCHIVE_DEPTH + 1):
        if file.is_workbook or not file.data.startswith((_GZIP, *_ZIP)):
            return file
        try:
            file = _gunzip(file) if file.data.startswith(_GZIP) else _unzip(file)
        except InputError:
            raise
        except (*_DAMAGE, NotImplementedError) as error:
            raise InputError(f"{name} is a damaged or unsupported archive.") from error
    raise InputError(f"{name} nests archives more than {MAX_ARCHIVE_DEPTH} deep.")


def read_bytes(source: ByteSource, name: str) -> bytes:
    """All of a source. Raises InputError if it can't be read, or is over the limit."""
    if isinstance(source, os.PathLike):
        try:
            with Path(source).open("rb") as stream:
                return read_bytes(stream, name)
        except OSError as error:
            raise InputError(f"Can't read {os.fspath(source)}: {error.strerror}.") from error
    data = source if isinstance(source, bytes) else _read_past(source, MAX_FILE_BYTES)
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"{name} is larger than {MAX_FILE_BYTES >> 20} MB, the limit for a file.")
    return data


def _read_past(stream: IO[bytes] | gzip.GzipFile, limit: int) -> bytes:
    """All of a stream, or just enough to show that it is over the limit."""
    content = io.BytesIO()
    while content.tell() <= limit and (block := stream.read(2**20)):
        content.write(block)
    return content.getvalue()


def _require_unpacked_size(size: int, name: str) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise InputError(f"{name} unpacks to more than {MAX_UNPACKED_BYTES >> 20} MB, the limit.")


def _gunzip(file: File) -> File:
    data = _read_past(gzip.GzipFile(fileobj=io.BytesIO(file.data)), MAX_UNPACKED_BYTES)
    _require_unpacked_size(len(data), file.name)
    return replace(file, data=data, containers=("gzip", *file.containers))


def _unzip(file: File) -> File:
    if file.data.count(b"PK\x01\x02") > MAX_ARCHIVE_MEMBERS:
        raise InputError(f"{file.name} holds more than {MAX_ARCHIVE_MEMBERS:,} files.")
    archive = zipfile.ZipFile(io.BytesIO(file.data))
    members = [each for each in archive.infolist() if not each.is_dir()]
    _require_readable(members, file.name)
    names = set(archive.namelist())
    if "xl/workbook.xml" in names:
        _require_unpacked_size(sum(each.file_size for each in members), file.name)
        return replace(file, is_workbook=True)
    if names & {"[Content_Types].xml", "mimetype"}:
        raise InputError(f"{file.name} is an office document. Save it as text, CSV or xlsx.")
    lists = [each for each in members if not _NOT_A_LIST.search(each.filename)]
    if not lists:
        raise InputError(f"{file.name} is an archive with no word list in it.")
    chosen = max(lists, key=lambda each: each.file_size)
    _require_unpacked_size(chosen.file_size, file.name)
    assumptions = file.assumptions
    if len(lists) > 1:
        shown = excerpt(chosen.filename)
        assumptions += (f"Assumed that the list is {shown}, the largest of {len(lists)} files.",)
    with archive.open(chosen) as stream:
        data = _read_past(stream, MAX_UNPACKED_BYTES)
    encoding = _hunspell_encoding(archive, chosen.filename)
    return File(file.name, data, ("zip", *file.containers), assumptions, encoding)


def _require_readable(members: list[zipfile.ZipInfo], name: str) -> None:
    if any(each.flag_bits & 1 for each in members):
        raise InputError(f"{name} is protected by a password. Unpack it first.")
    # zipfile inflates a block of the other methods whole, however large it becomes.
    if {each.compress_type for each in members} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
        raise InputError(f"{name} uses a compression other than deflate. Unpack it first.")


def _hunspell_encoding(archive: zipfile.ZipFile, member: str) -> str | None:
    affixes = str(PurePosixPath(member).with_suffix(".aff"))
    if affixes not in archive.namelist():
        return None
    with archive.open(affixes) as stream:
        match = _HUNSPELL_CODE_PAGE.search(stream.read(2**16))
    return match[1].decode() if match else None
