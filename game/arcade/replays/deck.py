"""What the controls of a replay do: pause it, change its speed, and wind it to any moment."""

import pygame

from game.arcade.content import palette
from game.arcade.replays.screening import Screening
from game.arcade.replays.winding import steps_within_a_frame
from game.arcade.venue import Venue
from game.kit.stills import dim, still_of

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)


class Deck:
    """While it winds, the rules are ahead of the picture, so a still stands in for that."""

    def __init__(self, venue: Venue, screening: Screening) -> None:
        self.screening = screening
        self.speed: float = 1
        self.is_paused = False
        self._venue = venue
        self._wanted_tick = 0
        self._still: pygame.Surface | None = None
        self._described: dict[str, object] = {}

    @property
    def is_winding(self) -> bool:
        return self._still is not None

    @property
    def wanted_tick(self) -> int:
        return self._wanted_tick if self.is_winding else self.screening.tick

    @property
    def is_at_the_end(self) -> bool:
        return self.wanted_tick >= self.screening.length_ticks

    @property
    def is_stopped(self) -> bool:
        return self.is_paused or self.is_at_the_end

    def pause(self) -> None:
        self.is_paused = True
        self._venue.host.audio.stop_notes()

    def play_or_pause(self) -> None:
        if self.is_at_the_end:
            self.restart()
        elif self.is_paused:
            self.is_paused = False
        else:
            self.pause()

    def restart(self) -> None:
        self.is_paused = False
        self.seek(0)

    def change_speed(self, by: int) -> None:
        self.speed = SPEEDS[max(0, min(len(SPEEDS) - 1, SPEEDS.index(self.speed) + by))]

    def seek(self, tick: int) -> None:
        if not self._still:
            self._still = still_of(self.screening.projector.draw)
            self._described = self.describe_game()
            dim(self._still, palette.INK)
        self._wanted_tick = max(0, min(self.screening.length_ticks, tick))

    def update(self) -> None:
        if self.is_winding:
            self._wind()
        elif not self.is_paused:
            self.screening.play(self.speed)

    def draw(self, canvas: pygame.Surface) -> None:
        if self._still:
            canvas.blit(self._still, (0, 0))
        else:
            self.screening.projector.draw(canvas)

    def describe_game(self) -> dict[str, object]:
        return self._described if self.is_winding else self.screening.projector.describe()

    def _wind(self) -> None:
        for _ in steps_within_a_frame(self._venue):
            if self.screening.wind_toward(self._wanted_tick):
                self._still = None
                if self.is_paused:
                    self._venue.host.audio.stop_notes()
                return
