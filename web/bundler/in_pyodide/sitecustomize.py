"""Imported by Python as it starts, to make the rest of the start quicker.

The standard library, the arcade and each game come as one table of bytecode. Python's zip importer
would unmarshal every module twice, and files would cost several calls into JavaScript apiece.
"""

import gc
import marshal
import sys
from _frozen_importlib import ModuleSpec  # `importlib.machinery` is itself in the table.

TYPE_CHECKING = False  # And so is `typing`.
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType

TABLE = "modules.marshal"
SOURCES = "sources.marshal.bz2"


class TableImporter:
    """Finds and loads the modules of a table that `precompile` wrote."""

    def __init__(self, folder: str, read: "Callable[[str], bytes]") -> None:
        """`read` gives the table or its sources. The modules seem to come from `folder`."""
        self._folder = folder
        self._read = read
        self._table: dict[str, tuple[str, bytes]] = marshal.loads(read(TABLE))

    def install(self) -> None:
        # Last but one: after the built-in and frozen modules, and before any search of folders.
        sys.meta_path.insert(-1, self)

    def find_spec(self, name: str, _path: object, _target: object = None) -> ModuleSpec | None:
        if name not in self._table:
            return None
        file, _ = self._table[name]
        origin, is_package = f"{self._folder}/{file}", file.endswith("__init__.py")
        spec = ModuleSpec(name, self, origin=origin, is_package=is_package)  # type: ignore[arg-type]
        spec.has_location = True
        return spec

    def create_module(self, _spec: ModuleSpec) -> None:
        """Asks for an ordinary module."""

    def exec_module(self, module: "ModuleType") -> None:
        _, bytecode = self._table[module.__name__]
        exec(marshal.loads(bytecode), vars(module))

    def get_source(self, name: str) -> str:
        """For tracebacks to quote. Where sources are not shipped, they accept the OSError."""
        import bz2  # noqa: PLC0415  It is itself in the table.

        file, _ = self._table[name]
        sources: dict[str, bytes] = marshal.loads(bz2.decompress(self._read(SOURCES)))
        return sources[file].decode()


gc.disable()  # Importing makes no garbage. `display_loop` turns this on again.
TableImporter("/lib/python3.13", globals()["__loader__"].get_data).install()
