"""Makes the build's own environment and hands over to it. Only the standard library is at hand."""

import hashlib
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from web.arguments import parse
from web.bundler.node import require_node
from web.bundler.paths import BUILD, WEB
from web.bundler.reporting import BuildError, plain_failures, run, step

# Not `.venv`, which is the developer's own. Packages suit only the Python that installed them.
ENVIRONMENT = BUILD / f"venv-{sys.version_info.major}.{sys.version_info.minor}"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def main() -> None:
    command = parse(sys.argv[1:]).command
    with plain_failures(), _alone():
        if command != "play":
            require_node()
        _make_environment()
        _install(WEB / "locks/build.txt", "the build's libraries")
        if command not in {"build", "serve", "play"}:
            _install(WEB / "locks/test.txt", "the test tools")
    inside = [str(PYTHON), "-m", "web.commands", *sys.argv[1:]]
    if os.name == "nt":
        sys.exit(subprocess.call(inside))  # There, exec would give the console back at once.
    os.execv(PYTHON, inside)


@contextmanager
def _alone() -> Iterator[None]:
    """Keeps out another first run. The library that does this later is not installed yet."""
    BUILD.mkdir(exist_ok=True)
    with (BUILD / "venv.lock").open("w") as lock:
        if sys.platform != "win32":
            import fcntl  # noqa: PLC0415

            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def _make_environment() -> None:
    if PYTHON.exists() and any(ENVIRONMENT.glob("*/pip*")):
        return
    with step("Making a Python environment"):
        try:
            run(sys.executable, "-m", "venv", "--clear", ENVIRONMENT)
        except BuildError as error:
            raise BuildError(
                f"{error}\nThis Python could not make an environment. On Debian or Ubuntu:\n"
                "  sudo apt install python3-venv"
            ) from error


def _install(lock: Path, what: str) -> None:
    """The receipt is written last, so an interrupted install is simply done again."""
    receipt = ENVIRONMENT / f"{lock.stem}.installed"
    wanted = hashlib.sha256(lock.read_bytes()).hexdigest()
    if receipt.is_file() and receipt.read_text() == wanted:
        return
    with step(f"Installing {what}"):
        run(PYTHON, "-m", "pip", "install", "--require-hashes", "--requirement", lock)
    receipt.write_text(wanted)


if __name__ == "__main__":
    main()
