"""The sky and the music, as the difficulty rises."""

import math

from game.engine.dice import Dice
from game.kit.easing import clamped, mix
from game.man_over_board.content import tuning
from game.man_over_board.content.choices import Mode
from game.man_over_board.content.layout import WORD_STRIP_Y
from game.man_over_board.content.stages import NEXT_STAGE, Stage
from game.man_over_board.rules.state import State
from game.man_over_board.view.props import Props
from game.man_over_board.view.sea import Weather

PREPARES_AFTER_TICKS = 180
"""By then the later stages' pictures have come."""

CHANGE_TICKS = 90
TICKS_BETWEEN_BOLTS = (300, 600)
THUNDER_AFTER_TICKS = 18

FASTEST_TEMPO = 1.5
PACE_AT_FASTEST_TEMPO = 140

SONGS = {Stage.DUSK: "theme", Stage.NIGHT: "theme-night", Stage.STORM: "theme-storm"}


class Sky:
    """It lasts one round."""

    def __init__(self, props: Props, state: State) -> None:
        self._props = props
        self._round = state.round
        self._rises = state.setup.mode is Mode.DEEP_BREATH
        self._dice = Dice(0)
        self._ticks_since_change = CHANGE_TICKS
        self._ticks_to_bolt = CHANGE_TICKS
        self._ticks_since_bolt: int | None = None
        props.music.rearrange(SONGS[self._round.stage])
        props.music.tempo = 1

    @property
    def weather(self) -> Weather:
        arrived = clamped(self._ticks_since_change / CHANGE_TICKS)
        return Weather(self._round.stage, arrived, self._ticks_since_bolt)

    @property
    def tempo(self) -> float:
        """Each doubling of the sea's pace quickens the music by the same amount."""
        if not self._rises:
            return 1
        pace = max(swimmer.pace for swimmer in self._round.swimmers)
        least = tuning.WARM_UP.first_pace
        rise = math.log(pace / least) / math.log(PACE_AT_FASTEST_TEMPO / least)
        return mix(1, FASTEST_TEMPO, clamped(rise))

    def on_new_stage(self, stage: Stage) -> None:
        self._ticks_since_change = 0
        self._props.music.rearrange(SONGS[stage])
        self._props.play("nightfall" if stage is Stage.NIGHT else "thunder")

    def update(self) -> None:
        self._ticks_since_change += 1
        self._props.music.tempo = self.tempo
        coming = NEXT_STAGE.get(self._round.stage)
        if coming and self._rises and self._round.ticks > PREPARES_AFTER_TICKS:
            self._props.sea.prepare(coming.stage)
        if self._round.stage is Stage.STORM:
            self._strike()

    def _strike(self) -> None:
        self._ticks_to_bolt -= not self._round.is_decided
        if self._ticks_since_bolt is not None:
            self._ticks_since_bolt += 1
        if self._ticks_to_bolt <= 0:
            self._ticks_to_bolt = round(self._dice.between(*TICKS_BETWEEN_BOLTS))
            self._ticks_since_bolt = 0
            self._props.feedback.flash(down_to_y=WORD_STRIP_Y)
        if self._ticks_since_bolt == THUNDER_AFTER_TICKS:
            self._props.play("thunder")
