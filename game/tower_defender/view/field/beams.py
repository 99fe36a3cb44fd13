"""Rays and bolts. They can be any length at any angle, so they alone are not baked."""

import math
from collections.abc import Sequence
from itertools import pairwise

import pygame

from game.engine.dice import Dice
from game.engine.geometry import Point
from game.engine.strain import Detail
from game.tower_defender.content import palette
from game.tower_defender.content.weapons import DamageType

EDGES = {
    DamageType.LAZER: palette.WINE,
    DamageType.PLASMA: palette.PLUM,
    DamageType.FIRE: palette.CHERRY,
    DamageType.ICE: palette.COBALT,
}

ZIGZAG_PITCH, ZIGZAG_SWING = 11, 7


def draw_ray(
    canvas: pygame.Surface,
    ends: tuple[Point, Point],
    damage_type: DamageType,
    width: float,
    detail: Detail,
) -> None:
    edge, body = EDGES.get(damage_type, palette.NIGHT), palette.OF_DAMAGE[damage_type]
    for colour, thickness in ((edge, width + 2), (body, width), (palette.WHITE, width * 0.35)):
        corners = _strip(*ends, thickness)
        pygame.draw.polygon(canvas, colour, corners)
        if detail is Detail.FULL:
            pygame.draw.aalines(canvas, colour, True, corners)


def draw_bolt(
    canvas: pygame.Surface,
    stops: Sequence[Point],
    damage_type: DamageType,
    seed: int,
    detail: Detail,
) -> None:
    dice, points = Dice(seed), [stops[0]]
    for (x, y), (to_x, to_y) in pairwise(stops):
        length = math.hypot(to_x - x, to_y - y) or 1
        kinks = max(2, round(length / ZIGZAG_PITCH))
        for kink in range(1, kinks):
            along, swing = kink / kinks, dice.between(2, ZIGZAG_SWING) * (-1) ** kink / length
            points.append(
                (
                    x + (to_x - x) * along - (to_y - y) * swing,
                    y + (to_y - y) * along + (to_x - x) * swing,
                )
            )
        points.append((to_x, to_y))
    pygame.draw.lines(canvas, palette.NIGHT, False, points, 6)
    pygame.draw.lines(canvas, palette.OF_DAMAGE[damage_type], False, points, 4)
    draw_core = pygame.draw.aalines if detail is Detail.FULL else pygame.draw.lines
    draw_core(canvas, palette.WHITE, False, points)


def _strip(start: Point, end: Point, width: float) -> list[Point]:
    (x, y), (to_x, to_y) = start, end
    share = width / 2 / (math.hypot(to_x - x, to_y - y) or 1)
    right, down = (y - to_y) * share, (to_x - x) * share
    return [
        (x + right, y + down),
        (to_x + right, to_y + down),
        (to_x - right, to_y - down),
        (x - right, y - down),
    ]
