"""Finds or installs the browser that the tests, the benchmark and the screenshots drive."""

import os
import shutil
import sys
from contextlib import suppress

from web.bundler.reporting import BuildError, run, step


def on_path() -> str | None:
    """None leaves the choice to Playwright, which then uses its own."""
    return shutil.which("chromium")


def ensure_chromium() -> None:
    if on_path():
        return
    with suppress(BuildError):
        _install_debians()
    if on_path():
        return
    with step("Installing Playwright's Chromium"):
        try:
            run(sys.executable, "-m", "playwright", "install", "chromium")
        except BuildError as error:
            raise BuildError(
                f"{error}\nThe browser tests need Chromium. Put a `chromium` on PATH; on Debian:\n"
                "  sudo apt install chromium"
            ) from error


def _install_debians() -> None:
    if not shutil.which("apt-get"):
        return
    as_root = () if os.geteuid() == 0 else ("sudo", "--non-interactive")
    apt_get = (*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get")
    with step("Installing Debian's Chromium"):
        with suppress(BuildError):  # One broken repository need not stop the install.
            run(*apt_get, "update")
        run(*apt_get, "install", "--yes", "--no-install-recommends", "chromium")
