"""The picture and sound of a run, from its state and events."""

from collections.abc import Iterable

import pygame

from game.engine.geometry import PICTURE_WIDTH
from game.kit.easing import ease_out, mix
from game.kit.sprites import once
from game.kit.text import Align
from game.man_over_board.content import palette
from game.man_over_board.content.layout import WORD_STRIP_Y
from game.man_over_board.rules.events import Event, Hit, Miss, NewRow, Surfaced, TouchedFloor
from game.man_over_board.rules.state import State
from game.man_over_board.view import swimmer
from game.man_over_board.view.belongings import draw_belongings
from game.man_over_board.view.effects import Effects
from game.man_over_board.view.props import Props
from game.man_over_board.view.row import RowView, column_x

BWOOP_SEMITONES = (0, 2, 4, 7, 9, 12)
"""Each word climbs the pentatonic scale of the tune."""

BREATH_TICKS = 26
FRANTIC_BREATH_TICKS = 9
SWISH_TICK = 4
SCORE_HOP_TICKS = 8
DANGER_DEPTH_SHARE = 0.6
THUD_SHAKE_PIXELS = 7
THUD_RUMBLE = (0.8, 0.3)


class PlayView:
    """The sea runs on the rules' own ticks, so it freezes when they do."""

    def __init__(self, props: Props, state: State) -> None:
        self._props = props
        self._state = state
        self._swimmer = swimmer.SwimmerView(props.pictures)
        self._row = RowView(props, state)
        self._effects = Effects(props)
        self._letters_into_word = 0
        self._ticks_since_hit = SCORE_HOP_TICKS
        self._splash()

    def update(self, events: Iterable[Event]) -> None:
        for event in events:
            self._react(event)
        self._swimmer.update(self._state)
        self._row.update()
        self._effects.update()
        self._ticks_since_hit += 1
        self._follow_swimmer()

    def settle(self) -> None:
        """For a pause, which would otherwise catch the pointer between two letters."""
        self._row.settle()

    def draw(self, canvas: pygame.Surface) -> None:
        props, state = self._props, self._state
        props.sea.draw_behind(canvas, state.ticks)
        draw_belongings(canvas, props.pictures, state.ticks, 590, 400)
        self._effects.draw_behind(canvas)
        self._swimmer.draw(canvas)
        props.sea.draw_in_front(canvas, state.ticks)
        self._effects.draw_in_front(canvas)
        self._draw_danger(canvas)
        self._row.draw(canvas)
        self._draw_score(canvas)

    def _react(self, event: Event) -> None:
        match event:
            case Hit(letter, column):
                self._on_hit(letter, column)
            case Miss():
                self._row.on_miss()
                self._props.play("miss")
            case NewRow():
                self._row.on_new_row()
                self._props.play("new-row")
            case Surfaced():
                self._splash()
            case TouchedFloor():
                self._props.music.rewind()
                self._props.play("game-over")

    def _on_hit(self, letter: str, column: int) -> None:
        self._row.on_hit()
        self._swimmer.on_hit()
        self._ticks_since_hit = 0
        step = min(self._letters_into_word, len(BWOOP_SEMITONES) - 1)
        self._props.play("bwoop", BWOOP_SEMITONES[step])
        if letter == " ":
            self._letters_into_word = 0
        else:
            self._letters_into_word += 1
            self._effects.release_letter(letter, column_x(column))

    def _splash(self) -> None:
        self._effects.splash()
        self._props.play("splash")

    def _follow_swimmer(self) -> None:
        """The effects that are timed by his animation and not by the rules."""
        him = self._swimmer
        if him.ticks_on_floor == swimmer.LANDING_TICK:
            self._effects.kick_up_sand()
            self._props.play("thud")
            self._props.feedback.shake(THUD_SHAKE_PIXELS)
            self._props.feedback.rumble(*THUD_RUMBLE)
        if him.ticks_on_floor:
            return
        if him.cycle is swimmer.STROKE and him.cycle_tick % swimmer.STROKE_TICKS == SWISH_TICK:
            self._effects.swish(him.y)
        breath_ticks = FRANTIC_BREATH_TICKS if him.cycle is swimmer.FRANTIC else BREATH_TICKS
        if self._state.ticks % breath_ticks == 0:
            self._effects.breathe_out(him.mouth)

    def _draw_danger(self, canvas: pygame.Surface) -> None:
        """Teeth grow beside the words, since a typist's eyes are there and not on the swimmer."""
        state = self._state
        if state.depth_share > DANGER_DEPTH_SHARE and not state.on_floor:
            nearness = (state.depth_share - DANGER_DEPTH_SHARE) / (1 - DANGER_DEPTH_SHARE)
            teeth = once(self._props.pictures.frames("danger"), nearness)
            for x in range(-(state.ticks // 2 % teeth.width), PICTURE_WIDTH, teeth.width):
                teeth.draw(canvas, x, WORD_STRIP_Y)

    def _draw_score(self, canvas: pygame.Surface) -> None:
        self._props.pictures.sprite("score-tag").draw(canvas)
        hop = mix(-3, 0, ease_out(self._ticks_since_hit / SCORE_HOP_TICKS))
        score = self._props.medium.sprite(f"{self._state.score:,}", palette.ABYSS, Align.LEFT)
        score.draw(canvas, 45, 61 + hop)
