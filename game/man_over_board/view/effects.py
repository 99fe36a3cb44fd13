"""Bubbles, spray, sand and sparkles, around one swimmer."""

import pygame

from game.engine.dice import Dice
from game.engine.geometry import Point
from game.engine.strain import Detail
from game.kit.particles import Particle, Particles
from game.man_over_board.content import palette
from game.man_over_board.content.layout import FLOOR_Y, WATERLINE_Y, WORD_STRIP_Y
from game.man_over_board.view.props import Props

MOST_PARTICLES = 96
BUBBLE_PIXELS_PER_TICK = 1.3
LETTER_RISE = 170
LETTER_RISE_TICKS = 54
LETTER_DRIFT_SHARE = 0.5
POP_TICKS = 10
WAVE_CURL_TICKS = 25


class Effects:
    """What he is inside of is drawn in front of him, and the rest behind."""

    def __init__(self, props: Props, swimmer_x: int) -> None:
        self._props = props
        self._x = swimmer_x
        self._frames = props.pictures.frames
        self._dice = Dice(swimmer_x)
        self._behind = Particles(MOST_PARTICLES)
        self._in_front = Particles(MOST_PARTICLES)

    def release_letter(self, letter: str, x: float) -> None:
        """Typed letters leave the row in bubbles, in a trail that still spells the word."""
        if self._props.feedback.detail is Detail.BARE:
            return  # One letter in four would spell nothing.
        shell, *popping = self._frames("letter-bubble")
        glyph = self._props.small_letters.sprite(letter, palette.FOAM)
        drift = (self._x - x) * LETTER_DRIFT_SHARE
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
            self._sprinkle(Particle((size,), start, life_ticks, travel, sway_pixels=3))

    def breathe_his_last(self, mouth: Point) -> None:
        travel = (24, min(0, WATERLINE_Y + 16 - mouth[1]))
        self._in_front.add(Particle(self._frames("big-bubble"), mouth, 70, travel, sway_pixels=4))

    def release_soul(self, name: str) -> None:
        start, travel = (self._x - 20, FLOOR_Y - 30), (0, -FLOOR_Y - 20)
        self._in_front.add(Particle(self._frames(name) * 5, start, 130, travel, sway_pixels=7))

    def swish(self, swimmer_y: float) -> None:
        self._sprinkle(Particle(self._frames("swish"), (self._x, swimmer_y), 20, (-10, 10)))

    def splash(self) -> None:
        self._in_front.add(Particle(self._frames("splash"), (self._x + 4, WATERLINE_Y), 28))

    def kick_up_sand(self) -> None:
        self._in_front.add(Particle(self._frames("sand-puff"), (self._x, FLOOR_Y + 4), 36))

    def sparkle(self, at: Point) -> None:
        self._in_front.add(Particle(self._frames("pearl-burst"), at, 26))

    def float_points(self, points: int, at: Point) -> None:
        for colour, (right, down) in ((palette.ABYSS, (-2, 2)), (palette.CREAM, (0, 0))):
            figure = self._props.medium.sprite(f"+{points:,}", colour)
            self._in_front.add(Particle((figure,), (at[0] + right, at[1] + down), 70, (0, -36)))

    def roll_wave(self, sprite: str, from_x: int, to_x: int, ticks: int) -> None:
        frames = self._frames(sprite)
        start, travel = (from_x, WATERLINE_Y + 4), (to_x - from_x, 0)
        self._in_front.add(Particle(frames * (ticks // WAVE_CURL_TICKS), start, ticks, travel))

    def break_wave(self) -> None:
        self._in_front.add(Particle(self._frames("wave-crash"), (self._x, WATERLINE_Y), 34))

    def throw_confetti(self) -> None:
        for right, delay_ticks in ((0, 0), (-70, 30), (70, 60)):
            burst = Particle(self._frames("confetti"), (self._x + right, WATERLINE_Y - 30), 60)
            self._in_front.add(burst, delay_ticks)

    def update(self) -> None:
        self._behind.update()
        self._in_front.update()

    def draw_behind(self, canvas: pygame.Surface) -> None:
        self._behind.draw(canvas)

    def draw_in_front(self, canvas: pygame.Surface) -> None:
        self._in_front.draw(canvas)

    def _sprinkle(self, particle: Particle) -> None:
        self._behind.sprinkle(particle, self._props.feedback.detail)
