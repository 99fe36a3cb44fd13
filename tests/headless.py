"""The whole arcade with no window: a host whose clock, keys and ears belong to the test."""

import json

import pygame

from game.app import assemble
from game.engine.files import LARGEST_FILE_BYTES
from game.engine.geometry import PICTURE_SIZE
from game.engine.host import Address, Circumstances, StorageError
from game.engine.signals import (
    PASTED,
    Asked,
    FileGiven,
    KeyDown,
    KeyUp,
    PadChanged,
    PadGone,
    Pointer,
    PointerUp,
    Window,
)
from tests.steering import AtTheKeys, PadInHand

GAME = "man-over-board"


class Ears:
    def __init__(self):
        self.clock = 0.0
        self.effects = []
        self.notes = []
        self.volumes = None

    def now_seconds(self):
        return self.clock

    def play_effect(self, voice):
        self.effects.append(voice)

    def schedule_note(self, voice, at_seconds):
        self.notes.append((at_seconds, voice))

    def stop_notes(self):
        self.notes = [(at, voice) for at, voice in self.notes if at <= self.clock]

    def set_volumes(self, notes, effects):
        self.volumes = (notes, effects)

    def count(self, sound):
        return sum(voice.sound.endswith(f"/{sound}") for voice in self.effects)


class Shelf:
    """Storage that several arcades may share, as tabs do."""

    def __init__(self, texts=None):
        self.texts = dict(texts or {})
        self.trouble = {}
        """Maps "read" or "write" to why it fails."""
        self.files = {}

    def read(self, key):
        if "read" in self.trouble:
            raise StorageError(self.trouble["read"])
        return self.texts.get(key)

    def write(self, key, text):
        if "write" in self.trouble:
            raise StorageError(self.trouble["write"])
        self.texts[key] = text

    def give_file(self, name, text):
        self.files[name] = text

    def ask_for_file(self):
        pass


class HeadlessPad(PadInHand):
    def __init__(self, arcade, model, slot=0):
        super().__init__(model, slot)
        self.arcade = arcade

    def set(self, down, axes):
        self.arcade.send(
            PadChanged(self.slot, self.model.identity, self.model.standard, down, axes)
        )
        return self.arcade.state()

    def pull_out(self):
        self.arcade.send(PadGone(self.slot))
        return self.arcade.state()


class Headless(AtTheKeys):
    def __init__(
        self, fragment="", seed="7", refresh_rate=60, storage=None, late=(), **circumstances
    ):
        """`late` names the packs that have not arrived."""
        pygame.display.init()
        pygame.font.init()
        self.canvas = pygame.display.set_mode(PICTURE_SIZE)
        self.audio = Ears()
        self.location = Address(fragment, seed)
        self.notices = []
        self.storage = storage or Shelf()
        self.circumstances = Circumstances(**circumstances)
        self.announcements = []
        self.links = []
        self.clipboard = ""
        self.rumbles = []
        self.prefetched = []
        self.fullscreen = False
        self.progress = dict.fromkeys(late, 0)
        self.over_widget = False
        self.work_seconds = 0
        """How long each frame's work seems to take."""
        self._frame_seconds = 1 / refresh_rate
        self._signals = []
        self._answers = []
        self._loop = assemble(self)

    # What the test does

    def send(self, *signals):
        self._signals += signals

    def run_frames(self, count):
        for _ in range(count):
            self.audio.clock += self._frame_seconds
            self._loop.frame()

    def ask(self, topic):
        self.send(Asked(topic))
        while not self._answers:
            self.run_frames(1)
        return self._answers.pop()

    def state(self):
        return self.ask("state")

    def press(self, code, text=""):
        self.send(KeyDown(code, text), KeyUp(code))
        return self.state()

    def type(self, text):
        for key in text:
            code = "Space" if key == " " else f"Key{key.upper()}"
            self.send(KeyDown(code, key), KeyUp(code))
        return self.state()

    def click(self, label):
        widget = self.widget(label)
        self.send(Pointer(widget["x"] + 1, widget["y"] + 1, pressed=True), PointerUp())
        return self.state()

    def navigate(self, fragment):
        self.location = self.location._replace(fragment=fragment)
        self.send(Window.NAVIGATED)
        return self.state()

    def hide_page(self):
        """As when a tab is hidden or closed: no frame runs, and the next hears of a lost focus."""
        self.send(Window.LOST_FOCUS)
        self._last_call()

    def pixels(self, area=(0, 0, *PICTURE_SIZE)):
        return pygame.image.tobytes(self.canvas.subsurface(area), "RGB")

    # What the game asks of its host

    def now_seconds(self):
        return self.audio.clock

    def busy_seconds(self):
        return self.work_seconds

    def address(self):
        return self.location

    def show_address(self, fragment):
        self.location = self.location._replace(fragment=fragment)

    def copy_link(self, fragment):
        self.links.append(fragment)

    def ask_for_paste(self):
        if self.clipboard:
            self.send(FileGiven(PASTED, self.clipboard.encode()[: LARGEST_FILE_BYTES + 1]))
        else:
            self.notify("There is no text on the clipboard.")

    def poll(self):
        heard, self._signals = self._signals, []
        return heard

    def call_when_hidden(self, last_call):
        self._last_call = last_call

    def present(self, *, over_widget):
        self.over_widget = over_widget

    def is_fullscreen(self):
        return self.fullscreen

    def set_fullscreen(self, *, wanted):
        self.fullscreen = wanted

    def rumble(self, pad_slot, _strength, _seconds):
        self.rumbles.append(pad_slot)

    def fetch_pack(self, name):
        return self.progress.get(name, 1)

    def prefetch_pack(self, name):
        self.prefetched.append(name)

    def announce(self, words):
        self.announcements.append(words)

    def finish_loading(self):
        pass

    def notify(self, message):
        self.notices.append(message)

    def answer(self, content):
        self._answers.append(json.loads(json.dumps(content)))
