"""How kernels are compiled, and where their machine code is kept."""

from __future__ import annotations

import hashlib
import os
import re
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
import platformdirs

Function = TypeVar("Function", bound=Callable[..., Any])

# A literal 0 is a type of its own to Numba, which would compile a callee once more for it.
ZERO = cast(int, np.int64(0))
# Widens any integer to 64 bits, which `int` doesn't do inside a kernel.
wide = cast(Callable[[Any], int], np.int64)

_ENGINE_IMPORT = re.compile(r"^from solverlib\.engine\.(\w+) import", re.MULTILINE)


def kernel(function: Function) -> Function:
    """Compile a function that Python calls: on first use, and cached on disk.

    Kernels allocate nothing, so they do without reference counting, whose atomic operations on
    shared tables would make threads wait for each other.
    """
    folder = _cache_folder()
    if folder is None:
        return _compile(function, cache=False)
    # Numba notices edits to a kernel's own file only, so the folder is named after its callees'.
    users_folder = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(folder / _source_hash(function.__module__.rpartition(".")[2]))
    try:
        return _compile(function, cache=True)
    finally:
        numba.config.CACHE_DIR = users_folder


def helper(function: Function) -> Function:
    """Compile a function that only kernels call; it is cached as a part of them."""
    return _compile(function, no_cpython_wrapper=True)


def inlined(function: Function) -> Function:
    """A helper in a hot loop, where passing its arrays would cost more than its work."""
    return _compile(function, no_cpython_wrapper=True, forceinline=True)


def _compile(function: Function, **options: bool) -> Function:
    compile_it = numba.njit(
        nogil=True, _nrt=False, error_model="numpy", no_cfunc_wrapper=True, **options
    )
    return cast(Function, compile_it(function))


@cache
def _source_hash(module: str) -> str:
    source = Path(__file__).with_name(f"{module}.py").read_text(encoding="utf-8")
    imported = "".join(map(_source_hash, _ENGINE_IMPORT.findall(source)))
    return hashlib.sha256((source + imported).encode()).hexdigest()[:16]


@cache
def _cache_folder() -> Path | None:
    """The first folder that can be written to; with none, each process compiles afresh."""
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    folders = [Path(chosen)] if chosen else []
    folders += [platformdirs.user_cache_path("guesslab", appauthor=False)]
    folders += [Path(__file__).with_name("__pycache__")]
    for folder in folders:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError:
            continue
        return folder / "kernels"
    return None
