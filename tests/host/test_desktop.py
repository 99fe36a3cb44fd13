import os
import runpy
from concurrent.futures import ThreadPoolExecutor

import pygame
import pytest

from game.engine.host import BAKED, Address, Voice
from game.engine.signals import Asked, RightClick
from game.host.desktop import DesktopHost
from game.host.desktop.events import signal_of
from game.host.desktop.mixer import Mixer
from web.bundler.paths import ROOT

pytestmark = pytest.mark.usefixtures("baked")


def key(scancode, text="", mod=0):
    return pygame.Event(pygame.KEYDOWN, scancode=scancode, key=0, unicode=text, mod=mod)


@pytest.mark.filterwarnings("ignore:no fast renderer")
def test_main_py_plays_from_sdl_events_until_the_window_closes(monkeypatch):
    monkeypatch.setattr(os, "environ", os.environ.copy())
    monkeypatch.setattr(DesktopHost, "address", lambda _: Address("man-over-board"))
    states, real_poll = [], DesktopHost.poll

    def moves():
        yield []
        button = states[-1]["widgets"][0]
        yield [pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(button["x"], button["y"]), button=1)]
        letter = states[-1]["row"][0]
        yield [key(0, letter, pygame.KMOD_LCTRL), key(0, letter), key(0, "#"), key(0, "\b")]
        yield [pygame.Event(pygame.WINDOWFOCUSLOST)]
        yield [key(pygame.KSCAN_RETURN, "\r")]
        yield [pygame.Event(pygame.QUIT)]

    def make_each_move_and_wait_to_see_it():
        for made, events in enumerate(moves()):
            for event in events:
                pygame.event.post(event)
            yield [Asked("state")]
            while len(states) == made:
                yield []

    script = make_each_move_and_wait_to_see_it()
    monkeypatch.setattr(DesktopHost, "poll", lambda host: next(script) + real_poll(host))
    monkeypatch.setattr(DesktopHost, "answer", lambda _, state: states.append(state))
    # On a thread of its own, because Playwright may be holding this one's event loop.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(runpy.run_path, str(ROOT / "main.py")).result()

    assert [state["screen"] for state in states[:5]] == ["title", "play", "play", "paused", "play"]
    assert (states[2]["hits"], states[2]["misses"]) == (1, 1)


def test_the_right_button_clicks_as_it_goes_down_and_ends_no_drag():
    kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    down, up = (signal_of(pygame.Event(kind, pos=(3, 4), button=3)) for kind in kinds)
    assert (type(down), down, up) == (RightClick, (3, 4), None)


def sounding():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound().get_length() for channel in channels if channel.get_busy()]


@pytest.fixture
def mixer():
    pygame.mixer.quit()
    mixer = Mixer()
    mixer.load(BAKED / "man_over_board")
    return mixer


def test_an_octave_up_is_half_as_long(mixer):
    mixer.play_effect(Voice("man_over_board/game-over", rate=0.25))
    mixer.play_effect(Voice("man_over_board/game-over", rate=0.5))
    low, high = sounding()
    assert high == pytest.approx(low / 2, rel=0.01)


def test_a_note_waits_for_its_time_and_is_cut_to_its_length(mixer):
    note = Voice("man_over_board/game-over", rate=0.25, hold_seconds=5)
    mixer.schedule_note(note, mixer.now_seconds())
    mixer.schedule_note(note, mixer.now_seconds() + 600)
    mixer.start_due_notes()
    assert sounding() == [pytest.approx(5.08, abs=0.01)]


def test_with_no_sound_device_it_is_silent_and_goes_on(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    mixer = Mixer()
    mixer.load(BAKED / "man_over_board")
    mixer.play_effect(Voice("man_over_board/splash"))
    assert mixer.now_seconds() is None
