"""Limits on one case, far above what any sound one needs, so that a hang fails and says where."""

import resource
import signal
from contextlib import contextmanager
from pathlib import Path

CPU_SECONDS = 10
MORE_MEGABYTES = 600

_MEMORY_IN_USE = Path("/proc/self/statm")


class HangError(AssertionError):
    """Its traceback ends where the time was going."""


@contextmanager
def capped(cpu_seconds=CPU_SECONDS, more_megabytes=MORE_MEGABYTES):
    """By the processor's time and not the clock's, so that a busy machine fails nothing."""

    def give_up(_signal, _frame):
        raise HangError(f"It took over {cpu_seconds} s of the processor's time.")

    handler = signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
    try:
        with _memory_capped(more_megabytes):
            yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, handler)


@contextmanager
def _memory_capped(more_megabytes):
    """Going over is a `MemoryError`. Only Linux enforces this limit."""
    soft, hard = resource.getrlimit(resource.RLIMIT_AS)
    if _MEMORY_IN_USE.exists() and soft == resource.RLIM_INFINITY:
        used_bytes = int(_MEMORY_IN_USE.read_text().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (used_bytes + more_megabytes * 10**6, hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_AS, (soft, hard))
