"""A short soak, and faults put in on purpose to show that it finds them."""

import re
import subprocess
import sys

import pytest

from game.arcade.menus.settings import SettingsScreen
from game.engine.run import Run
from game.engine.saves import SaveFormat
from game.man_over_board.screens.records import RecordsScreen
from game.small_wiener.screens.adventure.showing import OutingScreen
from tests.soak.census import every_screen
from tests.soak.episode import run_episode
from tests.soak.starts import STARTS
from web.bundler.paths import ROOT

pytestmark = pytest.mark.usefixtures("baked")

EPISODE_TICKS = 240


def soak(*options):
    command = [sys.executable, "-m", "tests.soak", *map(str, options)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)


def failure_from(start, ticks=EPISODE_TICKS):
    (failure,) = run_episode(1, list(STARTS).index(start), ticks).failures
    return failure


def test_every_screen_takes_random_input_and_each_device_alone_can_leave_it():
    ran = soak("--ticks", len(STARTS) * EPISODE_TICKS, "--episode-ticks", EPISODE_TICKS)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    count = len(every_screen())
    assert f"{count} of {count} screens visited" in ran.stdout
    assert f"on {count} screens left for the front page" in ran.stdout


def test_an_exception_is_reported_with_a_command_that_repeats_its_episode(monkeypatch):
    monkeypatch.setattr(RecordsScreen, "draw", lambda *_: 1 / 0)
    failure = failure_from("the records")
    assert "ZeroDivisionError" in failure
    monkeypatch.undo()
    options = re.search(r"python -m tests.soak (.*)", failure)[1].split()
    report = run_episode(1, list(STARTS).index("the records"), EPISODE_TICKS)
    assert f"{report.ticks} ticks of random input in 1 episodes" in soak(*options).stdout


@pytest.mark.parametrize(
    ("deaf_to", "device"), [({"nav": ()}, "keys"), ({"clicked_at": None}, "a mouse")]
)
def test_a_screen_that_one_device_cannot_leave_is_found(monkeypatch, deaf_to, device):
    update = SettingsScreen.update
    monkeypatch.setattr(
        SettingsScreen, "update", lambda self, given: update(self, given._replace(**deaf_to))
    )
    failure = failure_from("settings")
    assert f"Leaving with {device} alone" in failure
    assert "No way out" in failure


def test_a_save_that_will_not_open_again_is_found(monkeypatch):
    monkeypatch.setattr(SaveFormat, "wrapped", lambda *_: {"format": 1})
    assert "A save does not open" in failure_from("a swim's results")


def test_a_run_that_its_replay_does_not_repeat_is_found(monkeypatch):
    replay = Run.replay
    monkeypatch.setattr(Run, "replay", lambda run: replay(run)._replace(seed=run.seed + 1))
    assert "goes astray" in failure_from("a swim")


def test_a_screen_that_does_not_wait_for_its_late_pack_is_found(monkeypatch):
    monkeypatch.setattr(OutingScreen, "needs_late_pack", False)
    early = STARTS["mid-adventure"]._replace(late=("small_wiener.late",))
    monkeypatch.setitem(STARTS, "mid-adventure", early)
    assert "which has not come" in failure_from("mid-adventure")
