"""The whole arcade with no window: a host whose clock, keys and ears belong to the test."""

import json

import pygame

from game.arcade.router import AddressRouter
from game.engine.geometry import PICTURE_SIZE
from game.engine.host import Address
from game.engine.loop import Loop
from game.engine.signals import Asked, KeyDown, KeyUp, Pointer


class Ears:
    def __init__(self):
        self.clock = 0.0
        self.effects = []
        self.notes = []

    def now_seconds(self):
        return self.clock

    def play_effect(self, voice):
        self.effects.append(voice)

    def schedule_note(self, voice, at_seconds):
        self.notes.append((at_seconds, voice))

    def stop_notes(self):
        self.notes = [(at, voice) for at, voice in self.notes if at <= self.clock]

    def count(self, sound):
        return sum(voice.sound.endswith(f"/{sound}") for voice in self.effects)


class Headless:
    def __init__(self, fragment="", seed="7", refresh_rate=60):
        pygame.display.init()
        pygame.font.init()
        self.canvas = pygame.display.set_mode(PICTURE_SIZE)
        self.audio = Ears()
        self.location = Address(fragment, seed)
        self.notices = []
        self.pack_has_arrived = True
        self.over_widget = False
        self._frame_seconds = 1 / refresh_rate
        self._signals = []
        self._answers = []
        self._loop = Loop(self, AddressRouter(self))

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
        widget = next(w for w in self.state()["widgets"] if w["label"] == label)
        self.send(Pointer(widget["x"] + 1, widget["y"] + 1, pressed=True))
        return self.state()

    def pixels(self):
        return pygame.image.tobytes(self.canvas, "RGB")

    # What the game asks of its host

    def now_seconds(self):
        return self.audio.clock

    def address(self):
        return self.location

    def poll(self):
        heard, self._signals = self._signals, []
        return heard

    def present(self, *, over_widget):
        self.over_widget = over_widget

    def fetch_pack(self, _name):
        return self.pack_has_arrived

    def finish_loading(self):
        pass

    def notify(self, message):
        self.notices.append(message)

    def answer(self, content):
        self._answers.append(json.loads(json.dumps(content)))
