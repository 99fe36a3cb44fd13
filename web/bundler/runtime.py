"""The runtime that ships beside the game: Pyodide, a trimmed standard library, and pygame-ce."""

import shutil
import tempfile
import zipfile
from fnmatch import fnmatch
from pathlib import Path

from assets.bakery.store import files_under
from web.bundler import sources
from web.bundler.bundles import bundle, precompile
from web.bundler.cache import cached_folder, key_of, key_of_files
from web.bundler.pins import PYODIDE
from web.bundler.reporting import step

HERE = Path(__file__).parent
IN_PYODIDE = HERE / "in_pyodide"

# Named one by one, because a list of what to keep would silently lose whatever is imported lazily.
_UNUSED_MODULES = """
    __hello__ __phello__ _android_support _apple_support _ios_support _markupbase _pydatetime _pyio
    _pyrepl _strptime _threading_local antigravity argparse bdb cProfile calendar cmd code codeop
    compileall configparser csv ctypes dbm decimal doctest email filecmp fileinput fractions ftplib
    getopt getpass gettext graphlib html http imaplib importlib/metadata ipaddress mailbox mimetypes
    modulefinder multiprocessing netrc ntpath nturl2path optparse pdb pickle pickletools plistlib
    poplib profile pstats pty py_compile pyclbr pydoc pyodide/console pyodide/http quopri
    rlcompleter sched shelve smtplib socketserver statistics stringprep symtable tabnanny tarfile
    this timeit tomllib trace tracemalloc tty unittest urllib uuid wave webbrowser wsgiref xml
    xmlrpc zipapp zoneinfo
    asyncio/proactor_events asyncio/windows_events asyncio/windows_utils logging/config
    logging/handlers
"""
_USED_ENCODINGS = "__init__ aliases ascii cp1252 cp437 latin_1 unicode_escape utf_*"
_UNUSED_PYGAME = "*/docs/* */examples/* */tests/* */__briefcase/* */__pyinstaller/* *.dist-info/*"
_PYGAME_SUFFIXES = (".py", ".so", ".bmp")
"""Not `.ttf`: no game uses pygame's default font."""


def runtime(pygame: Path) -> Path:
    """A folder to copy into the site. Its name changes whenever its content may have."""
    recipe = [HERE / "runtime.py", HERE / "bundles.py", *files_under(IN_PYODIDE)]
    key = key_of(PYODIDE.sha256, pygame.name, key_of_files(recipe, HERE))

    def fill(folder: Path) -> None:
        with step("Trimming the runtime"), tempfile.TemporaryDirectory(dir=folder) as scratch:
            library, packages = Path(scratch, "library"), Path(scratch, "packages")
            _copy_interpreter(folder)
            _copy_library(library)
            _copy_pygame(pygame, packages)
            precompile("runtime", Path(scratch))
            (folder / "library.bundle").write_bytes(_bundled(library))
            (folder / "pygame.bundle").write_bytes(_bundled(packages))

    return cached_folder("runtime", key, fill)


def _bundled(folder: Path) -> bytes:
    files = files_under(folder)
    return bundle({file.relative_to(folder).as_posix(): file.read_bytes() for file in files})


def _copy_interpreter(folder: Path) -> None:
    published = sources.pyodide()
    for name in ("pyodide.asm.js", "pyodide.asm.wasm"):
        shutil.copyfile(published / name, folder / name)
    # Some static hosts do not know that `.mjs` is JavaScript, and the source map is not shipped.
    loader = (published / "pyodide.mjs").read_bytes().partition(b"//# sourceMappingURL")[0]
    (folder / "pyodide.js").write_bytes(loader)


def _copy_library(folder: Path) -> None:
    with zipfile.ZipFile(sources.pyodide() / "python_stdlib.zip") as library:
        library.extractall(folder, [name for name in library.namelist() if _is_used(name)])
    for name in ("display_loop.py", "sitecustomize.py"):
        shutil.copyfile(IN_PYODIDE / name, folder / name)


def _is_used(file: str) -> bool:
    if not file.endswith(".py"):
        return False
    module = file.removesuffix(".py")
    if module.startswith("encodings/"):
        return any(fnmatch(module, f"encodings/{name}") for name in _USED_ENCODINGS.split())
    return not any(f"{module}/".startswith(f"{unused}/") for unused in _UNUSED_MODULES.split())


def _copy_pygame(source: Path, folder: Path) -> None:
    for file in files_under(source):
        name = file.relative_to(source)
        unused = any(fnmatch(name.as_posix(), pattern) for pattern in _UNUSED_PYGAME.split())
        if file.suffix in _PYGAME_SUFFIXES and not unused:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, folder / name)
