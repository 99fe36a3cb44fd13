"""Compiles pygame-ce, SDL and FreeType into one WebAssembly side module for Pyodide."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from web.bundler import pins, sources
from web.bundler.cache import cache_root, cached_folder, key_of
from web.bundler.reporting import Progress, run, step
from web.bundler.toolchain import Toolchain

ABI = ("-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm")

_PYGAME_FILES = "base bitmask rotozoom SDL_gfx/SDL_gfxPrimitives"
_SDL_FOLDERS = """
    . atomic audio audio/emscripten audio/dummy audio/disk cpuinfo events file haptic haptic/dummy
    joystick joystick/emscripten power power/emscripten render render/software render/opengles2
    sensor sensor/dummy stdlib thread thread/generic timer timer/unix video video/emscripten
    video/dummy video/yuv2rgb loadso/dlopen filesystem/emscripten locale locale/emscripten misc
    misc/emscripten libm hidapi
"""
_FREETYPE_FILES = """
    base/ftbase base/ftinit base/ftsystem base/ftdebug base/ftbbox base/ftbitmap base/ftglyph
    base/ftstroke base/ftsynth base/ftmm base/fttype1 autofit/autofit cache/ftcache
    truetype/truetype psnames/psnames sfnt/sfnt smooth/smooth raster/raster gzip/ftgzip
"""
_FREETYPE_MODULES = """\
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
FT_USE_MODULE(FT_Renderer_Class, ft_raster1_renderer_class)
"""


class Library(NamedTuple):
    """C files that compile with the same flags."""

    name: str
    files: list[Path]
    flags: list[str]


def compiled_pygame() -> Path:
    """A folder that holds the `pygame` package."""
    recipe = (Path(__file__).with_name(name) for name in ("pygame_compiled.py", "toolchain.py"))
    versions = repr((pins.PYODIDE, pins.PYGAME, pins.DEBIAN_SOURCES, pins.EMSCRIPTEN_VERSION))
    key = key_of(versions, *(file.read_bytes() for file in recipe))

    def fill(folder: Path) -> None:
        # Objects are kept apart, so that an interrupted compile goes on from where it stopped.
        objects = cache_root() / f"objects-{key}"
        _build(folder / "pygame", objects)
        shutil.rmtree(objects)

    return cached_folder("pygame-compiled", key, fill)


def _build(package: Path, objects: Path) -> None:
    trees = sources.libraries() | {pins.PYGAME: sources.pygame()}
    toolchain = Toolchain()
    headers = objects / "include"
    shutil.rmtree(headers, ignore_errors=True)
    toolchain.write_python_headers(headers)
    (headers / "ftmodules.h").write_text(_FREETYPE_MODULES)
    includes = [
        headers,
        *(trees[pin] / "include" for pin in (pins.SDL, pins.SDL_MIXER, pins.FREETYPE)),
        *(trees[pin] for pin in (pins.SDL_IMAGE, pins.SDL_TTF)),
    ]

    with step("Compiling pygame-ce for WebAssembly, which takes minutes, once"):
        compiled = _compile(toolchain, _libraries(trees, toolchain), includes, objects)
    with step("Linking pygame-ce"):
        shutil.copytree(trees[pins.PYGAME] / "src_py", package)
        module = package / "base.so"
        # At -O2 the linker runs wasm-opt, and conda-forge's is too old for this Emscripten.
        linking = ("-O1", *ABI, "-sSIDE_MODULE=2", "-sEXPORTED_FUNCTIONS=_PyInit_base")
        toolchain.emcc(*linking, *compiled, "-o", module)
        run("node", Path(__file__).with_name("check_symbols.mjs"), sources.pyodide(), module)


def _libraries(trees: dict[pins.Pin, Path], toolchain: Toolchain) -> list[Library]:
    pygame, mixer = trees[pins.PYGAME] / "src_c", trees[pins.SDL_MIXER] / "src"
    sdl, freetype = trees[pins.SDL] / "src", trees[pins.FREETYPE] / "src"
    parts = zip(("MAJOR", "MINOR", "PATCH"), pins.PYGAME.version.split("."), strict=True)
    version = [f"-DPG_{part}_VERSION={number}" for part, number in parts] + ['-DPG_VERSION_TAG=""']
    all_of_sdl = [file for folder in _SDL_FOLDERS.split() for file in (sdl / folder).glob("*.c")]
    blitter = sdl / "video/SDL_RLEaccel.c"
    return [
        Library(
            "pygame",
            [pygame / f"{name}.c" for name in _PYGAME_FILES.split()],
            ["-DBUILD_STATIC=1", "-DNO_SDL2", *version, f"-I{pygame}", f"-I{pygame / 'include'}"],
        ),
        Library("sdl", [file for file in all_of_sdl if file != blitter], ["-fwrapv-pointer"]),
        # Every sprite goes through it, and this has it blend four pixels at a time. Each browser
        # that is new enough for the page has these instructions.
        Library("blitter", [blitter], ["-fwrapv-pointer", "-O3", "-msimd128"]),
        Library(
            "image",
            list(trees[pins.SDL_IMAGE].glob("IMG*.c")),
            ["-DUSE_STBIMAGE", "-DLOAD_PNG", "-DLOAD_JPG", "-DLOAD_BMP"],
        ),
        Library(
            "mixer",
            [*mixer.glob("*.c"), *mixer.glob("codecs/*.c")],
            ["-DMUSIC_WAV", "-DMUSIC_OGG", "-DOGG_USE_STB", f"-I{mixer}", f"-I{mixer / 'codecs'}"],
        ),
        Library("ttf", [trees[pins.SDL_TTF] / "SDL_ttf.c"], []),
        Library(
            "freetype",
            [freetype / f"{name}.c" for name in _FREETYPE_FILES.split()],
            ["-DFT2_BUILD_LIBRARY", '-DFT_CONFIG_MODULES_H="ftmodules.h"'],
        ),
        # SDL's key handler calls this, and Pyodide does not export it.
        Library("html5", [toolchain.system_sources / "html5/dom_pk_codes.c"], []),
    ]


def _compile(
    toolchain: Toolchain, libraries: list[Library], includes: list[Path], objects: Path
) -> list[Path]:
    # Without the map, __FILE__ would put the path of the builder's cache into the module.
    shared = ["-O2", "-fPIC", "-w", f"-ffile-prefix-map={cache_root()}=.", *ABI]
    shared += [f"-I{folder}" for folder in includes]

    def compile_one(job: tuple[Library, Path]) -> Path:
        library, file = job
        output = objects / f"{library.name}-{file.parent.name}-{file.stem}.o"
        if not output.exists():
            draft = output.with_suffix(".draft")
            toolchain.emcc(*shared, *library.flags, "-c", file, "-o", draft)
            draft.replace(output)
        return output

    jobs = [(library, file) for library in libraries for file in sorted(library.files)]
    progress = Progress(len(jobs))
    compiled = []
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for output in pool.map(compile_one, jobs):
            compiled.append(output)
            progress.advance()
    return compiled
