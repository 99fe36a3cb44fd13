"""Finds or installs the browsers that the tests, the benchmark and the screenshots drive."""

import os
import shutil
import sys
from contextlib import suppress

from web.bundler.reporting import BuildError, run, step

NO_FIREFOX = (
    "The browser tests need Firefox. Put a `firefox-esr` or `firefox` on PATH; on Debian:\n"
    "  sudo apt install firefox-esr"
)


def chromium_on_path() -> str | None:
    """None leaves the choice to Playwright, which then uses its own."""
    return shutil.which("chromium")


def firefox_on_path() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def ensure_chromium() -> None:
    if chromium_on_path():
        return
    with suppress(BuildError):
        _install_debians("Chromium", "chromium")
    if chromium_on_path():
        return
    with step("Installing Playwright's Chromium"):
        try:
            run(sys.executable, "-m", "playwright", "install", "chromium")
        except BuildError as error:
            raise BuildError(
                f"{error}\nThe browser tests need Chromium. Put a `chromium` on PATH; on Debian:\n"
                "  sudo apt install chromium"
            ) from error


def ensure_firefox() -> None:
    """Few tests need it, so without it the others still run, and those few fail."""
    if firefox_on_path():
        return
    try:
        _install_debians("Firefox", "firefox-esr")
    except BuildError as error:
        print(error, file=sys.stderr)
    if not firefox_on_path():
        print(NO_FIREFOX, file=sys.stderr)


def _install_debians(name: str, package: str) -> None:
    if not shutil.which("apt-get"):
        return
    as_root = () if os.geteuid() == 0 else ("sudo", "--non-interactive")
    apt_get = (*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get")
    with step(f"Installing Debian's {name}"):
        with suppress(BuildError):  # One broken repository need not stop the install.
            run(*apt_get, "update")
        run(*apt_get, "install", "--yes", "--no-install-recommends", package)
