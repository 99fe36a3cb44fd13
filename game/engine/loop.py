"""The one loop that every game runs in: hear the host, tick as the clock demands, draw."""

from typing import Protocol

from game.engine.geometry import Point
from game.engine.host import Address, Host
from game.engine.input import Devices
from game.engine.pacer import Pacer
from game.engine.scene import Scene
from game.engine.signals import Asked, Signal, Window
from game.engine.stage import Stage


class Router(Protocol):
    """Knows which scene each address opens."""

    @property
    def game(self) -> str:
        """The name of the game that is open."""

    def open(self, address: Address) -> Scene: ...


class Loop:
    """Runs whatever scenes the router opens, until the window closes."""

    def __init__(self, host: Host, router: Router) -> None:
        self._host = host
        self._router = router
        self._stage = Stage(host.canvas, router.open(host.address()))
        self._devices = Devices()
        self._pacer = Pacer()
        self._tick = 0
        self._pointer: Point = (-1, -1)
        self._questions: list[str] = []
        self._running = True

    async def run(self) -> None:
        while self._running:
            self.frame()
            await self._host.next_frame()

    def frame(self) -> None:
        for signal in self._host.poll():
            self._receive(signal)

        due = self._pacer.ticks_due(self._host.now_seconds())
        if not due:
            return
        for _ in range(due):
            given = self._devices.take()
            self._pointer = given.pointed_at or self._pointer
            self._stage.update(given)
            self._tick += 1

        self._stage.draw()
        widgets = self._stage.scene.widgets()
        self._host.present(over_widget=any(w.area.collidepoint(self._pointer) for w in widgets))
        # Answering only after a tick means that an answer reflects all input sent before it.
        self._answer_questions()

    def _receive(self, signal: Signal) -> None:
        self._devices.receive(signal)
        match signal:
            case Window.NAVIGATED:
                self._stage.show(self._router.open(self._host.address()))
            case Asked(topic):
                self._questions.append(topic)
            case Window.CLOSED:
                self._running = False

    def _answer_questions(self) -> None:
        for topic in self._questions:
            self._host.answer(self._replay() if topic == "replay" else self._state())
        self._questions.clear()

    def _replay(self) -> str | None:
        replay = self._stage.scene.replay()
        return replay.written() if replay else None

    def _state(self) -> dict[str, object]:
        scene = self._stage.scene
        widgets = [
            {"label": label, "x": x, "y": y, "w": width, "h": height, "focused": focused}
            for label, (x, y, width, height), focused in scene.widgets()
        ]
        return {
            "screen": scene.screen,
            "game": self._router.game,
            "tick": self._tick,
            "buttons": self._devices.held,
            "widgets": widgets,
            **scene.describe(),
        }
