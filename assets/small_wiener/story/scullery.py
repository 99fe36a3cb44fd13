"""The room where Art's bowl lives, by night or lit for dinner."""

from typing import NamedTuple

from assets.bakery.curves import Point
from assets.bakery.recipes import Bounds
from assets.bakery.shapes import oval, pointed_arch, rounded
from assets.bakery.svg import box, circle, clipped, ellipse, line, placed, shape
from assets.small_wiener.castle.theme import mixed
from assets.small_wiener.ink import Figure, Tones, inked
from assets.small_wiener.story.clock import clock
from assets.small_wiener.story.stage import bricks, halo, shadow, stars
from assets.small_wiener.treasure.display import RED
from game.small_wiener.content import palette
from game.small_wiener.content.palette import DUSK, HAZE, INK, MOON, MOONBEAM, TAN

SKIRTING = 212
FLOOR = 250
"""Where things stand."""
WINDOW = pointed_arch((556, 138), 92, 124, 56)
BOWL = "M-42-34H42L55-4Q55 0 50 1Q0 8-50 1Q-55 0-55-4Z"
HIS_NAME = "M-25-5l6-15 6 15m-10-4h8M-5-4v-15h5c7 0 7 8 0 8h-5m5 0l6 7M13-20h13m-6.5 0v15"


class Lighting(NamedTuple):
    """The wall runs from `dark` to `light`, toward the bowl."""

    dark: str
    light: str
    floor: str


NIGHT = Lighting(palette.NIGHT, palette.INDIGO, palette.STONE)
LAMPLIT = Lighting("#6A3328", "#E09A45", "#7A452E")


def room(lighting: Lighting) -> str:
    dark, light, floor = lighting
    rings = [(radius, mixed(dark, light, share)) for radius, share in ((350, 0.3), (250, 0.6))]
    joints = "M0 232H640M0 262H640" + "".join(
        f"M{x} {top}L{x + (x - 320) * (bottom - top) / 190:.1f} {bottom}"
        for top, bottom, first, step in (
            (213, 232, 30, 84),
            (232, 262, 60, 104),
            (262, 280, 0, 128),
        )
        for x in range(first, 640, step)
    )
    return (
        halo((370, 200), dark, [*rings, (160, light)])
        + bricks(Bounds(-18, 4, 660, 180), 22, INK, 0.13)
        + box((0, SKIRTING - 10), (640, 10), mixed(dark, INK, 0.3))
        + box((0, SKIRTING), (640, 68), floor)
        + line(joints, mixed(floor, INK, 0.4), 2)
    )


def window(lighting: Lighting) -> str:
    frame = mixed(lighting.dark, INK, 0.5)
    roofs = "M505 140V112h8l8-24 8 24h6v10h16V98h-3l12-30 12 30h-3v20h14v-8l9-18 9 18v30Z"
    night = (
        box((500, 0), (120, 140), palette.MIST)
        + stars((512, 24), (90, 60), 8)
        + circle((574, 58), 27, HAZE)
        + circle((574, 58), 19, MOON)
        + shape(roofs, DUSK)
    )
    return (
        line(WINDOW, mixed(lighting.dark, lighting.light, 0.8), 18)
        + clipped(WINDOW, night)
        + line(WINDOW + "M556 16V138M510 84h92", frame, 4)
        + box(
            (494, 138), (124, 11), mixed(lighting.floor, MOON, 0.2), 2, stroke=frame, stroke_width=2
        )
    )


def moonbeam() -> str:
    shaft = shape("M520 44L602 138 490 254Q410 274 322 250Z", MOONBEAM, opacity=0.13)
    return shaft + ellipse((406, FLOOR), (86, 15), MOONBEAM, opacity=0.22)


def wall_clock(at: Point, minutes_past_six: int) -> str:
    return placed(clock(minutes_past_six, 11), at=at, scale=0.52)


def tally(at: Point, count: int) -> str:
    """Scratched into the wall, in fives."""
    strokes = "".join(f"M{5 * mark} {mark % 2}l{mark % 3 - 1} 15" for mark in range(min(4, count)))
    return placed(line(strokes + "M-4 12L20 3" * (count > 4), HAZE, 1.5), at=at)


def bowl(x: float, contents: str = "") -> str:
    """`contents` are drawn around the middle of its mouth."""
    figure = Figure(8)
    figure.part(BOWL, RED._replace(rim=""), markings=line(HIS_NAME, TAN, 3.4), shadow_depth=5)
    hollow = inked(oval((0, -34), (37, 6)), palette.WINE, 1)
    figure.part(oval((0, -34), (45, 10)), Tones("#FF7A5C"), markings=hollow, edge_width=3)
    in_front_of_the_lip = rounded((-300, -300), (600, 298)) + oval((0, 0), (37, 6))
    heap = placed(clipped(in_front_of_the_lip, contents), at=(0, -34)) if contents else ""
    return shadow((x, FLOOR + 3), 64) + placed(figure.drawing(), heap, at=(x, FLOOR))
