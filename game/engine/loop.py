"""The one loop that every game runs in: hear the host, tick as the clock demands, draw."""

from typing import Protocol

import pygame

from game.engine.devices.hub import Devices
from game.engine.geometry import Point
from game.engine.host import Address, Host
from game.engine.input import Input
from game.engine.narrator import Narrator
from game.engine.pacer import Pacer
from game.engine.scene import Scene, Widget
from game.engine.signals import Asked, Signal, Window
from game.engine.stage import Stage


class Director(Protocol):
    """Opens scenes, and does what must go on whichever of them is showing."""

    def describe(self) -> dict[str, object]:
        """Its keys for `window.arcade.state()`."""

    def open(self, address: Address, showing: Scene | None) -> Scene: ...

    def receive(self, signal: Signal) -> None: ...

    def oversee(self, scene: Scene, given: Input) -> Scene:
        """Runs after each of the scene's ticks, and may put another in its place."""

    def draw_over(self, canvas: pygame.Surface) -> None: ...


class Loop:
    """Runs whatever scenes the director opens, until the window closes."""

    def __init__(self, host: Host, devices: Devices, director: Director) -> None:
        self._host = host
        self._devices = devices
        self._director = director
        self._stage = Stage(host.canvas, director.open(host.address(), None))
        self._narrator = Narrator(host.announce)
        self._pacer = Pacer()
        self._tick = 0
        self._pointer: Point = (-1, -1)
        self._questions: list[str] = []
        self._running = True
        host.call_when_hidden(self._put_away)

    async def run(self) -> None:
        while self._running:
            self.frame()
            await self._host.next_frame()

    def frame(self) -> None:
        for signal in self._host.poll():
            self._receive(signal)
        if due := self._pacer.ticks_due(self._host.now_seconds()):
            self._play(due)
        if not self._running:
            self._put_away()

    def wreck(self) -> str:
        """After a crash, the replay that led to it, if there was a run on screen."""
        run = self._stage.scene.run
        return run.wreck().written() if run else ""

    def _put_away(self) -> None:
        self._stage.scene.put_away()

    def _play(self, ticks: int) -> None:
        for _ in range(ticks):
            self._advance(self._devices.take())

        self._stage.draw()
        self._director.draw_over(self._host.canvas)
        widgets = self._stage.scene.widgets()
        self._host.present(over_widget=any(w.area.collidepoint(self._pointer) for w in widgets))
        self._narrator.follow(self._stage.scene.heading, widgets)
        # Answering only after a tick means that an answer reflects all input sent before it.
        self._answer_questions()

    def _receive(self, signal: Signal) -> None:
        self._devices.receive(signal)
        self._director.receive(signal)
        match signal:
            case Window.NAVIGATED:
                self._put_away()
                self._stage.show(self._director.open(self._host.address(), self._stage.scene))
            case Asked(topic):
                self._questions.append(topic)
            case Window.CLOSED:
                self._running = False

    def _advance(self, given: Input) -> None:
        self._pointer = given.pointed_at or self._pointer
        self._stage.update(given)
        self._stage.show(self._director.oversee(self._stage.scene, given))
        self._devices.touch_pad.offered = self._stage.scene.touch_buttons
        self._tick += 1

    def _answer_questions(self) -> None:
        for topic in self._questions:
            self._host.answer(self._replay() if topic == "replay" else self._state())
        self._questions.clear()

    def _replay(self) -> str | None:
        replay = self._stage.scene.replay()
        return replay.written() if replay else None

    def _state(self) -> dict[str, object]:
        scene = self._stage.scene
        return {
            "screen": scene.screen,
            **self._director.describe(),
            "tick": self._tick,
            "buttons": self._devices.held(),
            "widgets": list(map(_described, scene.widgets())),
            **scene.describe(),
        }


def _described(widget: Widget) -> dict[str, object]:
    label, (x, y, width, height), focused, value = widget
    always = {"label": label, "x": x, "y": y, "w": width, "h": height, "focused": focused}
    return {**always, "value": value} if value else always
