"""What changes on the dial behind the Duchess: its hands and its cracks, around its hub."""

from random import Random

from assets.bakery.curves import Point, open_path, toward
from assets.bakery.recipes import Sprite, within
from assets.bakery.svg import circle, line, placed
from assets.small_wiener.castle import dial, sky
from assets.small_wiener.castle.theme import CASTLE
from game.small_wiener.content.palette import BRASS, INK

BOUNDS = within(180)
GLASS_RADIUS = 168
MINUTES_ON = (0, 0.4, 1)
"""Stopped, straining, and at six."""
BLOWS = (((-84, -62), (10, 75, 130, 200, 255, 310)), ((92, 34), (-10, 60, 125, 175, 235, 290)))
"""Where each struck the glass, and the ways in which its cracks run."""


def recipes() -> list[Sprite]:
    return [
        Sprite("dial-hands", [_hands(minutes) for minutes in MINUTES_ON], BOUNDS),
        Sprite("dial-cracks", [_cracks(at, ways) for at, ways in BLOWS], BOUNDS),
    ]


def _hands(minutes_on: float) -> str:
    hands = placed(sky.hands(INK, sky.MINUTES_PAST_NOON + minutes_on), scale=1.06)
    return placed(hands, circle(dial.HUB, 5, CASTLE.dimmed(BRASS).rim), scale=dial.SCALE)


def _cracks(blow: Point, ways: tuple[int, ...]) -> str:
    chance, drawing, ring = Random(ways[0]), "", []
    for way in ways:
        path = [blow]
        for _ in range(chance.randint(3, 5)):
            tip = toward(path[-1], way + chance.uniform(-32, 32), chance.uniform(20, 34))
            if abs(complex(*tip)) < GLASS_RADIUS:
                path.append(tip)
        ring.append(path[1])
        drawing += line(open_path(path), INK, 1.6) + line(open_path(path[:3]), INK, 3)
    return drawing + line(open_path(ring[:-1]), INK, 1.6)
