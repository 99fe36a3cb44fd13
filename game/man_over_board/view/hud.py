"""What hangs in the sky during play: the score, the streak, the air and the rounds won."""

import math
from collections.abc import Sequence

import pygame

from game.kit.easing import ease_out, mix
from game.kit.text import Align
from game.man_over_board.coach.figures import pace_lately
from game.man_over_board.content import palette, tuning
from game.man_over_board.content.choices import Mode
from game.man_over_board.rules import events
from game.man_over_board.rules.keys import multiplier
from game.man_over_board.rules.state import State, Swimmer
from game.man_over_board.view.furniture import draw_chip
from game.man_over_board.view.lane import SCALE_SEMITONES, SIDES
from game.man_over_board.view.props import Props

HOP_TICKS = 10
AIR_X, AIR_Y = 724, 42
ALARM_AIR_SHARE = 0.3
ALARM_BLINK_TICKS = 15
PACES_RIGHT = 904
PACE_READING_TICKS = 30
FLOUNDERING, FLOUNDER_TICKS = "Too many slips: slow down!", 90
STREAK_X = 218
PIP_PITCH = 14
ROUNDS_TO_WIN = tuning.MOST_ROUNDS // 2 + 1


class SoloHud:
    """The air is across from the score."""

    def __init__(self, props: Props, state: State) -> None:
        self._props = props
        self._state = state
        self._swimmer = state.round.swimmers[0]
        self._multiplier = 1
        self._own_pace = self._flounder_ticks = 0
        self._ticks_since_points = self._ticks_since_streak = HOP_TICKS

    def update(self, happened: Sequence[events.Event]) -> None:
        deeds = [event.deed for event in happened if isinstance(event, events.By)]
        self._flounder_ticks = max(0, self._flounder_ticks - 1)
        if any(isinstance(deed, events.Floundered) for deed in deeds):
            self._flounder_ticks = FLOUNDER_TICKS
        if any(isinstance(deed, events.Hit | events.LandedPearl) for deed in deeds):
            self._ticks_since_points = 0
        if self._state.round.ticks % PACE_READING_TICKS == 0:
            self._own_pace = round(pace_lately(self._swimmer, self._state.round.ticks))
        self._ticks_since_points += 1
        self._ticks_since_streak += 1
        before, self._multiplier = self._multiplier, multiplier(self._state.setup, self._swimmer)
        if self._multiplier > before:
            self._ticks_since_streak = 0
            self._props.play("streak", SCALE_SEMITONES[self._multiplier - 2])

    def draw(self, canvas: pygame.Surface) -> None:
        props, swimmer = self._props, self._swimmer
        props.pictures.sprite("score-tag").draw(canvas)
        score = props.medium.sprite(f"{swimmer.score:,}", palette.ABYSS, Align.LEFT)
        score.draw(canvas, 45, 61 + _hop(self._ticks_since_points, 3))
        if self._state.setup.mode is Mode.CLASSIC:
            self._draw_paces(canvas, swimmer.tide_pace, 28)
            return
        if self._multiplier > 1:
            badge = props.pictures.frames("multiplier")[self._multiplier - 2]
            badge.draw(canvas, STREAK_X, 42 + _hop(self._ticks_since_streak, 12))
        if self._multiplier < tuning.HIGHEST_MULTIPLIER:
            _draw_pips(canvas, props, swimmer, 146, 26)
        _draw_air(canvas, props, swimmer, AIR_X, self._state.ticks)
        self._draw_paces(canvas, swimmer.felt_pace, AIR_Y + 38)

    def _draw_paces(self, canvas: pygame.Surface, sea_pace: float, y: float) -> None:
        is_sinking = self._own_pace < round(sea_pace)
        words = f"You {self._own_pace} {'<' if is_sinking else '·'} Sea {sea_pace:.0f} WPM"
        if self._flounder_ticks:
            words, is_sinking = FLOUNDERING, True
        colour = palette.WINE if is_sinking else palette.ABYSS
        draw_chip(canvas, self._props, words, PACES_RIGHT, y, Align.RIGHT, colour)


class MatchHud:
    """The pips count clean words toward the next wave."""

    def __init__(self, props: Props, state: State) -> None:
        self._props = props
        self._state = state

    def update(self, _happened: Sequence[events.Event]) -> None:
        """Nothing here hops."""

    def draw(self, canvas: pygame.Surface) -> None:
        props, state = self._props, self._state
        for player, (side, swimmer) in enumerate(zip(SIDES, state.round.swimmers, strict=True)):
            x = side.left + 92
            draw_player_tag(canvas, props, player, state.wins(player), x, 38)
            props.pictures.frames("chip")[2].draw(canvas, x, 78)
            props.labels.sprite("Wave", palette.ABYSS).draw(canvas, x - 25, 84)
            _draw_pips(canvas, props, swimmer, x + 25, 78)
            if state.setup.mode is Mode.DEEP_BREATH:
                _draw_air(canvas, props, swimmer, side.left + 214, state.ticks)


def draw_player_tag(
    canvas: pygame.Surface, props: Props, player: int, wins: int, x: float, y: float
) -> None:
    props.pictures.frames("player-tag")[player].draw(canvas, x, y)
    for ring in range(ROUNDS_TO_WIN):
        socket = props.pictures.frames("round-ring")[ring < wins]
        socket.draw(canvas, x + 24 * (ring - (ROUNDS_TO_WIN - 1) / 2), y + 10)


def _hop(ticks: int, pixels: int) -> float:
    return mix(-pixels, 0, ease_out(ticks / HOP_TICKS))


def _draw_pips(canvas: pygame.Surface, props: Props, swimmer: Swimmer, x: float, y: float) -> None:
    count = tuning.WORDS_PER_STREAK_STEP
    for pip in range(count):
        sprite = props.pictures.frames("streak-pip")[pip < swimmer.streak % count]
        sprite.draw(canvas, x + PIP_PITCH * (pip - (count - 1) / 2), y)


def _draw_air(canvas: pygame.Surface, props: Props, swimmer: Swimmer, x: float, tick: int) -> None:
    is_low = swimmer.air_share < ALARM_AIR_SHARE
    alarmed = is_low and (swimmer.has_lost or tick // ALARM_BLINK_TICKS % 2 == 0)
    props.pictures.frames("air-meter")[alarmed].draw(canvas, x, AIR_Y)
    fills = props.pictures.frames("air-fill")
    fills[math.ceil(swimmer.air_share * (len(fills) - 1))].draw(canvas, x, AIR_Y)
