"""A game's busiest stage, playing itself."""

from collections.abc import Callable, Iterable

import pygame

from game.arcade.catalogue import Listing
from game.arcade.replays.captions import draw_caption, draw_tag, outward, speed_name
from game.arcade.replays.screening import Screening
from game.arcade.venue import Venue
from game.engine.geometry import PICTURE_SIZE
from game.engine.input import Input
from game.engine.replay import read_replay
from game.engine.run import AnyPlayback, AnyRun
from game.engine.scene import Scene, Widget
from game.engine.signals import FileGiven

CAPTION = "Demo. Press anything to play."
CAPTION_OUTWARD_PIXELS = 26

CUEING_TICKS_PER_TICK = 3
"""The next showing is wound to its cue behind this one, so that the loop has no wait in it."""


class Demo:
    """A recording, whose quiet opening is run unseen."""

    def __init__(self, venue: Venue, game: Listing) -> None:
        recording = venue.pack(game.package).folder / "demo.replay"
        self.screening = Screening(venue, game, read_replay(recording.read_bytes()))
        self._next: AnyPlayback | None = self.screening.playback
        self._cue_tick = self.screening.length_ticks

    def cue(self, steps: Iterable[int]) -> float:
        """Winds the next showing on by a tick a step, and gives its progress: 1 once it is cued."""
        self._next = playback = self._next or self.screening.from_the_start()
        for _ in steps:
            if self.screening.projector.is_busiest(playback.run.state):
                self._cue_tick = playback.run.ticks
                return 1
            playback.advance()
        return playback.run.ticks / (self._cue_tick + 1)

    def begin(self) -> None:
        self.cue(range(self.screening.length_ticks))
        assert self._next
        self.screening.cut_to(self._next)
        self._next = None

    def play(self, *, loops: bool) -> None:
        screening = self.screening
        screening.play(screening.projector.demo_speed)
        ticks_left = screening.length_ticks - screening.tick
        if loops and ticks_left * CUEING_TICKS_PER_TICK < self._cue_tick:
            self.cue(range(CUEING_TICKS_PER_TICK))


class DemoScreen(Scene):
    """It loops until anything is pressed."""

    screen = "play"
    loops = True

    def __init__(self, venue: Venue, demo: Demo, leave: Callable[[], Scene]) -> None:
        self._venue = venue
        self._demo = demo
        self._screening = demo.screening
        self._leave = leave
        demo.begin()

    @property
    def heading(self) -> str:
        return f"{self._screening.game.name} demo"

    @property
    def run(self) -> AnyRun:
        return self._screening.playback.run

    def update(self, given: Input) -> Scene:
        if given.presses or given.clicked_at or (self._screening.is_over and not self.loops):
            self._venue.host.audio.stop_notes()
            if not self._screening.is_over:
                self._venue.skin.on_back()
            return self._leave()
        if self._screening.is_over:
            return DemoScreen(self._venue, self._demo, self._leave)
        self._demo.play(loops=self.loops)
        return self

    def draw(self, canvas: pygame.Surface) -> None:
        projector = self._screening.projector
        projector.draw(canvas)
        y = projector.quiet_y + outward(projector.quiet_y) * CAPTION_OUTWARD_PIXELS
        draw_caption(canvas, self._venue.skin, CAPTION, y)
        if projector.demo_speed != 1:
            draw_tag(canvas, self._venue.skin, f"Demo at {speed_name(projector.demo_speed)}")

    def widgets(self) -> list[Widget]:
        return [Widget(CAPTION, pygame.Rect((0, 0), PICTURE_SIZE))]

    def describe(self) -> dict[str, object]:
        return self._screening.projector.describe()


class IdleDemoScreen(DemoScreen):
    """One showing, in place of a title that nobody is using."""

    screen = "demo"
    loops = False

    def __init__(self, venue: Venue, demo: Demo, title: Scene) -> None:
        venue.host.audio.stop_notes()
        super().__init__(venue, demo, lambda: title)
        self._title = title

    def open_file(self, file: FileGiven) -> Scene | None:
        return self._title.open_file(file)
