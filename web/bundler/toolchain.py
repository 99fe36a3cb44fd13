"""Emscripten, from conda-forge, and the Python headers that match Pyodide."""

import asyncio
import os
import re
import shutil
import zipfile
from pathlib import Path

import rattler

from web.bundler import sources
from web.bundler.cache import cache_root, cached_folder, key_of
from web.bundler.pins import EMSCRIPTEN_VERSION, PYTHON_VERSION
from web.bundler.reporting import BuildError, run, step

PACKAGES = (f"emscripten=={EMSCRIPTEN_VERSION}", f"python={PYTHON_VERSION}")


class Toolchain:
    """Installed on first use. rattler checks each package against its channel's SHA-256."""

    def __init__(self) -> None:
        self._prefix = cached_folder("toolchain", key_of(*PACKAGES), _install)
        self.system_sources = self._prefix / f"lib/emscripten-{EMSCRIPTEN_VERSION}/system/lib"
        # The user's own Emscripten or Python settings must not reach this one.
        self._environment = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("EM", "PYTHONHOME", "PYTHONPATH"))
        }
        self._environment["PATH"] = f"{self._prefix / 'bin'}{os.pathsep}{os.environ['PATH']}"

    def emcc(self, *arguments: str | Path) -> None:
        run("emcc", *arguments, env=self._environment)

    def write_python_headers(self, folder: Path) -> None:
        """CPython's headers, with pyconfig.h rebuilt from the values Pyodide was built with."""
        shutil.copytree(self._prefix / f"include/python{PYTHON_VERSION}", folder)
        config = folder / "pyconfig.h"
        values = _pyodide_build_values() | {"_GNU_SOURCE": 1}
        macros = sorted(set(re.findall(r"#\s*(?:define|undef)\s+(\w+)", config.read_text())))
        lines = [f"#define {macro} {values[macro]}" for macro in macros if values.get(macro)]
        config.write_text("\n".join(["#pragma once", *lines, ""]))


def _install(prefix: Path) -> None:
    downloads = cache_root() / "conda"

    async def solve_and_install() -> None:
        records = await rattler.solve(
            ["conda-forge"],
            PACKAGES,
            gateway=rattler.Gateway(cache_dir=downloads / "index"),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        megabytes = sum(record.size or 0 for record in records) // 1_000_000
        print(f"  {len(records)} packages, {megabytes} MB", flush=True)
        await rattler.install(records, prefix, cache_dir=downloads / "packages")

    with step(f"Installing Emscripten {EMSCRIPTEN_VERSION}"):
        try:
            asyncio.run(solve_and_install())
        except Exception as error:  # rattler's errors share no narrower base.
            raise BuildError(
                f"Could not install Emscripten from conda-forge: {error}\n"
                "Check your connection, or pass --prebuilt."
            ) from error


def _pyodide_build_values() -> dict[str, object]:
    with zipfile.ZipFile(sources.pyodide() / "python_stdlib.zip") as library:
        name = next(name for name in library.namelist() if name.startswith("_sysconfigdata"))
        module: dict[str, dict[str, object]] = {}
        exec(library.read(name), module)  # Some of its values are computed.
    return module["build_time_vars"]
