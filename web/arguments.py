"""The command lines of `build.sh`, read before anything is installed, and `three-credits serve`."""

import argparse
from collections.abc import Sequence

COMMANDS = {
    "build": "write the site to build/web, and its zips and covers to dist (the default)",
    "serve": "build, then serve on loopback; a reload shows your edits",
    "play": "bake the assets and play in a desktop window",
    "test": "run every check and test; other arguments go to pytest, and skip the checks",
    "survival": "print how long bot typists last in Man Over Board",
    "benchmark": "measure speed, size and memory in Chromium; name some to run only those",
    "soak": "give every screen a million ticks of random input",
    "fuzz": "give damaged input to every reader of saves, replays, links and lists",
    "screenshots": "take the README's pictures again",
    "gallery": "photograph every screen, room, boss and map, also as the colour-blind see them",
}

PASS_ON_ARGUMENTS = ("test", "benchmark", "soak", "fuzz", "gallery")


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
    parser.add_argument("--no-zips", action="store_true", help="for build; leave dist as it is")
    _add_serving_options(parser)
    arguments, others = parser.parse_known_args(words)
    if others and arguments.command not in PASS_ON_ARGUMENTS:
        parser.error(f"unrecognized arguments: {' '.join(others)}")
    if arguments.prebuilt and arguments.runtime == "pygbag":
        parser.error("--prebuilt is for the Pyodide runtime; pygbag's brings its own pygame-ce")
    arguments.passed_on = others
    return arguments


def parse_installed(words: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="three-credits serve",
        description="Serves the arcade on 127.0.0.1. The first run builds the site into your "
        "cache, which needs the internet and Node.js with npm, and can take a few minutes.",
        allow_abbrev=False,
    )
    _add_serving_options(parser)
    return parser.parse_args(words)


def _add_serving_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--prebuilt",
        action="store_true",
        help="download Pyodide's pygame-ce instead of compiling it; the default off Debian 12",
    )
    parser.add_argument("--cdn", metavar="URL", help="a mirror of Pyodide's or pygbag's CDN")
    parser.add_argument(
        "--port", type=_port, help="the port to serve on; by default the first free one from 8000"
    )


def _port(written: str) -> int:
    if not written.isdecimal() or int(written) > 65535:
        raise argparse.ArgumentTypeError(f"{written!r} is not a number from 0 to 65535")
    return int(written)
