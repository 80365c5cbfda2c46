"""Every use of Numba's private or undocumented names. Check these on each new Numba."""

import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numba
from numba.core import cgutils, compiler


def jit(
    function: Callable[..., Any],
    *,
    is_called_by_python: bool,
    inline: bool = False,
    cache_folder: Path | None = None,
) -> Any:
    """Compile on first use, without the GIL, and without wrappers that nothing would call.

    The function can't allocate, since it does without reference counting, whose atomic operations
    on shared tables would make threads wait for each other.
    """
    # Numba has one cache folder for the process, which it reads as a function is decorated.
    users_folder = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(cache_folder or users_folder)
    try:
        return numba.njit(
            nogil=True,
            error_model="numpy",
            cache=cache_folder is not None,
            _nrt=False,
            no_cfunc_wrapper=True,
            no_cpython_wrapper=not is_called_by_python,
            **({"forceinline": True} if inline else {}),
        )(function)
    finally:
        numba.config.CACHE_DIR = users_folder


def checks_bounds() -> bool:
    """Whether NUMBA_BOUNDSCHECK is on."""
    return bool(numba.config.BOUNDSCHECK)


def is_compiling() -> bool:
    """Whether a thread is in Numba's compiler, which a kernel loaded from disk never enters."""
    return any(
        frame.f_globals is vars(compiler)
        for top in sys._current_frames().values()
        for frame, _ in traceback.walk_stack(top)
    )


def items_pointer(context: Any, builder: Any, kind: Any, array: Any, index: Any, count: int) -> Any:
    """For an intrinsic: the address of `count` items from a flat index, bounds-checked if on."""
    fields = context.make_array(kind)(context, builder, array)
    if checks_bounds():
        for end in (index, builder.add(index, index.type(count - 1))):
            cgutils.do_boundscheck(context, builder, end, fields.nitems)
    return builder.gep(fields.data, [index])
