"""A replay running through its game's real rules and view."""

from game.arcade.cabinets import cabinet_of
from game.arcade.catalogue import Listing
from game.arcade.replays.booth import Onlooker, Speaker
from game.arcade.venue import Venue
from game.engine.replay import Replay, ReplayError
from game.engine.run import AnyPlayback, Playback

SETTLING_TICKS = 150
"""A fresh picture runs unseen for so long, for its camera to rest and its banners to go."""

FASTEST_HEARD_SPEED = 2

LONGEST_FRAME_SECONDS = 0.25
"""Past this, speed is given up so that the controls still answer."""


class Screening:
    """It may raise `ReplayError` when made. A bad command later on only ends it early."""

    def __init__(self, venue: Venue, game: Listing, replay: Replay) -> None:
        self.game = game
        self.replay = replay
        self.length_ticks = replay.ticks
        self.trouble = ""
        self._host = venue.host
        self._speaker = speaker = Speaker(venue.host.audio)
        self._shared_pack = venue.pack(game.package)  # Held, so that the next replay finds it.
        pack = self._shared_pack.heard_through(speaker)
        onlooker = Onlooker(venue.feedback, speaker)
        self.projector = cabinet_of(game).projector(pack, venue.prompts, onlooker)
        self._owed_ticks = 0.0
        self._is_picture_stale = False
        self.cut_to(self.from_the_start())

    @property
    def tick(self) -> int:
        return self.playback.run.ticks

    @property
    def is_over(self) -> bool:
        return self.tick >= self.length_ticks

    def from_the_start(self) -> AnyPlayback:
        return Playback(self.projector.rules, self.replay)

    def cut_to(self, playback: AnyPlayback) -> None:
        self.playback = playback
        self._owed_ticks, self._is_picture_stale = 0, False
        self._speaker.is_hushed = True
        self.projector.cut_to(playback.run)

    def play(self, speed: float) -> None:
        """Call it sixty times a second."""
        self._speaker.is_hushed = speed > max(FASTEST_HEARD_SPEED, self.projector.demo_speed)
        self._owed_ticks += speed
        while self._owed_ticks >= 1 and not self.is_over:
            self._advance()
            self._owed_ticks -= self.projector.ticks_to_dwell()
            if self._host.busy_seconds() > LONGEST_FRAME_SECONDS:
                self._owed_ticks = min(0, self._owed_ticks)
        self.projector.update(speed)

    def wind_toward(self, wanted_tick: int) -> bool:
        """One silent step; it gives whether that is the tick. Rules run only forward."""
        if wanted_tick < self.tick:
            self.playback, self._is_picture_stale = self.from_the_start(), True
        self._speaker.is_hushed = True
        ticks_to_go = min(wanted_tick, self.length_ticks) - self.tick
        if ticks_to_go > SETTLING_TICKS:
            self._is_picture_stale = True
        elif self._is_picture_stale:
            self.cut_to(self.playback)
        if ticks_to_go:
            self._advance()
        if not self._is_picture_stale:
            self.projector.update(1)
        return not ticks_to_go

    def _advance(self) -> None:
        try:
            command, events = self.playback.advance()
        except ReplayError as error:
            self.trouble, self.length_ticks = str(error), self.tick
        else:
            if not self._is_picture_stale:
                self.projector.show(command, events)
