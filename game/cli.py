"""The `three-credits` command."""

import argparse
import asyncio
import importlib
import json
import os
import sys
from importlib import metadata
from pathlib import Path

from game.arcade.catalogue import GAMES
from game.checkout import PACKAGE, missing_packs
from game.engine.files import LARGEST_OWN_FILE_BYTES
from game.engine.replay import ReplayError, read_replay
from game.engine.run import play_back

WEB_BUILDER = PACKAGE / "web_builder"
"""Where a wheel carries the page and its bundler, so that it installs no name but `game`."""

INTERRUPTED = 130


def main() -> None:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    parser = _parser()
    arguments, others = parser.parse_known_args()
    if others and arguments.command != "serve":
        parser.error(f"unrecognized arguments: {' '.join(others)}")
    try:
        match arguments.command:
            case "serve":
                _serve(others)
            case "replay":
                _replay(arguments.file)
            case _:
                _play()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="three-credits",
        description="Three Credits, an arcade. With no command, it plays in a window.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {_version()}")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="[command]")
    # Its options, and so its --help, are the bundler's.
    commands.add_parser(
        "serve", add_help=False, help="play in a browser; the first run builds the site"
    )
    replay = commands.add_parser(
        "replay",
        help="run a recorded run without a display, and print how it ends",
        description="Runs a recorded run without a display, and prints JSON with its game, ticks, "
        "outcome (won, lost or unfinished) and state_hash. Any outcome exits with 0.",
    )
    replay.add_argument("file", metavar="FILE", type=Path, help="the replay")
    return parser


def _version() -> str:
    try:
        return metadata.version("three-credits")
    except metadata.PackageNotFoundError:
        return "(not installed)"


def _play() -> None:
    _require_assets()
    _require_screen()
    from game import app  # noqa: PLC0415  The other commands need none of pygame.

    asyncio.run(app.main())


def _require_assets() -> None:
    if missing := missing_packs():
        sys.exit(
            f"The art and sound of {', '.join(missing)} are missing from {PACKAGE / 'baked'}. "
            "Install Three Credits again or, in a checkout, run ./build.sh."
        )


def _require_screen() -> None:
    """With no screen to find, SDL would play on unseen. A driver chosen by name is respected."""
    import pygame  # noqa: PLC0415

    from game.host.desktop import has_a_screen  # noqa: PLC0415

    advice = "`three-credits serve` plays in a browser instead."
    try:
        pygame.display.init()
    except pygame.error as error:
        sys.exit(f"Could not open a window: {error}. {advice}")
    found = has_a_screen()
    pygame.display.quit()
    if not found and not os.environ.get("SDL_VIDEODRIVER"):
        sys.exit(f"Could not open a window: there is no display. {advice}")


def _serve(words: list[str]) -> None:
    _require_assets()
    # The installed files may be shared or read-only: not even bytecode is written among them.
    sys.dont_write_bytecode = True
    os.environ["PYTHONDONTWRITEBYTECODE"] = "1"
    sys.path.insert(0, str(WEB_BUILDER if WEB_BUILDER.is_dir() else PACKAGE.parent))
    importlib.import_module("web.installed").main(words)


def _replay(file: Path) -> None:
    try:
        with file.open("rb") as opened:
            # One byte over the limit is enough to refuse a huge file without reading it all.
            content = opened.read(LARGEST_OWN_FILE_BYTES + 1)
        print(json.dumps(_ending(content)))
    except (OSError, ReplayError) as error:
        cause = f"{error.strerror}." if isinstance(error, OSError) else str(error)
        # The message may quote the file, which must not break the line or command the terminal.
        sys.exit("".join(char if char.isprintable() else " " for char in f"{file}: {cause}"))


def _ending(content: bytes) -> dict[str, object]:
    replay = read_replay(content)
    packages = {game.address: game.package for game in GAMES}
    if replay.game not in packages:
        raise ReplayError(
            f"This replay is of “{replay.game[:40]}”; this version has: {', '.join(packages)}."
        )
    rules = importlib.import_module(f"game.{packages[replay.game]}.rules")
    run = play_back(rules.RULEBOOK, replay)
    return {
        "game": replay.game,
        "ticks": replay.ticks,
        "outcome": run.outcome,
        "state_hash": run.state_hash(),
    }
