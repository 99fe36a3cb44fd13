"""Everyone else's work in the runtime, and where the text of each licence comes from.

A text is taken from the downloaded source where that carries it. Pyodide's package carries none,
so what is compiled into it has SPDX's standard text under its own copyright line.
"""

import json
import re
from pathlib import Path
from typing import NamedTuple

from web.bundler import pins, sources
from web.bundler.toolchain import Toolchain


class Part(NamedTuple):
    """One work, or several under one licence."""

    name: str
    licence: str
    source: str
    text: str


_PYGAME_RELEASES = "https://github.com/pygame-community/pygame-ce/releases"
_SDL = "https://github.com/libsdl-org"
_EMSCRIPTEN = f"https://github.com/emscripten-core/emscripten/tree/{pins.EMSCRIPTEN_VERSION}"
_CPYTHON = f"https://github.com/python/cpython/tree/{pins.PYTHON_VERSION}"
_FREETYPE_CREDIT = (
    "Portions of this software are copyright © The FreeType Project (www.freetype.org).\n"
    "All rights reserved.\n\n"
)

_IN_PYODIDE = (
    ("StackFrame and ErrorStackParser", "MIT", "2017 Eric Wendelin and other contributors"),
    ("MiniLZ4", "MIT", "2012 Pierre Curto"),
    ("libffi", "MIT", "Anthony Green, Red Hat, Inc and others"),
    ("zlib", "Zlib", "Jean-loup Gailly and Mark Adler"),
    ("bzip2", "bzip2-1.0.6", ""),
)
_IN_CPYTHON = (
    ("Expat", "MIT", "Thai Open Source Software Center Ltd, Clark Cooper and Expat maintainers"),
    ("HACL*", "MIT", "INRIA, CMU and Microsoft Corporation, and HACL* Contributors"),
    ("mimalloc", "MIT", "Microsoft Corporation, Daan Leijen"),
    ("SipHash", "MIT", "2013 Marek Majkowski"),
    ("libmpdec", "BSD-2-Clause", "Stefan Krah"),
    ("Mersenne Twister", "BSD-3-Clause", "1997-2002 Makoto Matsumoto and Takuji Nishimura"),
    ("David M. Gay's dtoa", "dtoa", ""),
    ("The Unicode Character Database", "Unicode-3.0", ""),
)
_ONLY_IN_PREBUILT = (
    ("libpng", "Libpng", "png"),
    ("libjpeg", "IJG", "jpeg"),
    ("libogg and libvorbis", "BSD-3-Clause", "ogg-vorbis"),
    ("libmodplug", "Public domain", "modplug"),
)


def runtime_parts(*, compiled: bool) -> list[Part]:
    """`compiled` says that pygame-ce is built here, which brings more sources to hand."""
    if compiled:
        return [*_pyodide(), *_platform_from_toolchain(), *_in_cpython(), *_compiled_pygame()]
    return [*_pyodide(), *_platform_from_spdx(), *_in_cpython(), *_prebuilt_pygame()]


def page_parts() -> list[Part]:
    """Its XZ Embedded, by Lasse Collin and Igor Pavlov, is in the public domain."""
    name, source = "xz-decompress, with walloc", "https://github.com/httptoolkit/xz-decompress"
    return [_standard(name, "MIT", "Tim Perry, Steve Sanderson and Igalia, S.L.", source)]


def _pyodide() -> list[Part]:
    version = pins.PYODIDE.version
    source = f"https://github.com/pyodide/pyodide/tree/{version}"
    pyodide = _standard(f"Pyodide {version}, with its hiwire", "MPL-2.0", "", source)
    return [pyodide, *(_standard(*part, f"as built by {source}") for part in _IN_PYODIDE)]


def _platform_from_toolchain() -> list[Part]:
    system = Toolchain().system_sources
    emscripten = system.parents[1]
    python = emscripten.parent / f"python{pins.PYTHON_VERSION}"
    llvm = "LLVM's libc++, libc++abi, libunwind and compiler-rt"
    return [
        Part("Emscripten's runtime", "MIT or NCSA", _EMSCRIPTEN, _read(emscripten / "LICENSE")),
        Part("musl", "MIT", _EMSCRIPTEN, _read(system / "libc/musl/COPYRIGHT")),
        Part(
            llvm,
            "Apache-2.0 with LLVM-exception",
            _EMSCRIPTEN,
            _read(system / "libcxx/LICENSE.TXT"),
        ),
        Part(_cpython_name(), "Python-2.0.1", _CPYTHON, _read(python / "LICENSE.txt")),
    ]


def _platform_from_spdx() -> list[Part]:
    llvm = "LLVM's libc++, libc++abi, libunwind and compiler-rt, with the LLVM exception"
    return [
        _standard("Emscripten's runtime", "MIT", "Emscripten authors", _EMSCRIPTEN),
        _standard("musl", "MIT", "Rich Felker, et al.", _EMSCRIPTEN),
        _standard(llvm, "Apache-2.0", "", _EMSCRIPTEN),
        _standard(_cpython_name(), "Python-2.0.1", "", _CPYTHON),
    ]


def _cpython_name() -> str:
    return f"CPython {pins.PYTHON_VERSION}, its library trimmed and shipped as bytecode"


def _in_cpython() -> list[Part]:
    return [_standard(*part, f"in {_CPYTHON}, see Doc/license.rst") for part in _IN_CPYTHON]


def _compiled_pygame() -> list[Part]:
    trees = sources.libraries()
    named = {
        "SDL": pins.SDL,
        "SDL_image": pins.SDL_IMAGE,
        "SDL_mixer": pins.SDL_MIXER,
        "SDL_ttf": pins.SDL_TTF,
    }
    sdl, in_sdl = trees[pins.SDL] / "src", f"in {_SDL}/SDL"
    return [
        *_pygame(pins.PYGAME.version),
        *(
            Part(
                f"{name} {pin.version}", "Zlib", f"{_SDL}/{name}", _read(trees[pin] / "LICENSE.txt")
            )
            for name, pin in named.items()
        ),
        Part("yuv2rgb", "BSD-3-Clause", in_sdl, _read(sdl / "video/yuv2rgb/LICENSE")),
        Part("fdlibm", "SunPro", in_sdl, _read(sdl / "libm/e_exp.c").partition("\n\n")[0]),
        _standard("stb_image and stb_vorbis", "MIT", "2017 Sean Barrett", f"in {_SDL}"),
        _freetype(_read(trees[pins.FREETYPE] / "docs/FTL.TXT")),
    ]


def _prebuilt_pygame() -> list[Part]:
    """The libraries are those that Pyodide's recipe for the wheel links."""
    lock = json.loads(_read(sources.pyodide() / "pyodide-lock.json"))
    recipe = "as built by https://github.com/pyodide/pyodide-recipes"
    sdl = _from_pygame("sdl2")
    return [
        *_pygame(lock["packages"]["pygame-ce"]["version"]),
        Part("SDL, SDL_image, SDL_mixer and SDL_ttf", "Zlib", _SDL, sdl),
        _freetype(_from_pygame("freetype")),
        _standard("HarfBuzz", "MIT-Modern-Variant", "the HarfBuzz authors", recipe),
        Part("mpg123", "LGPL-2.1", "https://www.mpg123.de/download/", _from_pygame("mpg123")),
        *(
            Part(name, licence, recipe, _from_pygame(file))
            for name, licence, file in _ONLY_IN_PREBUILT
        ),
    ]


def _pygame(version: str) -> list[Part]:
    how = (
        "pygame-ce is used unmodified, as a library that is loaded when the game starts. It is\n"
        "pygame.bundle in the runtime folder, a gzipped zip, which you may replace with your own\n"
        "build; index.html states that file's size, to be changed to match.\n\n"
    )
    return [
        Part(
            f"pygame-ce {version}, with SDL_gfx",
            "LGPL-2.1",
            f"{_PYGAME_RELEASES}/tag/{version}",
            how + _read(sources.pygame() / "docs/LGPL.txt"),
        ),
    ]


def _freetype(text: str) -> Part:
    return Part("FreeType", "FTL", "https://freetype.org", _FREETYPE_CREDIT + text)


def _from_pygame(library: str) -> str:
    return _read(sources.pygame() / f"docs/licenses/LICENSE.{library}.txt")


def _standard(name: str, licence: str, holder: str, source: str) -> Part:
    """`holder` is empty where the text names its own, or needs none."""
    text = json.loads(_read(sources.spdx() / f"licenses/{licence}.json"))["licenseText"]
    text = re.sub(r"(?m)^Copyright \(c\) <year>.*\n+", "", text)
    return Part(name, licence, source, f"Copyright (c) {holder}\n\n{text}" if holder else text)


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace")
