"""The arcade as the loop sees it."""

import pygame

from game.arcade.loading import Loading
from game.arcade.pad_watch import PadWatch
from game.arcade.router import Router
from game.arcade.touch_pad_view import draw_touch_pad
from game.arcade.venue import Venue
from game.engine.devices.hub import Devices
from game.engine.fields import decoded
from game.engine.files import REPLAY_SUFFIX
from game.engine.host import Address, Host
from game.engine.input import Input
from game.engine.scene import Scene
from game.engine.signals import PASTED, FileGiven, Signal, Window


class ArcadeDirector:
    """Files, other tabs, new pads, shake and the on-screen pad work on every screen."""

    def __init__(self, host: Host, devices: Devices) -> None:
        self._venue = Venue(host, devices)
        self._router = Router(self._venue)
        self._pad_watch = PadWatch(self._venue)
        self._files: list[FileGiven] = []

    def describe(self) -> dict[str, object]:
        return {"game": self._router.game, "detail": self._venue.feedback.detail.name.lower()}

    def open(self, address: Address, showing: Scene | None) -> Scene:
        return self._router.open(address, showing)

    def receive(self, signal: Signal) -> None:
        match signal:
            case Window.STORAGE_CHANGED:
                self._venue.saves.reload()
            case FileGiven():
                self._files.append(signal)

    def oversee(self, scene: Scene, given: Input) -> Scene:
        self._venue.feedback.update()
        while self._files and not (isinstance(scene, Loading) and _is_replay(self._files[0])):
            scene = self._open_file(scene, self._files.pop(0))
        if scene.is_played and (run := scene.run):
            self._venue.recent_runs.note(run)
        return self._pad_watch.oversee(self._router.oversee(scene, given), given)

    def draw_over(self, canvas: pygame.Surface) -> None:
        devices = self._venue.devices
        self._venue.feedback.draw(canvas)
        if devices.in_use is devices.touch_pad:
            draw_touch_pad(canvas, self._venue.skin.pictures, devices.touch_pad)

    def _open_file(self, scene: Scene, file: FileGiven) -> Scene:
        if _is_replay(file):
            from game.arcade.replays import theatre  # noqa: PLC0415

            return theatre.open_file(self._venue, scene, file)
        opened = scene.open_file(file)
        if opened is None and file.name != PASTED:
            from game.arcade.save_file import import_file  # noqa: PLC0415

            self._venue.host.notify(import_file(self._venue.saves, *file))
        return opened or scene


def _is_replay(file: FileGiven) -> bool:
    """By its name or, for a paste or a file that was renamed, by what it holds."""
    return REPLAY_SUFFIX in file.name.lower() or '"rules_revision"' in decoded(file.content)
