"""`three-credits serve`. The site is built into the user's cache, never beside this file."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from web.arguments import parse_installed
from web.bundler.cache import cache_root, cached_folder, key_of
from web.bundler.node import require_node
from web.bundler.options import Options, runtime_for
from web.bundler.own_page import pack_with_runtime
from web.bundler.reporting import plain_failures, step
from web.bundler.staging import Staging, key_of_inputs
from web.ports import free_port


def main(words: Sequence[str]) -> None:
    arguments = parse_installed(words)
    options = Options(prebuilt=arguments.prebuilt, mirror=arguments.cdn)
    with plain_failures():
        free_port(arguments.port)  # Better to hear that it is taken before a build of minutes.
        site = _site(options)
        # Importing pygbag changes `sys.path` and the builtins, so it waits until the build is over.
        from web.server import serve  # noqa: PLC0415

        serve(site, options, arguments.port)


def _site(options: Options) -> Path:
    def fill(folder: Path) -> None:
        require_node()
        print(f"Building the site, once, into {cache_root()}", flush=True)
        runtime = runtime_for(options)
        with step("Packing the game"):
            pack_with_runtime(Staging(folder / "work/staging"), runtime).rename(folder / "web")
        shutil.rmtree(folder / "work")

    key = key_of(str(options.compiles_pygame), key_of_inputs())
    return cached_folder("site", key, fill) / "web"
