"""The title's picture: the logo over the sea, and the game in one line."""

import pygame

from game.engine.geometry import CENTRE_X
from game.kit.easing import mix, overshoot
from game.kit.sprites import looped
from game.kit.text import Align
from game.man_over_board.content import palette
from game.man_over_board.view.belongings import draw_belongings
from game.man_over_board.view.furniture import draw_note
from game.man_over_board.view.props import Props
from game.man_over_board.view.sea.motion import swing

LOGO_Y = 130
MENU_RISE_TICKS = 24
PADDLE_TICKS = 80
NOTE_Y = 450
NOTE_TICKS = 240

MOTTO = "He swims while you type."
MOTTO_Y = 516


class TitleView:
    """The best score hangs where the score will, once there is one."""

    def __init__(self, props: Props) -> None:
        self._props = props
        self._tick = 0
        self._note = ""
        self._note_tick = -NOTE_TICKS

    @property
    def menu_drop(self) -> float:
        return mix(40, 0, overshoot(self._tick / MENU_RISE_TICKS))

    def show_note(self, words: str) -> None:
        self._note, self._note_tick = words, self._tick

    def update(self) -> None:
        self._tick += 1

    def draw(self, canvas: pygame.Surface, best_score: int) -> None:
        props, tick = self._props, self._tick
        props.sea.draw_behind(canvas, tick)
        draw_belongings(canvas, props.pictures, tick, 690, 372)
        pose = looped(props.pictures.frames("swimmer-sink"), tick / PADDLE_TICKS)
        pose.draw(canvas, 256, 342 + 10 * swing(tick, 3 * PADDLE_TICKS))
        props.sea.draw_in_front(canvas, tick)
        props.pictures.sprite("logo").draw(canvas, CENTRE_X, LOGO_Y)
        props.medium.sprite(MOTTO, palette.GOLD).draw(canvas, CENTRE_X, MOTTO_Y)
        if best_score:
            props.pictures.sprite("best-tag").draw(canvas)
            props.medium.sprite(f"{best_score:,}", palette.ABYSS, Align.LEFT).draw(canvas, 45, 61)
        if (age := tick - self._note_tick) < NOTE_TICKS:
            draw_note(canvas, props, self._note, NOTE_Y + mix(16, 0, overshoot(age / 12)))
