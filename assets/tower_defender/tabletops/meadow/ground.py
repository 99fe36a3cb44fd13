"""Patched green felt, and the road that is stitched on to it."""

from assets.bakery.recipes import Recipe
from assets.bakery.svg import group, line, placed
from assets.tower_defender.enamel import Enamel
from assets.tower_defender.tabletops import cloth, road
from assets.tower_defender.tabletops.road import Course, Strip
from game.tower_defender.content import palette
from game.tower_defender.content.tabletops import SCENERY, Tabletop

PATCH = Enamel(palette.CREAM, palette.MEADOW, palette.MOSS)
PATCHES = (
    ((440, 205), (108, 104)),
    ((196, 286), (128, 76)),
    ((650, 158), (114, 78)),
    ((136, 128), (100, 62)),
    ((574, 366), (96, 50)),
    ((890, 330), (100, 56)),
)
SEAM_FROM_MIDDLE, STITCH_PITCH = 15, 10
KERB = (
    Strip(palette.PINE, 50, (0, 1), 0.16),
    Strip(palette.SPROUT, 46, (1, 1), 0.6),
    Strip(palette.WOOD, 44),
    Strip(palette.TAN, 41),
    Strip(palette.SAND, 38, (1, 2)),
)
WORN_MIDDLE = (
    Strip(palette.SAND, 26, (1, 1)),
    Strip("#E6C792", 22, (1, 1)),
    Strip("#E8CB98", 17, (1, 1)),
    Strip("#EBD09F", 11, (1, 1)),
)


def recipes() -> list[Recipe]:
    patches = group(cloth.patches(PATCH, palette.PINE, PATCHES), opacity=0.55)
    sites = [cloth.site(palette.SPROUT, strength) for strength in (0.22, 0.14)]
    floor = SCENERY[Tabletop.MEADOW].floor
    return [
        *cloth.felt(palette.FELT, patches, sites),
        *cloth.hem(floor, palette.PINE, palette.PINE, cloth.running_stitch(palette.MEADOW)),
        cloth.lamp(palette.LEMON, 0.14, "#16263F", 0.46),
        *road.pieces((*KERB, _seams, *WORN_MIDDLE), palette.TAN),
    ]


def _seams(course: Course) -> str:
    return placed(*(_seam(course, side * SEAM_FROM_MIDDLE) for side in (-1, 1)), at=(0.7, 1.3))


def _seam(course: Course, aside: float) -> str:
    """A whole number of stitches, with half a gap at each end."""
    path, length = course.path(aside), course.length(aside)
    half_pitch = length / round(length / STITCH_PITCH) / 2
    return group(
        placed(line(path, palette.CREAM, 1.4), at=(0.5, 0.9)),
        line(path, palette.WOOD, 1.4, opacity=0.7),
        stroke_dasharray=half_pitch,
        stroke_dashoffset=-half_pitch / 2,
    )
