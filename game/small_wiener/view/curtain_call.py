"""The battlements at sunset, where the cast parades and then lines up beneath the credits."""

import math

import pygame

from game.engine.geometry import CENTRE_X, PICTURE_WIDTH
from game.kit.easing import clamped, ease_out, mix
from game.kit.sprites import Sprite, looped, once
from game.small_wiener.content.curtain_call import CREDITS, PARADE, PRINCIPALS, Player
from game.small_wiener.content.hours import Light
from game.small_wiener.content.palette import FLAME, MOON
from game.small_wiener.view.actors import CHEER_TICKS
from game.small_wiener.view.plates import draw_plate
from game.small_wiener.view.props import Props
from game.small_wiener.view.scenery.furnishing import lamp_post
from game.small_wiener.view.scenery.stamps import Layer, themed

SKY_AT, TOWERS_AT = (-60, -30), (-72, 30)
STAGE_Y, LAMPS_X = 432, (30, 930)
BILL = pygame.Rect(0, 452, 480, 76).move_to(centerx=CENTRE_X)
NAME_BELOW, BILLING_BELOW = 38, 63

PITCH, STEP_TICKS, FLOURISH_TICKS = 320, 48, 36
STANCE_LOOP_TICKS, WALK_LOOP_TICKS, FLOURISH_LOOP_TICKS = 48, 24, 18
HOPS, HOP_HEIGHT = 3, 22

LINE_UP_X = (116, 326, 676, 846)
"""Of each boss, so that none touches the next."""
CREDIT_PLATE, CREDITS_AT = (
    pygame.Rect(0, 0, 328, 72),
    ((176, 92), (784, 92), (176, 176), (784, 176)),
)
CREDIT_EVERY_TICKS, SLIDE_TICKS = 20, 24
LINED_UP_TICKS = STEP_TICKS + len(CREDITS) * CREDIT_EVERY_TICKS
CONFETTI_X, CONFETTI_Y, CONFETTI_TICKS = (480, 200, 760), 290, 40


class CurtainCall:
    """It keeps no time of its own."""

    def __init__(self, props: Props) -> None:
        self._props = props
        self._frames = props.pictures.frames
        self._art = art = themed(props.wings.pictures_in(Light.SIX))
        self._lamps = Layer(stamp for x in LAMPS_X for stamp in lamp_post(art, x, STAGE_Y))

    def draw_stage(self, canvas: pygame.Surface, ticks: int) -> None:
        art = self._art
        art("sky")[0].draw(canvas, *SKY_AT)
        for rank in ("far-towers", "near-towers"):
            art(rank)[0].draw(canvas, *TOWERS_AT)
        art("core")[0].draw(canvas, 0, STAGE_Y)
        art("floor")[0].draw(canvas, 0, STAGE_Y)
        self._lamps.draw(canvas, 0, 0, ticks)

    def draw_turn(self, canvas: pygame.Surface, turn: int, ticks: int) -> None:
        """The line moves up one place, and whoever then has the middle is named."""
        to_go = 1 - clamped(ticks / STEP_TICKS)
        for place in range(max(0, turn - 2), min(len(PARADE), turn + 2)):
            x = CENTRE_X + (turn - place - to_go) * PITCH
            self._draw_player(canvas, PARADE[place], x, ticks, is_named=place == turn)
        named = PARADE[max(0, turn - (ticks < STEP_TICKS / 2))]
        self._draw_bill(canvas, named.label, named.billing)

    def draw_line_up(self, canvas: pygame.Surface, ticks: int) -> None:
        to_go = 1 - clamped(ticks / STEP_TICKS)
        for boss, x in zip(PRINCIPALS, LINE_UP_X, strict=True):
            way = 1 if x < CENTRE_X else -1
            self._draw_player(canvas, boss, x - way * to_go * CENTRE_X, ticks, way)
        cheer = once(self._frames("art-cheer"), ticks / CHEER_TICKS)
        self._stand(canvas, cheer, CENTRE_X)
        for n, x in enumerate(CONFETTI_X):
            if 0 <= (age := (ticks - STEP_TICKS) / CONFETTI_TICKS - n / 2) < 1:
                once(self._frames("fx-confetti"), age).draw(canvas, x, CONFETTI_Y)
        for n in range(len(CREDITS)):
            self._draw_credit(canvas, n, ticks - STEP_TICKS - n * CREDIT_EVERY_TICKS)
        self._draw_bill(canvas, "The end", "Good dog")

    def _draw_player(
        self,
        canvas: pygame.Surface,
        player: Player,
        x: float,
        ticks: int,
        way: int = 1,
        *,
        is_named: bool = False,
    ) -> None:
        picture, loop_ticks, height = player.standing, STANCE_LOOP_TICKS, 0.0
        if ticks < STEP_TICKS and player.walking:
            picture, loop_ticks = player.walking, WALK_LOOP_TICKS
        elif ticks < STEP_TICKS:
            height = HOP_HEIGHT * abs(math.sin(math.pi * HOPS * ticks / STEP_TICKS))
        elif is_named and ticks < STEP_TICKS + FLOURISH_TICKS:
            picture, loop_ticks = player.flourish, FLOURISH_LOOP_TICKS
        self._stand(
            canvas, looped(self._frames(picture), ticks / loop_ticks).facing(way), x, height
        )

    def _stand(self, canvas: pygame.Surface, sprite: Sprite, x: float, height: float = 0) -> None:
        self._frames("shadow")[0].draw(canvas, x, STAGE_Y)
        sprite.draw(canvas, x, STAGE_Y - height)

    def _draw_bill(self, canvas: pygame.Surface, name: str, billing: str) -> None:
        draw_plate(canvas, BILL)
        self._props.large.sprite(name, FLAME).draw(canvas, CENTRE_X, BILL.top + NAME_BELOW)
        self._props.small.sprite(billing, MOON).draw(canvas, CENTRE_X, BILL.top + BILLING_BELOW)

    def _draw_credit(self, canvas: pygame.Surface, number: int, ticks: int) -> None:
        (part, name), (x, y) = CREDITS[number], CREDITS_AT[number]
        wings_x = -CREDIT_PLATE.width if x < CENTRE_X else PICTURE_WIDTH + CREDIT_PLATE.width
        x = round(mix(wings_x, x, ease_out(ticks / SLIDE_TICKS)))
        draw_plate(canvas, CREDIT_PLATE.move_to(center=(x, y)))
        self._props.small.sprite(part, FLAME).draw(canvas, x, y - 7)
        self._props.medium.sprite(name, MOON).draw(canvas, x, y + 19)
