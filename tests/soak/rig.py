"""The real loop with no window, on a host that has a history, slow packs and a shelf that fills."""

from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from assets.bakery.store import LATE_FILES
from game.arcade.catalogue import GAMES
from game.engine.host import BAKED
from game.engine.signals import Window
from tests.headless import Headless
from tests.soak.acts import GoTo, OtherTabSaves, Upset, Wait

SLOW_FRAME_SECONDS = 0.05


class Rig(Headless):
    def __init__(self, fragment, **options):
        self.drawn = set()
        """Every kind of scene that has been on show."""
        self.runs = []
        self.paints = True
        """If not, all of the drawing code runs, but is clipped to one pixel."""
        self._history = [fragment]
        super().__init__(fragment, **options)

    @property
    def scene(self):
        return self._loop._stage.scene

    @property
    def screen(self):
        return self.scene.screen

    @property
    def devices(self):
        return self._loop._devices

    @property
    def ticks(self):
        return self._loop._tick

    def do(self, acts):
        for act in acts:
            match act:
                case Wait(ticks):
                    until = self.ticks + ticks
                    while self.ticks < until:
                        self.run_frames(1)
                case GoTo(fragment):
                    self.show_address(fragment)
                    self.send(Window.NAVIGATED)
                case OtherTabSaves(key, text):
                    self.storage.texts[key] = text
                    self.send(Window.STORAGE_CHANGED)
                case Upset():
                    self._suffer(act)
                case _:
                    self.send(act)

    def run_frames(self, count):
        self.canvas.set_clip(None if self.paints else (0, 0, 1, 1))
        super().run_frames(count)

    def hurry(self, *signals):
        """One tick with nothing drawn, on the way to where an episode begins."""
        for signal in (*self.poll(), *signals):
            self._loop._receive(signal)
        self._loop._advance(self.devices.take())

    def show_address(self, fragment):
        if self._history[-2:-1] == [fragment]:
            self._history.pop()
        elif self._history[-1] != fragment:
            self._history.append(fragment)
        super().show_address(fragment)

    def present(self, *, over_widget):
        super().present(over_widget=over_widget)
        self.drawn.add(type(self.scene))
        if self.scene.is_played and self.scene.run not in self.runs:
            self.runs.append(self.scene.run)

    @contextmanager
    def without_late_files(self):
        """Natively they are all on the disk, where a screen that forgot to wait would find them."""
        late, opened = {}, Path.open
        for game in GAMES:
            names = (BAKED / game.package / LATE_FILES).read_text(encoding="utf-8").split()
            late |= {BAKED / game.package / name: game.late_pack for name in names}

        def open_if_here(file, *how, **more):
            if late.get(file) in self.progress:
                raise FileNotFoundError(f"{file.name} is in {late[file]}, which has not come")
            return opened(file, *how, **more)

        with patch.object(Path, "open", open_if_here):
            yield

    def _suffer(self, upset):
        match upset:
            case Upset.BROWSER_BACK if len(self._history) > 1:
                self.do([GoTo(self._history[-2])])
            case Upset.PAGE_HIDDEN:
                self.hide_page()
            case Upset.STORAGE_FILLS:
                self.storage.trouble["write"] = "the shelf is full"
            case Upset.STORAGE_CLEARS:
                self.storage.trouble.clear()
            case Upset.PACKS_COME:
                self.progress.clear()
            case Upset.MACHINE_CHANGES_SPEED:
                self.work_seconds = 0 if self.work_seconds else SLOW_FRAME_SECONDS
