"""Moss, grass and ivy. Each sprite's frames are variations, not an animation."""

import math
from random import Random

from assets.bakery.curves import Point, chain, pair, smooth
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.svg import line, placed, shape
from assets.small_wiener.castle.clockwork import wheel
from assets.small_wiener.castle.theme import Theme, mixed
from assets.small_wiener.ink import Tones
from game.small_wiener.content.palette import INK

PATCH_WIDTHS = (26, 34, 42, 50, 56, 60)
LEAF = "M0 0Q4-4.6 10 0Q4 4.6 0 0Z"


def recipes(theme: Theme) -> list[Sprite]:
    chance, green = Random(4), theme.growth
    patches = [moss(green, width, chance) for width in PATCH_WIDTHS]
    tufts = [tuft(green, height, chance) for height in (7, 9, 11, 12)]
    return ground_cover(theme, patches, tufts)


def ground_cover(theme: Theme, patches: list[str], tufts: list[str]) -> list[Sprite]:
    """Patches spill over a floor's lip, and tufts stand on it in front of the play."""
    return [
        Sprite(f"{theme.name}-moss", patches, Bounds(-40, -16, 80, 90)),
        Sprite(f"{theme.name}-tuft", tufts, Bounds(-24, -18, 48, 22)),
    ]


def creepers(theme: Theme) -> list[Sprite]:
    chance = Random(6)
    vines = [vine(theme.growth, (0, 0), length, chance) for length in (28, 42, 49, 56, 63)]
    return [
        Sprite(f"{theme.name}-vine", vines, Bounds(-24, -4, 48, 80)),
        Sprite(f"{theme.name}-ivy", [_ivy(chance)], Bounds(-110, -60, 220, 330)),
    ]


def moss(green: Tones, width: int, chance: Random) -> str:
    count = width // 7
    outline = f"M{-width / 2} 0v4"
    for index in range(count):
        drip = chance.uniform(4, 13) * (0.3 + 0.7 * math.sin(math.pi * (index + 0.5) / count))
        outline += f"l{pair((1, drip * 0.6))} 2-1 {pair((1, drip * 0.4 + 1))}"
        outline += f"l{pair((width / count - 4, -drip))}"
    outline += "V0Z"
    trailing = vine(green, (chance.uniform(-12, 12), 10), width - 10, chance) if width > 40 else ""
    return (
        trailing
        + placed(shape(outline, green.shadow), at=(1, 4))
        + placed(tuft(green, 9, chance), at=(chance.uniform(-0.2, 0.2) * width, 0))
        + shape(outline, green.base)
        + line(f"M{2 - width / 2} 1.5h{width - 4}", green.rim, 1.8, stroke_dasharray="13 4 5 3")
    )


def tuft(green: Tones, height: float, chance: Random) -> str:
    drawing = ""
    for blade in range(-3, 4):
        rise, lean = height * chance.uniform(0.5, 1.15), blade * 1.8 + chance.uniform(-3, 2)
        outline = (
            f"M{pair((blade * 2.2 - 1.5, 2))}q{pair((0, -rise * 0.7))} {pair((lean, -rise - 2))}"
        )
        outline += f"q{pair((2 - lean * 0.4, rise / 2))} {pair((3.4 - lean, rise + 2))}Z"
        drawing += shape(outline, mixed(green.base, green.rim, 0.3 * (blade % 3 == 0)))
    return drawing


def vine(green: Tones, root: Point, length: int, chance: Random) -> str:
    phase = chance.uniform(0, math.tau)
    stem = chain(root, [90 + 16 * math.sin(phase + link * 0.9) for link in range(length // 7)], 7)
    leaves = (
        placed(
            shape(LEAF, mixed(green.shadow, green.base, chance.choice((0.1, 0.35, 0.9)))),
            at=joint,
            turn=90 + (-1) ** index * chance.uniform(35, 70),
            scale=chance.uniform(0.75, 1.15),
        )
        for index, joint in enumerate(stem[1:])
    )
    return line(smooth(stem, closed=False), green.shadow, 1.6) + "".join(leaves)


def _ivy(chance: Random) -> str:
    """For the foreground: a stopped wheel up in the roof, overgrown, and too near to be lit."""
    black = Tones(INK, INK)
    strands = ((-54, 40, 63), (-32, 70, 63), (-8, 80, 77), (18, 80, 42), (44, 56, 63))
    return shape(wheel((0, 44), 100, 16, 6, 7), INK, fill_rule="evenodd") + placed(
        *(vine(black, (x, y), length, chance) for x, y, length in strands), scale=1.5
    )
