"""What glows under water at night. It is all cool in colour, which leaves warmth to the swimmer."""

import math
from functools import partial
from random import Random

from assets.bakery.curves import number, ribbon, smooth
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.svg import circle, clipped, ellipse, glow, group, line, placed, shape
from assets.man_over_board.sea.fish import AROUND, SCALES, eye, fin, fry
from assets.man_over_board.sea.palettes import NIGHT
from assets.man_over_board.sea.stage import WIDTH, swing
from game.man_over_board.content.layout import FLOOR_Y

AQUA = "#6FF0E0"
LILAC = "#B79CFF"
GLEAM = "#E6FFFA"
LANTERN_FISH_BACK = "#4668C4"
LANTERN_FISH_FIN = "#6E8FE0"


def scenery() -> str:
    """Plankton, thickest over the reef."""
    chance, specks = Random(2), ""
    for _ in range(80):
        inward = chance.betavariate(0.6, 0.6)
        at = (WIDTH * inward, FLOOR_Y - 10 - chance.uniform(0, 50 + 380 * abs(inward - 0.5)))
        size, colour = chance.uniform(0.7, 1.5), chance.choice((AQUA, AQUA, LILAC))
        specks += glow(at, (size * 5, size * 5), colour, 0.25)
        specks += circle(at, size, colour, opacity=0.75)
    return specks


def recipes() -> list[Sprite]:
    lit_fry = [glow((0, 0), (13, 7), AQUA, 0.3) + pose for pose in swing(partial(fry, AQUA), 5)]
    afloat = Bounds(-44, -48, 88, 112)
    poses = {
        "jellyfish": (swing(partial(_jellyfish, LILAC), 12), 0.95, afloat),
        "jellyfish-small": (swing(partial(_jellyfish, AQUA), 10), 0.6, afloat),
        "lantern-fish": (swing(_lantern_fish, 6), 0.92, Bounds(-40, -40, 90, 66)),
        "lantern-fish-young": (swing(_lantern_fish, 6), 0.56, AROUND),
        "fry": (lit_fry, 1, AROUND),
        "fry-small": (lit_fry, 0.7, AROUND),
    }
    return [
        Sprite(NIGHT.name(subject), [placed(frame, scale=size) for frame in frames], bounds)
        for subject, (frames, size, bounds) in poses.items()
    ]


def _jellyfish(colour: str, squeeze: float) -> str:
    def trail(x: float, length: float) -> list[tuple[float, float]]:
        return [
            (
                x * (1 - 0.14 * squeeze) + math.sin(joint * 1.3 + x - 1.2 * squeeze) * joint * 0.7,
                length * (1 + 0.07 * squeeze) * joint / 5,
            )
            for joint in range(6)
        ]

    threads = (
        line(smooth(trail(x, length), closed=False), colour, 1.1)
        for x, length in ((-14, 36), (-8, 50), (8, 54), (14, 40))
    )
    arms = (
        shape(ribbon(trail(x, length), (5, 5.5, 5, 4, 2.6, 0)), colour)
        for x, length in ((-3.4, 34), (3.4, 41))
    )
    dome = "M-20 0C-21-27 21-27 20 0" + "q-4 6-8 0" * 5 + "Z"
    spots = (circle((x, -4.5), 1.2, GLEAM) for x in range(-16, 17, 8))
    bell = shape(dome, colour, opacity=0.8) + ellipse((1, -12), (10, 5.5), GLEAM, opacity=0.6)
    return (
        glow((0, -4), (42, 40), colour, 0.36)
        + group(*threads, *arms, opacity=0.62)
        + placed(bell, *spots, scale=(1 - 0.11 * squeeze, 1 + 0.1 * squeeze))
    )


def _lantern_fish(beat: float) -> str:
    body = "M-16 0C-8-15 16-18 21 0C18 14-6 13-16 0Z"
    lantern = (29, -15 + beat)
    fish = SCALES(
        fin("M0 0Q-8-9-16-10Q-12 0-16 9Q-7 7 0 0Z", LANTERN_FISH_FIN, (-12, 0), beat),
        shape("M-9-6L-8-15-3-11 0-18 5-11Z", LANTERN_FISH_FIN),
        line(f"M10-11C12-25 27-27 29 {number(lantern[1])}", LANTERN_FISH_FIN, 1.4),
        shape(body, LANTERN_FISH_BACK),
        clipped(body, shape("M-16 1Q4 6 24 1V14H-16Z", NIGHT.light, opacity=0.5)),
        *(circle((x, 4.6 - 0.03 * x * x), 1.3, AQUA) for x in range(-9, 8, 4)),
        eye((12, -3.5), 3.8),
    )
    return fish + glow(lantern, (17, 17), AQUA, 0.7) + circle(lantern, 3.2, GLEAM)
