"""The title's picture: the logo over the sea, and a line of help."""

import pygame

from game.engine.geometry import CENTRE_X
from game.kit.easing import mix, overshoot
from game.kit.sprites import looped
from game.kit.text import Align
from game.man_over_board.content import palette
from game.man_over_board.view.belongings import draw_belongings
from game.man_over_board.view.props import Props
from game.man_over_board.view.sea.motion import swing

LOGO_Y = 130
STRIP_Y = 358
CAPTIONS = (("Mode", 90), ("Speed", 438))
MENU_RISE_TICKS = 24
PADDLE_TICKS = 80
HINT_Y, SUMMARY_Y = 502, 526
HINT_WIDTH = 616


class TitleView:
    """The best score hangs where the score will, once there is one."""

    def __init__(self, props: Props) -> None:
        self._props = props
        self.tick = 0

    @property
    def menu_drop(self) -> float:
        return mix(40, 0, overshoot(self.tick / MENU_RISE_TICKS))

    def update(self) -> None:
        self.tick += 1

    def draw(self, canvas: pygame.Surface, best_score: int, hint: str, summary: str) -> None:
        props, tick = self._props, self.tick
        props.sea.draw_behind(canvas, tick, detail=props.feedback.detail)
        draw_belongings(canvas, props.pictures, tick, 812, 286)
        pose = looped(props.pictures.frames("swimmer-sink"), tick / PADDLE_TICKS)
        pose.draw(canvas, 140, 262 + 10 * swing(tick, 3 * PADDLE_TICKS))
        props.sea.draw_in_front(canvas, tick)
        props.pictures.sprite("logo").draw(canvas, CENTRE_X, LOGO_Y)
        props.pictures.sprite("option-strip").draw(canvas, CENTRE_X, STRIP_Y + self.menu_drop)
        for caption, x in CAPTIONS:
            words = props.labels.sprite(caption, palette.GOLD)
            words.draw(canvas, x, STRIP_Y + 4 + self.menu_drop)
        props.small.sprite(hint, palette.GOLD).draw(canvas, CENTRE_X, HINT_Y)
        summary = props.labels.fitted(summary, HINT_WIDTH)
        props.labels.sprite(summary, palette.MINT).draw(canvas, CENTRE_X, SUMMARY_Y)
        if best_score:
            props.pictures.sprite("best-tag").draw(canvas)
            props.medium.sprite(f"{best_score:,}", palette.ABYSS, Align.LEFT).draw(canvas, 45, 61)
