"""One player's share of a round: their swimmer and their row, and the sound of what they do."""

from functools import partial
from typing import NamedTuple

import pygame

from game.engine.geometry import CENTRE_X, PICTURE_WIDTH
from game.kit.sprites import looped
from game.man_over_board.content import tuning
from game.man_over_board.content.choices import PAD_SEATS, Mode, Seat
from game.man_over_board.content.layout import SWIMMER_X, WATERLINE_Y
from game.man_over_board.content.stages import Stage
from game.man_over_board.rules import events
from game.man_over_board.rules.state import State
from game.man_over_board.view import swimmer as poses
from game.man_over_board.view.danger import danger_of, draw_danger
from game.man_over_board.view.effects import Effects
from game.man_over_board.view.props import Props
from game.man_over_board.view.row import RowView
from game.man_over_board.view.sea.motion import namer

SCALE_SEMITONES = (0, 2, 4, 7, 9, 12)
"""Each word climbs the pentatonic scale of the tune, and so does each streak."""

BREATH_TICKS = 26
FRANTIC_BREATH_TICKS = 9
SWELL_FROM_X = -80
SWISH_TICK = 4
LAST_BREATH_TICK = 34
SOUL_LEAVES_AFTER_TICKS = 22
HEARTBEAT_TICKS = (48, 22)
"""As the danger begins, and at its worst."""

THUD_SHAKE_PIXELS = 7
WAVE_SHAKE_PIXELS = 3
HARD_RUMBLE, SOFT_RUMBLE = (0.8, 0.3), (0.4, 0.12)


class Placing(NamedTuple):
    """Where a lane lies, and who swims in it."""

    left: int
    width: int
    swimmer_x: int
    row_left: int
    pan: float
    figure: str
    soul: str
    wave: str = "attack-wave"


ALONE = Placing(0, PICTURE_WIDTH, SWIMMER_X, 34, 0, "swimmer", "soul")
SIDES = (
    Placing(0, CENTRE_X, 286, 22, -0.6, "swimmer", "soul"),
    Placing(CENTRE_X, CENTRE_X, 756, CENTRE_X + 22, 0.6, "rival", "rival-soul", "attack-wave-left"),
)


class Lane:
    """It lasts one round."""

    def __init__(self, props: Props, state: State, player: int) -> None:
        self._props = props
        self._round = state.round
        self._player = player
        self._has_air = state.setup.mode is Mode.DEEP_BREATH
        self._swimmer = swimmer = state.round.swimmers[player]
        self.placing = placing = SIDES[player] if state.setup.is_match else ALONE
        self._play = partial(props.play, pan=placing.pan)
        self.him = poses.SwimmerView(
            props.pictures, placing.figure, placing.swimmer_x, has_air=self._has_air
        )
        self.row = RowView(props, swimmer, placing.row_left)
        self.effects = Effects(props, placing.swimmer_x)
        self._letters_into_word = 0
        self._ticks_to_heartbeat = 0.0
        self._tick = 0
        self._splash()

    def react(self, deed: events.Deed) -> None:
        self._react_to_key(deed)
        self._react_to_sea(deed)

    def update(self, tempo: float) -> None:
        self._tick += 1
        self.him.update(self._round, self._swimmer, self._alarm(), tempo)
        self.row.update()
        self.effects.update()
        if self.him.ticks_since_loss:
            self._follow_demise()
        elif not self._round.is_decided:
            self._follow_swimming()

    def draw_swimmer(self, canvas: pygame.Surface) -> None:
        self.effects.draw_behind(canvas)
        self.him.draw(canvas)
        if self._swimmer.pearl_points and not self._swimmer.has_lost:
            pearl = looped(self._props.pictures.frames("pearl"), self._tick / 40)
            pearl.draw(canvas, self.him.x + 44, self.him.y - 12)

    def draw_row(self, canvas: pygame.Surface, top: float, *, is_live: bool) -> None:
        placing, is_live = self.placing, is_live and not self._round.is_decided
        if is_live:
            strip = pygame.Rect(placing.left, top, placing.width, 0)
            air = self._swimmer.air_share if self._has_air else 1
            draw_danger(canvas, self._props, strip, self._danger(), air, self._tick)
        self.row.draw(canvas, top, prompts=is_live)

    def _react_to_key(self, deed: events.Deed) -> None:
        match deed:
            case events.Hit(letter, column):
                self._on_hit(letter, column)
            case events.Floundered():
                self.row.on_right_key()
                self._play("flounder")
            case events.Miss():
                self.row.on_miss()
                self._play("miss")
            case events.RubbedOut() | events.Retyped():
                self._play("rub-out")
            case events.FinishedWord() if self._swimmer.seat is not Seat.KEYBOARD:
                self._letters_into_word = 0
            case events.NewRow():
                self.row.on_new_row()
                self._play("new-row")
            case events.StreakBroke() if self._round.clam:
                self._play("streak-lost")

    def _react_to_sea(self, deed: events.Deed) -> None:
        match deed:
            case events.Surfaced():
                self._splash()
            case events.TookPearl():
                self.effects.sparkle((self.him.x + 44, self.him.y))
                self._play("pearl", -5)
            case events.LandedPearl(points):
                self.effects.sparkle((self.him.x + 44, WATERLINE_Y - 10))
                self.effects.float_points(points, (self.him.x + 110, WATERLINE_Y - 10))
                self._play("pearl")
            case events.SentWave():
                rival_x = SIDES[1 - self._player].swimmer_x
                self.effects.roll_wave(
                    self.placing.wave, self.him.x, rival_x, tuning.WAVE_TRAVEL_TICKS
                )
                self._play("wave-send")
            case events.SwellRose():
                swell = namer(self._round.stage)("swell")
                self.effects.roll_wave(swell, SWELL_FROM_X, self.him.x, tuning.SWELL_TRAVEL_TICKS)
                self._play("wave-send")
            case events.Swamped():
                self.effects.break_wave()
                self._play("wave-crash")
                self._jolt(WAVE_SHAKE_PIXELS, SOFT_RUMBLE)
            case events.Lost() if self._has_air:
                self._play("drown")

    def _on_hit(self, letter: str, column: int) -> None:
        self.row.on_right_key()
        self.him.on_stroke()
        self._play("bwoop", SCALE_SEMITONES[min(self._letters_into_word, len(SCALE_SEMITONES) - 1)])
        if letter == " ":
            self._letters_into_word = 0
        else:
            self._letters_into_word += 1
            self.effects.release_letter(letter, self.row.column_x(column))

    def _splash(self) -> None:
        self.effects.splash()
        self._play("splash")
        if self._has_air and self._danger():
            self._play("gasp")

    def _danger(self) -> float:
        return danger_of(self._swimmer, has_air=self._has_air)

    def _alarm(self) -> float:
        """It grows with the stages of a run, and sooner if he is in trouble."""
        stages = list(Stage)
        return max(stages.index(self._round.stage) / (len(stages) - 1), min(1, 2 * self._danger()))

    def _follow_swimming(self) -> None:
        """The effects that are timed by his animation and not by the rules."""
        him = self.him
        if him.cycle is poses.STROKE and him.cycle_tick % poses.STROKE_TICKS == SWISH_TICK:
            self.effects.swish(him.y)
        if self._tick % (FRANTIC_BREATH_TICKS if him.cycle is poses.FRANTIC else BREATH_TICKS) == 0:
            self.effects.breathe_out(him.mouth)
        self._ticks_to_heartbeat -= 1
        danger = self._danger() if self._has_air and not self._swimmer.head_above_water else 0
        if danger and self._ticks_to_heartbeat <= 0:
            calm, worst = HEARTBEAT_TICKS
            self._ticks_to_heartbeat = calm + (worst - calm) * danger
            self._play("heartbeat")

    def _follow_demise(self) -> None:
        him = self.him
        if him.ticks_since_loss == him.landing_tick:
            self.effects.kick_up_sand()
            self._play("thud")
            self._jolt(THUD_SHAKE_PIXELS, HARD_RUMBLE)
        elif self._has_air and him.ticks_since_loss == LAST_BREATH_TICK:
            self.effects.breathe_his_last(him.mouth)
        elif self._has_air and him.ticks_since_loss == tuning.SUNK_TICKS + SOUL_LEAVES_AFTER_TICKS:
            self.effects.release_soul(self.placing.soul)

    def _jolt(self, shake_pixels: int, rumble: tuple[float, float]) -> None:
        seat, feedback = self._swimmer.seat, self._props.feedback
        feedback.shake(shake_pixels)
        if self.placing is ALONE:
            feedback.rumble(*rumble)
        elif seat in PAD_SEATS:
            feedback.rumble_pad(*rumble, player=PAD_SEATS.index(seat))
