"""A burst of little bones and cogs, for a cleared trial."""

from assets.bakery.curves import ORIGIN
from assets.bakery.shapes import cog
from assets.bakery.svg import circle, shape
from assets.small_wiener.effects.lights import GOLD
from assets.small_wiener.effects.marks import even_rays, starburst
from assets.small_wiener.effects.spray import Spray
from assets.small_wiener.ink import inked
from assets.small_wiener.interface.fittings import BONE
from game.small_wiener.content.palette import AMBER, FLAME, INK, MOON, MOONBEAM, PATINA, SCARF


def confetti(progress: float) -> str:
    def wheel(colour: str) -> str:
        return inked(cog(ORIGIN, 8, 7), colour, 1) + circle(ORIGIN, 2.4, INK)

    trinkets = (inked(BONE, MOON, 1), wheel(AMBER), inked(BONE, FLAME, 1), wheel(PATINA))
    papers = [shape("M-4-2H5L4 2H-5Z", colour) for colour in (SCARF, AMBER, PATINA, MOONBEAM)]
    pop = starburst(even_rays([44, 28] * 5, turn=-90), 10, GOLD, progress) if progress < 0.5 else ""
    return (
        pop
        + Spray(24, 56, 124, -90, 320, fall=40, lasting=6).tumbling(progress, *papers)
        + Spray(14, 50, 118, -90, 270, fall=48, lasting=6).tumbling(progress, *trinkets)
    )
