"""Bubbles, spray and sand."""

import pygame

from game.engine.dice import Dice
from game.engine.geometry import Point
from game.kit.particles import Particle, Particles
from game.man_over_board.content import palette
from game.man_over_board.content.layout import FLOOR_Y, SWIMMER_X, WATERLINE_Y, WORD_STRIP_Y
from game.man_over_board.view.props import Props

MOST_PARTICLES = 96
BUBBLE_PIXELS_PER_TICK = 1.3
LETTER_RISE = 170
LETTER_RISE_TICKS = 54
LETTER_DRIFT_SHARE = 0.12
POP_TICKS = 10


class Effects:
    """All of it is drawn behind the swimmer but the splash and the sand, which he is inside."""

    def __init__(self, props: Props) -> None:
        self._props = props
        self._frames = props.pictures.frames
        self._dice = Dice(0)
        self._behind = Particles(MOST_PARTICLES)
        self._in_front = Particles(MOST_PARTICLES)

    def release_letter(self, letter: str, x: float) -> None:
        """Typed letters leave the row in bubbles, in a trail that still spells the word."""
        shell, *popping = self._frames("letter-bubble")
        glyph = self._props.bubble_letters.sprite(letter, palette.FOAM)
        drift = (SWIMMER_X - x) * LETTER_DRIFT_SHARE
        for sprite, y in ((shell, WORD_STRIP_Y), (glyph, WORD_STRIP_Y + 5)):
            self._behind.add(Particle((sprite,), (x, y), LETTER_RISE_TICKS, (drift, -LETTER_RISE)))
        pop = Particle(tuple(popping), (x + drift, WORD_STRIP_Y - LETTER_RISE), POP_TICKS, (0, -12))
        self._behind.add(pop, delay_ticks=LETTER_RISE_TICKS)

    def breathe_out(self, mouth: Point) -> None:
        rise = mouth[1] - WATERLINE_Y - 12
        if rise > 0:
            size = self._dice.pick(self._frames("bubble"))
            travel = (self._dice.between(8, 40), -rise)
            life_ticks = round(rise / BUBBLE_PIXELS_PER_TICK) + 1
            start = (mouth[0] + 10, mouth[1])
            self._behind.add(Particle((size,), start, life_ticks, travel, sway_pixels=3))

    def swish(self, swimmer_y: float) -> None:
        self._behind.add(Particle(self._frames("swish"), (SWIMMER_X, swimmer_y), 20, (-10, 10)))

    def splash(self) -> None:
        self._in_front.add(Particle(self._frames("splash"), (SWIMMER_X + 4, WATERLINE_Y), 28))

    def kick_up_sand(self) -> None:
        self._in_front.add(Particle(self._frames("sand-puff"), (SWIMMER_X, FLOOR_Y + 4), 36))

    def update(self) -> None:
        self._behind.update()
        self._in_front.update()

    def draw_behind(self, canvas: pygame.Surface) -> None:
        self._behind.draw(canvas)

    def draw_in_front(self, canvas: pygame.Surface) -> None:
        self._in_front.draw(canvas)
