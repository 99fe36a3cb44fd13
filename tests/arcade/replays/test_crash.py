"""A crash gives the replay that leads to it again."""

import asyncio
from dataclasses import replace

import pytest

from game import app
from game.arcade.cabinets import cabinet_of
from game.arcade.catalogue import SMALL_WIENER
from game.engine.replay import read_replay
from game.engine.run import play_back
from game.engine.signals import KeyDown
from game.host.desktop import DesktopHost
from game.small_wiener.rules import book
from tests.arcade.replays.viewers import watching
from tests.headless import Headless

pytestmark = pytest.mark.usefixtures("baked")


class Doomed(Headless):
    """It is run by the real entry point, and attacks after half a second."""

    async def next_frame(self):
        self.audio.clock += 1 / 60
        self.send(*[KeyDown("KeyX")] * (self.audio.clock > 0.5))
        assert self.audio.clock < 2

    def fail(self, details, replay):
        self.details, self.replay = details, replay


@pytest.fixture
def faulty_rules(monkeypatch):
    sound = book.RULEBOOK

    def step(state, command):
        if command.pressed:
            state.art = None
            raise ArithmeticError("He dropped his sword")
        return sound.step(state, command)

    monkeypatch.setattr(book, "RULEBOOK", replace(sound, step=step))
    monkeypatch.setattr(cabinet_of(SMALL_WIENER).projector, "rules", book.RULEBOOK)


def crashed(monkeypatch, fragment):
    host = Doomed(fragment)

    async def connect():
        return host

    monkeypatch.setattr(app, "connect", connect)
    asyncio.run(app.main())
    return host


@pytest.mark.usefixtures("faulty_rules")
def test_its_replay_crashes_the_same_way_in_the_rules_and_on_screen(monkeypatch):
    host = crashed(monkeypatch, "small-wiener/training")
    assert "He dropped his sword" in host.details
    with pytest.raises(ArithmeticError):
        play_back(book.RULEBOOK, read_replay(host.replay.encode()))
    viewer = watching(host.replay.encode())
    with pytest.raises(ArithmeticError):
        viewer.run_frames(60)


def test_once_the_fault_is_mended_its_replay_plays_to_the_end(monkeypatch, request):
    request.getfixturevalue("faulty_rules")
    replay = crashed(monkeypatch, "small-wiener/training").replay
    monkeypatch.undo()
    viewer = watching(replay.encode())
    viewer.run_frames(60)
    assert viewer.state()["replay"]["verdict"].startswith("The end")


def test_with_no_run_on_screen_there_is_no_replay(monkeypatch):
    host = crashed(monkeypatch, "")
    assert "AssertionError" in host.details
    assert host.replay == ""


def test_the_desktop_writes_it_beside_the_saves_and_says_where(data_folder, capsys):
    with pytest.raises(SystemExit):
        DesktopHost().fail("Traceback", "{}")
    assert (data_folder / "crash.replay").read_text() == "{}"
    assert str(data_folder / "crash.replay") in capsys.readouterr().err
