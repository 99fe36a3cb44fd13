"""The adventure's own effects. Each plays once."""

from assets.bakery.curves import ORIGIN, toward
from assets.bakery.motion import phased
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.shapes import cog, disc
from assets.bakery.svg import circle, line, placed, shape
from assets.small_wiener.effects.lights import FROST, GOLD, VERDIGRIS
from assets.small_wiener.effects.marks import (
    above_floor,
    even_rays,
    hollowed,
    needle,
    ring,
    sparkle,
    spread,
    starburst,
)
from assets.small_wiener.effects.spray import Spray
from assets.small_wiener.ink import inked
from assets.small_wiener.machinery.bathwater import bubble
from game.small_wiener.content import palette
from game.small_wiener.content.palette import AMBER, HAZE, INK, MOON, MOONBEAM, MOSS, SLATE, STEEL

BOUNDS = Bounds(-90, -150, 180, 240)
COIL = "M-8 2l2-6 2 8 2-8 2 8 2-8 2 8 2-6"
SPRING = line(COIL, INK, 3.8) + line(COIL, MOONBEAM, 1.4)
COG = inked(cog(ORIGIN, 6.5, 6), AMBER, 1.2) + circle(ORIGIN, 1.8, INK)
BOULDER = inked("M-7-4L2-7 8 0 3 6-6 5Z", SLATE, 1.2) + shape("M-7-4L2-7 5-3-2-1Z", STEEL)
CHIP = inked("M-4-2L3-3 2 4Z", SLATE, 1)
DROP = shape("M6 0C6 4-1 3-7 0-1-3 6-4 6 0Z", MOONBEAM)
CROWN = (
    "M-26 0Q-24-14-34-28-18-22-14-12-14-32-9-44-4-30-2-20"
    "Q3-40 9-50 12-28 13-13 20-24 33-31 23-14 26 0Z"
)
RISERS = ((-30, 70), (-17, 104), (18, 116), (31, 80))
"""The x and final height of each streak beside Art."""


def recipes() -> list[Sprite]:
    played = {
        "puff": phased(_puff, 7),
        "rubble": phased(_rubble, 6),
        "splash": phased(_splash, 6),
        "level-up": phased(_level_up, 7),
        "found": phased(_found, 6),
    }
    return [Sprite(f"fx-{name}", frames, BOUNDS) for name, frames in played.items()]


def _smoke(progress: float, reach: float, shade: str, light: str) -> str:
    """A ring of lobes, which is eaten away from its middle."""
    size = reach * 0.5 * (1 + 0.7 * progress - 1.6 * progress**2)
    lobes = [
        (toward((0, -8 * progress), 51 * lobe, spread(reach * 0.4, reach, progress)), size * share)
        for lobe, share in enumerate((1, 0.75, 0.95, 0.7, 1.05, 0.8, 0.9))
    ]
    dark = "".join(disc(at, radius) for at, radius in lobes)
    lit = "".join(disc((x, y - radius * 0.2), radius * 0.8) for (x, y), radius in lobes)
    hole = disc((0, -4 * progress), reach * progress * 1.1)
    return hollowed(hole, shape(dark, shade), shape(lit, light))


def _puff(progress: float) -> str:
    flash = starburst(even_rays([40, 26] * 4, 12), 14, FROST, 0) if progress == 0 else ""
    works = Spray(7, 22, 70, -90, 250, fall=40, lasting=6).tumbling(progress, COG, SPRING)
    return _smoke(progress, 34, HAZE, MOON if progress < 0.2 else MOONBEAM) + flash + works


def _rubble(progress: float) -> str:
    stones = Spray(8, 14, 48, -90, 320, fall=52, lasting=5).tumbling(progress, BOULDER, CHIP)
    return _smoke(progress, 22, palette.STONE, SLATE) + stones


def _splash(progress: float) -> str:
    height = 0.65 + 3 * progress - 5.2 * progress**2
    crown = shape(CROWN, MOON) + placed(shape(CROWN, MOSS), at=(0, 6), scale=0.86)
    water = placed(crown, scale=(0.8 + progress * 0.7, height)) if height > 0 else ""
    drops = Spray(8, 36, 92, -90, 90, fall=52, lasting=4).tumbling(
        progress, DROP, bubble(ORIGIN, 5)
    )
    suds = "".join(
        circle((way * spread(x, x + 22, progress), -1), size * (1 - progress**2), MOON)
        for way in (1, -1)
        for x, size in ((10, 4), (17, 6.5), (25, 4))
    )
    return above_floor(water, drops) + suds


def _level_up(progress: float) -> str:
    left, radius = 1 - progress, spread(26, 42, progress)
    hoop = ring((radius, radius), 9 * left, VERDIGRIS)
    drawing = placed(hoop, at=(0, -3 - 70 * progress), scale=(1, 0.24))
    for x, height in RISERS:
        tip = (x, -spread(height * 0.4, height, progress))
        drawing += needle((x, -height * progress**1.5), tip, 6 * left, VERDIGRIS)
        drawing += sparkle(tip, 10 * (1 - progress**2), GOLD)
    chevron = inked("M-13 6L0-6 13 6V13L0 3-13 13Z", palette.PATINA)
    return drawing + placed(chevron, at=(0, -spread(86, 130, progress)), scale=1 - progress**4)


def _found(progress: float) -> str:
    radius = spread(16, 46, progress)
    halo = ring((radius, radius), 5 * (1 - progress) ** 2, GOLD) if 0 < progress < 0.6 else ""
    glitter = Spray(6, 24, 58).tumbling(progress, sparkle(ORIGIN, 7, GOLD))
    return halo + starburst(even_rays([48, 20] * 4), 7, GOLD, progress) + glitter
