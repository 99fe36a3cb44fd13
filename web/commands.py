"""What each command of `build.sh` does, once its environment is ready."""

import json
import os
import subprocess
import sys

from web.arguments import parse
from web.browsers import ensure_chromium, ensure_firefox
from web.bundler.baking import bake
from web.bundler.options import Options
from web.bundler.paths import DIST, ROOT, SITE
from web.bundler.reporting import BuildError, plain_failures, run
from web.bundler.site import build_site
from web.checks import failed_checks
from web.release.zips import build_zips

IN_CHROMIUM = {
    "benchmark": "tests.benchmarks",
    "soak": "tests.soak",
    "screenshots": "tests.gallery.manual",
    "gallery": "tests.gallery",
}
"""The module of each command that drives the built site."""


def main() -> None:
    arguments = parse(sys.argv[1:])
    options = Options(arguments.runtime == "pygbag", arguments.prebuilt, arguments.cdn)
    if arguments.command == "play":
        bake()
        sys.exit(_python("main.py"))

    if arguments.command == "survival":
        sys.exit(_python("-m", "tests.benchmarks.survival"))

    if arguments.command == "fuzz":
        bake()
        sys.exit(_python("-m", "tests.fuzz", *arguments.passed_on))

    build_site(options)
    match arguments.command:
        case "build":
            print(f"The site is in {SITE.relative_to(ROOT)}. To play it: ./build.sh serve")
            if options.stock_runtime:
                print("No zips were written: they are made only with the runtime inside them.")
            elif not arguments.no_zips:
                build_zips(options)
                print(f"The zips and covers for itch.io are in {DIST.relative_to(ROOT)}.")
        case "serve":
            # Importing pygbag changes `sys.path` and the builtins, so only serving does it.
            from web.server import serve  # noqa: PLC0415

            print("Edit and reload to see a change.")
            serve(SITE, options, arguments.port, lambda: _build_again(options))
        case "test":
            _test(options, arguments.passed_on)
        case command:
            ensure_chromium()
            sys.exit(_python("-m", IN_CHROMIUM[command], *arguments.passed_on))


def _build_again(options: Options) -> None:
    """In a process of its own, so that it runs the bundler as that now stands too."""
    run(sys.executable, "-m", "web.commands", "--no-zips", *options.as_arguments(), cwd=ROOT)


def _test(options: Options, for_pytest: list[str]) -> None:
    ensure_chromium()
    ensure_firefox()
    failed = [] if for_pytest else failed_checks()
    os.environ["THREE_CREDITS_TEST_OPTIONS"] = json.dumps(options)
    print("\n$ pytest", *for_pytest, flush=True)
    if _python("-m", "pytest", *for_pytest):
        failed.append("pytest")
    if failed:
        raise BuildError(f"Failed: {'; '.join(failed)}")


def _python(*arguments: str) -> int:
    return subprocess.call([sys.executable, *arguments], cwd=ROOT)


if __name__ == "__main__":
    with plain_failures():
        main()
