"""Keeps a job's use of the machine out of the visitors' way, where the system allows it."""

import os
import sys
import threading
from contextlib import suppress

# Enough for a tap to go first. Much more, and on a busy host a job would stall holding the GIL.
JOB_NICENESS = 8


def lower_thread_priority() -> None:
    """Lower the priority of this thread, and of those that it starts."""
    # Only on Linux does a thread have a priority of its own.
    if sys.platform == "linux":
        with suppress(OSError):
            niceness = os.getpriority(os.PRIO_PROCESS, os.getpid()) + JOB_NICENESS
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), niceness)
