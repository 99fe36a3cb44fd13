"""What the hall keeps along its walls: dimmed and uninked, so that none of it seems in play."""

import math

from assets.bakery.curves import polygon
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.shapes import cog, disc, oval
from assets.bakery.svg import both_ways, circle, clipped, line, placed, shape
from assets.small_wiener.castle.theme import Theme, mixed, rimmed
from game.small_wiener.content.palette import BRASS, STEEL, UMBER

PAW = "M-3.4 3.6Q-3-.4 0-.6T3.4 3.6Q2 5 0 4.2-2 5-3.4 3.6Z" + "".join(
    oval(toe, (1.25, 1.6)) for toe in ((-4.3, -0.8), (-1.6, -3.4), (1.6, -3.4), (4.3, -0.8))
)
BONE = "M-9-2c-3-6-10-2-6 2-4 4 3 8 6 2H9c3 6 10 2 6-2 4-4-3-8-6-2Z"
BANNER_FRAMES = 10


def recipes(theme: Theme) -> list[Sprite]:
    return [Sprite(f"{theme.name}-spares", [_spares(theme)], Bounds(-66, -84, 132, 85))]


def banner(theme: Theme) -> Sprite:
    frames = [_banner(theme, frame / BANNER_FRAMES) for frame in range(BANNER_FRAMES)]
    return Sprite(f"{theme.name}-banner", frames, Bounds(-36, -24, 72, 168))


def _banner(theme: Theme, phase: float) -> str:
    """The origin is the middle of its rod, which hangs by two cords from 20 pixels above."""

    def blown(*points: tuple[int, int]) -> str:
        return polygon([(x + y / 48 * math.sin(math.tau * phase - y / 50), y) for x, y in points])

    def stripe(left: int, right: int) -> str:
        drops = range(0, 141, 20)
        return blown(*((left, y) for y in drops), *((right, y) for y in reversed(drops)))

    hem = ((22, 128), (14, 118), (9, 138), (0, 122), (-7, 132), (-12, 116), (-22, 124))
    sides = range(0, 101, 20)
    cloth = blown(*((22, y) for y in sides), *hem, *((-22, y) for y in reversed(sides)))
    dye, gold = mixed(theme.cloth, theme.stone.shadow, 0.45), mixed(BRASS, theme.near, 0.3)
    crest = line(cog((0, 0), 14, 10), gold, 1.6) + placed(shape(PAW, gold), scale=1.4)
    return (
        line("M-24 0L0-20 24 0", theme.gloom, 1.6)
        + shape(cloth, dye)
        + clipped(
            cloth,
            shape(stripe(-19, -17) + stripe(17, 19), mixed(gold, dye, 0.4)),
            placed(crest, at=(1.2 * math.sin(math.tau * phase - 1.3), 66)),
            shape(stripe(-12, -8) + stripe(11, 24), theme.gloom, opacity=0.3),
        )
        + line("M-27 0h54", UMBER, 4)
        + both_ways(shape("M26-3l8 3-8 3Z", gold))
    )


def rack(theme: Theme) -> str:
    wood, steel = mixed(UMBER, theme.near, 0.7), theme.near
    lit_wood, lit_steel = mixed(BRASS, theme.middle, 0.35), mixed(STEEL, theme.far, 0.35)
    pole = line("M0 0V-84", wood, 3)
    spear = pole + rimmed("M0-104l5 16-5 7-5-7Z", steel, lit_steel, (1, 0))
    axe = pole + rimmed(
        "M-2-94l2-8 2 8v7q8 0 12-7 7 13 0 26-4-8-12-8h-4l-9-5 9-5Z", steel, lit_steel
    )
    sword = rimmed("M-4-58h8v50l-4 8-4-8Z", steel, lit_steel, (1, 0)) + line("M0-60v-14", wood, 3.5)
    sword += placed(shape(BONE, lit_wood), at=(0, -59), scale=0.7)
    arms = ((spear, -25, -5), (sword, -9, 2), (axe, 8, 3), (sword, 25, 7))
    frame = "M-42 0l4-8V-56l3-7 3 7v6q32 10 64 0v-6l3-7 3 7V-8l4 8H30V-8H-30V0Z"
    frame += "M-32-43q32 10 64 0v29H-32Z"
    return "".join(placed(arm, at=(x, -4), turn=lean) for arm, x, lean in arms) + rimmed(
        frame, wood, lit_wood, (0.6, -1)
    )


def _spares(theme: Theme) -> str:
    """The remains of earlier dummies: a head on a stake, a target, a stuffed body and a cog."""
    straw, wood = mixed(theme.stone.base, theme.stone.rim, 0.2), mixed(UMBER, theme.near, 0.7)
    light, paint = mixed(BRASS, theme.haze, 0.35), theme.near
    head = rimmed("M-13 0l-2-22 10 7h10l10-7-2 22Q10 11 0 11T-13 0Z", straw, light)
    head += line("M-9-6l5 5m0-5l-5 5M4-6l5 5m0-5l-5 5M-4 5h8", theme.gloom, 1.3)
    target = rimmed(disc((0, 0), 22), straw, light) + line(disc((0, 0), 14), paint, 5)
    target += circle((0, 0), 5, mixed(BRASS, theme.near, 0.4)) + line(
        "M3-4l19-17m-5 1v4h5", light, 1.4
    )
    body = rimmed("M-20 0q-4-20 8-24l-5-6 8 2 2-7 4 7 7-5-1 8Q22-22 20 0Z", straw, light)
    body += line("M-18-11q18 5 36-1M-2-21v6m-3-4h6", theme.gloom, 1.3)
    return (
        placed(line("M0 0V-52", wood, 5), placed(head, at=(0, -56), turn=12), at=(6, 0), turn=-7)
        + rimmed(cog((46, -13), 15, 8) + disc((46, -13), 4), theme.near, theme.far)
        + placed(target, at=(-32, -22))
        + placed(body, at=(14, 0))
    )
