"""`three-credits replay`, and the rest of the command line that needs no install."""

import importlib
import json
import os
import subprocess
import sys

import pytest

from game.arcade.catalogue import GAMES
from game.engine.replay import read_replay
from web.bundler.paths import ROOT

KEPT = ROOT / "tests/replays/man-over-board-format-1.replay"
FIELDS = json.loads(KEPT.read_bytes())


def three_credits(*arguments, video_driver="none-such"):
    """By default no display can be opened, not even SDL's pretend one."""
    return subprocess.run(
        [sys.executable, "-m", "game", *arguments],
        cwd=ROOT,
        env=os.environ | {"SDL_VIDEODRIVER": video_driver},
        capture_output=True,
        encoding="utf-8",
        check=False,
        timeout=60,
    )


def replayed(folder, content):
    (folder / "my run.json").write_bytes(content)
    return three_credits("replay", folder / "my run.json")


def edited(**changes):
    return json.dumps(FIELDS | changes).encode()


def refusal(result):
    assert (result.returncode, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    return line


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_it_prints_only_how_the_run_ends_however_the_file_was_saved(tmp_path, encoding):
    content = json.dumps(FIELDS, indent=2).replace("\n", "\r\n").encode(encoding)
    result, kept = replayed(tmp_path, content), read_replay(KEPT.read_bytes())
    assert (result.returncode, result.stderr) == (0, "")
    assert json.loads(result.stdout) == {
        "game": "man-over-board",
        "ticks": kept.ticks,
        "outcome": kept.outcome,
        "state_hash": kept.state_hash,
    }


@pytest.mark.parametrize(("ticks", "outcome"), [(1, "unfinished"), (60_000, "lost")])
def test_the_ending_is_worked_out_and_not_read_from_the_file(tmp_path, ticks, outcome):
    result = replayed(tmp_path, edited(commands=[[ticks, ""]], outcome="won"))
    ending = json.loads(result.stdout)
    assert (result.returncode, ending["ticks"], ending["outcome"]) == (0, ticks, outcome)
    assert ending["state_hash"] != FIELDS["state_hash"]


BAD_FILES = {
    "empty": (b"", "not a replay"),
    "cut": (KEPT.read_bytes()[:60], "cut short"),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0", "not a replay"),
    "huge": (b" " * 8_000_001, "limit of 8 MB"),
    "newer format": (edited(format=3), "format 3"),
    "newer rules": (edited(rules_revision=99), "revision 99"),
    "unknown game": (edited(game="pin\nball"), "“pin ball”"),
    "bad command": (edited(commands=[[1, 5]]), "command"),
}


@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_bad_file_gets_one_line_that_names_it_and_the_cause(tmp_path, kind):
    content, cause = BAD_FILES[kind]
    line = refusal(replayed(tmp_path, content))
    assert "my run.json" in line
    assert cause in line


def test_a_missing_file_or_a_folder_is_named(tmp_path):
    assert "gone.json: No such file" in refusal(three_credits("replay", tmp_path / "gone.json"))
    assert "Is a directory" in refusal(three_credits("replay", tmp_path))


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.address)
def test_every_game_has_a_rulebook_to_be_found(game):
    assert importlib.import_module(f"game.{game.package}.rules").RULEBOOK.game == game.address


@pytest.mark.usefixtures("baked")
@pytest.mark.parametrize("arguments", [["sevre"], ["--prot"], ["serve", "--port", "99999"]])
def test_a_mistyped_argument_is_named(arguments):
    result = three_credits(*arguments)
    assert result.returncode == 2
    assert arguments[-1] in result.stderr


@pytest.mark.usefixtures("baked")
def test_with_no_window_to_be_had_it_points_to_the_browser():
    assert "three-credits serve" in refusal(three_credits())
