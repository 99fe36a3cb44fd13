"""How the build speaks: steps, progress, and failures that name their cause."""

import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

LINES_OF_FAILURE = 25


class BuildError(Exception):
    """A failure that the message explains, so that no traceback is needed."""


@contextmanager
def plain_failures() -> Iterator[None]:
    try:
        yield
    except (BuildError, OSError) as error:
        sys.exit(f"\n{error}")
    except KeyboardInterrupt:
        print("\nStopped. Run it again and it goes on from here.", file=sys.stderr)
        sys.exit(130)


@contextmanager
def step(doing: str) -> Iterator[None]:
    print(f"{doing}…", flush=True)
    started = time.monotonic()
    yield
    if (seconds := time.monotonic() - started) >= 3:
        print(f"  done in {seconds:.0f} s", flush=True)


class Progress:
    """Prints each tenth of a long job on a line of its own, which suits a log and a terminal."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._done = 0

    def advance(self, amount: int = 1) -> None:
        before, self._done = self._done, self._done + amount
        if self._total and self._done * 10 // self._total > before * 10 // self._total:
            print(f"  {self._done * 100 // self._total}%", flush=True)


def run(*command: str | Path, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> str:
    """Runs a program quietly and gives its output, or fails with the last of what it said."""
    program = shutil.which(command[0], path=env["PATH"] if env else None)
    if not program:
        raise BuildError(f"The build needs `{command[0]}`, which is not on PATH.")
    result = subprocess.run(
        [program, *command[1:]],
        cwd=cwd,
        env=env,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if result.returncode:
        said = (result.stdout + result.stderr).strip().splitlines()[-LINES_OF_FAILURE:]
        called = " ".join(Path(word).name for word in command[:3])
        raise BuildError("\n  ".join([f"`{called}` failed:", *(line[:300] for line in said)]))
    return result.stdout
