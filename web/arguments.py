"""The command line of `build.sh`. It is read before anything is installed."""

import argparse
from collections.abc import Sequence

COMMANDS = {
    "build": "write the static site to build/web (the default)",
    "serve": "build, then serve on loopback; a reload shows your edits",
    "play": "bake the assets and play in a desktop window",
    "test": "run every check and test; other arguments go to pytest, and skip the checks",
    "benchmark": "measure download size, start-up and frame cost in Chromium",
    "screenshots": "take the README's pictures again",
}


def parse(words: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="./build.sh",
        description="Builds Three Credits, installing what it needs into build/ and your cache.",
        epilog="commands:\n" + "\n".join(f"  {name:13}{does}" for name, does in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument(
        "command", nargs="?", default="build", choices=COMMANDS, metavar="command", help="see below"
    )
    parser.add_argument(
        "--runtime",
        choices=("pyodide", "pygbag"),
        default="pyodide",
        help="ship Pyodide beside the game (the default), or use pygbag's runtime from its CDN",
    )
    parser.add_argument(
        "--prebuilt",
        action="store_true",
        help="download Pyodide's pygame-ce instead of compiling it; the default off Debian 12",
    )
    parser.add_argument(
        "--cdn", metavar="URL", help="a mirror to use with --prebuilt or --runtime pygbag"
    )
    parser.add_argument(
        "--port", type=_port, help="for serve; by default the first free one from 8000"
    )
    arguments, others = parser.parse_known_args(words)
    if others and arguments.command != "test":
        parser.error(f"unrecognized arguments: {' '.join(others)}")
    if arguments.prebuilt and arguments.runtime == "pygbag":
        parser.error("--prebuilt is for the Pyodide runtime; pygbag's brings its own pygame-ce")
    arguments.for_pytest = others
    return arguments


def _port(written: str) -> int:
    if not written.isdecimal() or int(written) > 65535:
        raise argparse.ArgumentTypeError(f"{written!r} is not a number from 0 to 65535")
    return int(written)
