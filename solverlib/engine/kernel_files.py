"""Kernels' machine code on disk, and the child process that writes it for a server.

A file that is missing, damaged or can't be written only means compiling again.
"""

import hashlib
import os
import pickle
import secrets
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

# The compiler never gives its memory back, so a process that lives long should set this.
compile_in_child = threading.Event()

_CHECKSUM_BYTES = 32
_CHILD = """
import importlib, pickle, sys
sys.path[:] = pickle.load(sys.stdin.buffer)
module, name, signature = pickle.load(sys.stdin.buffer)
getattr(importlib.import_module(module), name).compile(signature)
"""


def read(path: Path) -> bytes | None:
    """What `write` kept, if it is whole."""
    try:
        content = path.read_bytes()
    except OSError:
        return None
    checksum, code = content[:_CHECKSUM_BYTES], content[_CHECKSUM_BYTES:]
    return code if checksum == hashlib.sha256(code).digest() else None


def write(path: Path, code: bytes) -> None:
    """Keep it if the disk allows. Other processes see all of it or none."""
    partial = path.with_suffix(f".{secrets.token_hex(4)}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(hashlib.sha256(code).digest() + code)
        partial.replace(path)
    except OSError:
        with suppress(OSError):
            partial.unlink()


def find(path: Path, function: Callable[..., Any], signature: object) -> bytes | None:
    """A kernel's machine code, or None if this process must compile it."""
    if (code := read(path)) is not None or not compile_in_child.is_set():
        return code
    request = function.__module__, function.__name__, signature
    with suppress(OSError):
        subprocess.run(
            [sys.executable, "-c", _CHILD],
            input=pickle.dumps(list(map(os.fspath, sys.path))) + pickle.dumps(request),
            capture_output=True,
            check=False,
        )
    if (code := read(path)) is None:
        # As on a full disk. Trying again would compile every kernel twice.
        compile_in_child.clear()
    return code
