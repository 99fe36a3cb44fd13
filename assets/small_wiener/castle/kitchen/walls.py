"""The Kitchens' brick: chimney piers hung with copper, and the recesses in the back walls."""

from dataclasses import replace
from random import Random

from assets.bakery.recipes import Sprite
from assets.bakery.shapes import round_arch, rounded
from assets.bakery.svg import both_ways, box, clipped, gradient_shape, line, placed, shape
from assets.small_wiener.castle import walls
from assets.small_wiener.castle.arches import (
    ARCADE,
    HALF_PIER,
    SPRING,
    arched_pier,
    ground_mist,
    soffit,
    voussoir,
)
from assets.small_wiener.castle.kitchen import wares
from assets.small_wiener.castle.theme import CASTLE, COPPER, LINEN, Theme, mixed, modelled
from assets.small_wiener.ink import Tones

SILL = "M-48 0h96l4 5-8 9H-44l-8-9Z"


def recipes(theme: Theme) -> list[Sprite]:
    return [
        Sprite(f"{theme.name}-arcade", [_arcade(theme)], ARCADE),
        replace(walls.brick_wall(theme), recolours=f"{CASTLE.name}-back-wall"),
        Sprite(f"{theme.name}-window", [_crockery(theme), _smokehouse(theme)], walls.WINDOW),
    ]


def _arcade(theme: Theme) -> str:
    chance, pier = Random(5), arched_pier()
    face = mixed(theme.near, theme.middle, 0.3)
    tints = [mixed(theme.middle, theme.far, share) for share in (0, 0.2, 0.45)]
    joints = {"stroke": theme.gloom, "stroke_width": "1.4"}
    arch = "".join(
        shape(voussoir(start, start + 2.75, 30), chance.choice(tints), **joints)
        for start in (step * 2.75 for step in range(32))
    )
    for row, y in enumerate(range(SPRING, 540, 16)):
        width = 36 if row % 2 else 22
        arch += box((HALF_PIER - width, y), (width, 16), chance.choice(tints), 0, **joints)
    return (
        _batterie(theme)
        + shape(pier, face)
        + clipped(pier, walls.brickwork(theme, face, ARCADE, 420, chance))
        + both_ways(arch + soffit(theme.horizon))
        + placed(_oven(theme), at=(0, 346), scale=1.15)
        + clipped(pier, ground_mist(theme))
    )


def _batterie(theme: Theme) -> str:
    """A giant's tools, which hang from the arches."""
    tones = Tones(mixed(theme.middle, theme.far, 0.3), theme.near, theme.horizon)
    ladle, fork, cleaver = (
        modelled(outline, tones, depth=1.5) for outline in (wares.LADLE, wares.FORK, wares.CLEAVER)
    )
    tools = (
        (wares.pan(17, tones), 158, 128),
        (ladle, 208, 86),
        (fork, -156, 134),
        (cleaver, -204, 96),
    )
    return "".join(
        line(f"M{x} -90V{y}", theme.near, 2) + placed(tool, at=(x, y), scale=1.7)
        for tool, x, y in tools
    )


def _oven(theme: Theme) -> str:
    """Under a copper hood. The origin is the middle of its sill."""
    copper, mouth = theme.dimmed(COPPER), round_arch((0, 0), 70, 72)
    embers = [(0, theme.gloom, 1), (0.45, theme.far, 1), (1, theme.haze, 1)]
    seams = line(
        "M-10-150L-28-96M10-150L28-96M-20-150h40M-54-104H54M-20-176h40", copper.shadow, 1.6
    )
    seams += line("M-48-99H50", copper.rim, 2.2, stroke_dasharray=".1 8")
    seams += line("M-17-142Q-22-122-38-110M-10-170v14", copper.rim, 2)
    hood = "M-16-184L0-194l16 10v34Q22-120 54-106v13H-54v-13Q-22-120-16-150Z"
    loaves = "M-27 0q-2-17 14-17T1 0ZM4 0q-1-13 12-13T28 0Z"
    return (
        line(mouth, theme.gloom, 24)
        + line(mouth, theme.far, 19, stroke_dasharray="9 2", stroke_linecap="butt")
        + gradient_shape(mouth, embers)
        + shape(loaves, theme.middle)
        + line("M-19-13l3 5m3-6l3 5M13-10l2 4m3-4l2 4", theme.horizon, 1.4)
        + line(mouth, theme.gloom, 2)
        + shape(rounded((-50, -93), (100, 7)), theme.gloom, opacity=0.6)
        + modelled(hood, copper, seams, depth=9)
        + shape(SILL, theme.middle)
    )


def _crockery(theme: Theme) -> str:
    """A cupboard in the thickness of the wall. The origin is the middle of its sill."""
    opening, china = round_arch((0, 0), 76, 170), theme.dimmed(LINEN)
    shelves = (
        (-104, modelled(wares.JAR, china, depth=3), (-16, 16)),
        (-54, modelled(wares.KETTLE, theme.dimmed(COPPER)), (-6,)),
        (0, modelled(wares.CROCKERY, china), (-17, 19)),
    )
    wares_on_shelves = "".join(
        box((-38, y), (76, 4), theme.middle) + "".join(placed(ware, at=(x, y)) for x in places)
        for y, ware, places in shelves
    )
    return (
        line(opening, theme.gloom, 24)
        + line(opening, theme.far, 19, stroke_dasharray="9 2", stroke_linecap="butt")
        + shape(opening, theme.gloom)
        + clipped(opening, wares_on_shelves)
        + shape(SILL, theme.middle)
    )


def _smokehouse(theme: Theme) -> str:
    """Sausages behind bars. The origin is the middle of its sill."""
    opening = round_arch((0, 0), 76, 170)
    smoke = [(0, theme.near, 1), (0.5, theme.far, 1), (1, theme.horizon, 1)]
    strings = [
        (x, -160 + abs(x) / 2 + 25 * link, 90 + 7 * (-1) ** link)
        for x, count in ((-24, 4), (0, 6), (24, 5))
        for link in range(count)
    ]
    return (
        line(opening, theme.gloom, 24)
        + line(opening, theme.far, 19, stroke_dasharray="9 2", stroke_linecap="butt")
        + gradient_shape(opening, smoke)
        + clipped(
            opening,
            wares.sausages(strings, theme.dimmed(COPPER)._replace(shadow=theme.near)),
            line("M-12 0V-170M12 0V-170M-38-44h76M-38-118h76", theme.gloom, 3),
        )
        + line(opening, theme.gloom, 2)
        + shape(SILL, theme.middle)
    )
