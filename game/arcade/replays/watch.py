"""A replay, with its controls."""

from functools import partial

import pygame

from game.arcade.replays.captions import draw_tag, speed_name
from game.arcade.replays.deck import Deck
from game.arcade.replays.files import save_replay
from game.arcade.replays.screening import Screening
from game.arcade.replays.tray import Tray
from game.arcade.venue import Venue
from game.engine.input import Input
from game.engine.pacer import TICKS_PER_SECOND
from game.engine.run import AnyRun
from game.engine.scene import Scene, Widget

NAMED_TICKS = 2 * TICKS_PER_SECOND
STRAYED = "This did not end as it was recorded, which was: {outcome}."


class WatchScreen(Scene):
    """Nothing that is watched is saved, scored or unlocked."""

    screen = "replay"

    def __init__(self, venue: Venue, screening: Screening, over: Scene) -> None:
        self.over = over
        self._venue = venue
        self._screening = screening
        self._deck = Deck(venue, screening)
        save = partial(save_replay, venue.host, screening.replay)
        self._tray = Tray(venue, self._deck, save, self._leave)
        self._name = screening.projector.name_of(screening.playback.run.state)
        self._verdict = ""
        self._ticks = 0
        venue.host.audio.stop_notes()

    @property
    def heading(self) -> str:
        return self._verdict or f"Replay of {self._screening.game.name}: {self._name}"

    @property
    def run(self) -> AnyRun:
        return self._screening.playback.run

    def update(self, given: Input) -> Scene:
        deck = self._deck
        self._ticks += 1
        if given.interrupted:
            deck.pause()
        if chosen := self._tray.update(given):
            return chosen
        deck.update()
        self._tray.follow()
        if deck.is_winding or not deck.is_at_the_end:
            self._verdict = ""
        elif not self._verdict:
            self._verdict = self._judged()
            self._tray.summon()
        return self

    def draw(self, canvas: pygame.Surface) -> None:
        deck = self._deck
        deck.draw(canvas)
        pace = "paused" if deck.is_paused else speed_name(deck.speed)
        draw_tag(canvas, self._venue.skin, f"Replay {pace}")
        name = self._name if self._ticks < NAMED_TICKS else ""
        self._tray.draw(canvas, "Winding…" if deck.is_winding else self._verdict or name)

    def widgets(self) -> list[Widget]:
        return self._tray.widgets()

    def describe(self) -> dict[str, object]:
        deck, screening = self._deck, self._screening
        replay = {
            "game": screening.game.address,
            "tick": screening.tick,
            "ticks": screening.length_ticks,
            "speed": 0 if deck.is_stopped else deck.speed,
            "winding": deck.is_winding,
            "verdict": self._verdict,
        }
        return {**deck.describe_game(), "replay": replay}

    def _judged(self) -> str:
        screening, replay = self._screening, self._screening.replay
        if screening.trouble:
            return screening.trouble
        if replay.state_hash and replay.state_hash != self.run.state_hash():
            return STRAYED.format(outcome=replay.outcome)
        return f"The end  ·  {screening.projector.result_of(self.run.state)}"

    def _leave(self) -> Scene:
        self._venue.host.audio.stop_notes()
        return self.over
