"""Which runtime a build uses, and where it comes from."""

from pathlib import Path
from typing import NamedTuple

from web.bundler import debian, sources
from web.bundler.licences import runtime_licences
from web.bundler.own_page import Runtime
from web.bundler.pins import PYGBAG_CDN, PYODIDE_CDN
from web.bundler.pygame_compiled import compiled_pygame
from web.bundler.pygame_prebuilt import prebuilt_pygame
from web.bundler.runtime import runtime


class Options(NamedTuple):
    """Where the runtime comes from."""

    stock_runtime: bool = False
    prebuilt: bool = False
    mirror: str | None = None

    @property
    def cdn(self) -> str:
        usual = PYGBAG_CDN if self.stock_runtime else PYODIDE_CDN
        return (self.mirror or usual).rstrip("/") + "/"

    @property
    def compiles_pygame(self) -> bool:
        return debian.is_debian_12() and not self.prebuilt and not self.stock_runtime

    def as_arguments(self) -> list[str]:
        runtime = "pygbag" if self.stock_runtime else "pyodide"
        return ["--runtime", runtime, "--cdn", self.cdn, *(["--prebuilt"] if self.prebuilt else [])]


def runtime_for(options: Options) -> Runtime:
    return Runtime(runtime(pygame_for(options)), runtime_licences(compiled=options.compiles_pygame))


def pygame_for(options: Options) -> Path:
    if options.compiles_pygame:
        return compiled_pygame()
    return prebuilt_pygame(sources.pyodide() / "pyodide-lock.json", options.cdn)
