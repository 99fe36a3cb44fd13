"""SDL's events, in the order in which X11 and Windows send them, and the desktop's clipboard."""

import sys

import pygame
import pytest

from game.engine.files import LARGEST_FILE_BYTES
from game.engine.signals import PASTED, FileGiven, KeyDown
from game.host.desktop import DesktopHost

pytestmark = pytest.mark.filterwarnings("ignore:no fast renderer")

ALT_GR = pygame.KMOD_LCTRL | pygame.KMOD_RALT


@pytest.fixture
def notices(monkeypatch):
    said = []
    monkeypatch.setattr(DesktopHost, "notify", lambda _, message: said.append(message))
    return said


@pytest.fixture
def desktop(baked, notices):  # noqa: ARG001
    host = DesktopHost()
    host.poll()
    return host


def down(name, guess="", mod=0):
    """`guess` is pygame's `unicode`, which it makes up for a key that typed nothing."""
    scancode = getattr(pygame, f"KSCAN_{name}")
    key = ord(name.lower()) if len(name) == 1 else 0
    fields = {"scancode": scancode, "key": key, "unicode": guess, "mod": mod, "window": None}
    return pygame.Event(pygame.KEYDOWN, fields)


def up(name):
    return pygame.Event(pygame.KEYUP, scancode=getattr(pygame, f"KSCAN_{name}"))


def text(typed):
    return pygame.Event(pygame.TEXTINPUT, text=typed)


def stroke(name, typed, mod=0):
    return [down(name, typed, mod), text(typed), up(name)]


def heard_from(desktop, events):
    for event in events:
        pygame.event.post(event)
    return desktop.poll()


DEAD = [down("LEFTBRACKET", "^"), up("LEFTBRACKET")]
POSTED = pygame.Event(pygame.KEYDOWN, scancode=0, key=0, unicode="a", mod=0)
TYPING = {
    "dead key": ("île", [*DEAD, *stroke("I", "î"), *stroke("L", "l"), *stroke("E", "e")]),
    "accent alone": ("x", [*DEAD, *stroke("SPACE", "^"), *DEAD, down("X"), text("^"), text("x")]),
    "dead quote": ("'t", [down("APOSTROPHE"), up("APOSTROPHE"), down("T"), text("'"), text("t")]),
    "plain caret": ("^", [down("LEFT"), up("LEFT"), *stroke("6", "^", pygame.KMOD_LSHIFT)]),
    "AltGr": ("ęą", [*stroke("E", "ę", ALT_GR), *stroke("A", "ą", pygame.KMOD_RALT)]),
    "held": ("aa", [down("A"), *map(text, "aaa"), down("LSHIFT"), text("A"), *stroke("A", "a")]),
    "held with an accent": ("î", [*DEAD, down("I"), *map(text, "îii")]),
    "overlapping": ("th", [down("T"), text("t"), down("H"), text("h"), up("T"), text("h")]),
    "input method": ("îll", [text("i\u0302l"), text("l")]),
    "shortcut": ("", stroke("E", "e", pygame.KMOD_LGUI)),
    "posted": ("aa", [POSTED, POSTED, text("a")]),
}


@pytest.mark.parametrize("frame_each", [False, True], ids=["one frame", "a frame each"])
@pytest.mark.parametrize(("expected", "events"), TYPING.values(), ids=TYPING)
def test_each_character_is_typed_once(desktop, expected, events, frame_each):
    frames = [[event] for event in events] if frame_each else [events]
    heard = [signal for frame in frames for signal in heard_from(desktop, frame)]
    assert "".join(signal.text for signal in heard if isinstance(signal, KeyDown)) == expected


def test_a_key_comes_with_its_own_text(desktop):
    assert heard_from(desktop, [down("Q", "q"), text("a")]) == [KeyDown("KeyQ", "a")]


@pytest.mark.parametrize(("platform", "typed"), [("darwin", "ß"), ("linux", "")])
def test_left_alt_types_only_on_a_mac(desktop, monkeypatch, platform, typed):
    monkeypatch.setattr(sys, "platform", platform)
    assert heard_from(desktop, stroke("S", "ß", pygame.KMOD_LALT))[0] == KeyDown("KeyS", typed)


@pytest.mark.parametrize("mod", [pygame.KMOD_LCTRL, pygame.KMOD_LGUI])
def test_a_paste_presses_no_key(desktop, mod):
    pygame.scrap.put_text("île\nsea")
    assert heard_from(desktop, [down("V", "v", mod)]) == [FileGiven(PASTED, "île\nsea".encode())]


def test_a_long_paste_is_cut_like_a_file(desktop):
    pygame.scrap.put_text("é" * LARGEST_FILE_BYTES)
    desktop.ask_for_paste()
    assert [len(given.content) for given in desktop.poll()] == [LARGEST_FILE_BYTES + 1]


def test_a_copied_file_comes_as_that_file(desktop, tmp_path):
    file = tmp_path / "my words.txt"
    file.write_bytes(b"\xeele")
    for name in (str(file), f"{file.as_uri()}\r\n"):
        pygame.scrap.put_text(name)
        desktop.ask_for_paste()
        assert desktop.poll() == [FileGiven("my words.txt", b"\xeele")]


def test_dragged_text_is_a_paste(desktop):
    dropped = pygame.Event(pygame.DROPTEXT, text="sea")
    assert heard_from(desktop, [dropped]) == [FileGiven(PASTED, b"sea")]


def test_an_empty_clipboard_is_said_to_be(desktop, notices):
    pygame.scrap.put_text("")
    desktop.ask_for_paste()
    assert (desktop.poll(), notices) == ([], ["There is no text on the clipboard."])


def test_a_link_is_copied_as_its_fragment(desktop, notices):
    desktop.copy_link("man-over-board/race/abc")
    assert pygame.scrap.get_text() == "#man-over-board/race/abc"
    assert "title screen" in notices[0]
