"""The Baths' tile: striped arches that carry the mains, and windows of fish-scale glass."""

from random import Random

from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.shapes import round_arch
from assets.bakery.svg import both_ways, box, circle, clipped, gradient_shape, line, placed, shape
from assets.small_wiener.castle import walls
from assets.small_wiener.castle.arches import ARCADE, arched_pier, ground_mist, soffit, voussoir
from assets.small_wiener.castle.baths.plumbing import gauge, pipe, tiling, valve
from assets.small_wiener.castle.heirlooms import FISH
from assets.small_wiener.castle.ranks import plume
from assets.small_wiener.castle.theme import Theme, mixed, modelled
from assets.small_wiener.ink import Tones
from game.small_wiener.content.palette import BRASS


def recipes(theme: Theme) -> list[Sprite]:
    back = tiling(theme, mixed(theme.near, theme.gloom, 0.1), walls.BACK_WALL, Random(1))
    return [
        Sprite(f"{theme.name}-arcade", [_arcade(theme)], ARCADE),
        Sprite(f"{theme.name}-back-wall", [back], walls.BACK_WALL),
        Sprite(f"{theme.name}-window", [_window(theme), _fountain(theme)], walls.WINDOW),
    ]


def _arcade(theme: Theme) -> str:
    pier, face = arched_pier(), mixed(theme.near, theme.middle, 0.4)
    glaze = Tones(mixed(theme.middle, theme.far, 0.5), theme.middle, theme.horizon)
    metal = Tones(theme.middle, theme.near, theme.horizon)
    stripes = "".join(
        shape(voussoir(start, start + 4, 30), theme.far if start % 8 else theme.middle)
        for start in range(0, 88, 4)
    )
    flutes = line("M98 200V540M106 200V540M114 200V540", theme.middle, 2)
    column = modelled("M90 200h30V540H90Z", glaze, flutes)
    column += modelled("M82 178h46v8q0 12-8 14v6H90v-6q-8-2-8-14Z", glaze)
    waves = line("M-96 376" + "q10 0 12-10t10-4q-6 4-2 10t10 4" * 6, theme.far, 2.5)
    frieze = box((-120, 352), (240, 32), theme.near) + waves
    return (
        pipe("M-110 250H-150q-22 0-22-22V-90", 15, metal)
        + valve((-172, 176), 17, glaze)
        + pipe("M110 300H136q20 0 20 20V540", 18, metal)
        + pipe("M200-90V96q0 16-16 16H120", 11, metal)
        + gauge(theme, (200, 84), 17, glaze)
        + clipped(pier, tiling(theme, face, Bounds(-462, -152, 924, 700), Random(2)), frieze)
        + both_ways(stripes + soffit(theme.horizon) + column)
        + placed(_window(theme), at=(0, 316))
        + clipped(pier, ground_mist(theme))
    )


def _window(theme: Theme) -> str:
    """The origin is the middle of its sill."""
    opening = round_arch((0, 0), 72, 168)
    glass = [
        (0, theme.horizon, 1),
        (0.4, mixed(theme.far, theme.horizon, 0.7), 1),
        (1, theme.middle, 1),
    ]
    scales = "".join(
        f"M{-45 - row % 2 * 9} {y}" + "a9 10 0 0 0 18 0" * 6
        for row, y in enumerate(range(-130, 0, 10))
    )
    shell = "".join(
        f"M0-132L{x} {y}" for x, y in ((-34, -150), (-19, -166), (0, -170), (19, -166), (34, -150))
    )
    return (
        line(opening, theme.gloom, 23)
        + line(opening, theme.middle, 19)
        + line(opening, theme.far, 19, stroke_dasharray="12 12", stroke_linecap="butt")
        + gradient_shape(opening, glass)
        + clipped(
            opening,
            line(scales, theme.middle, 1.1),
            shape("M-40-30l80-70v22l-80 70Z", theme.haze, opacity=0.16),
            line(shell + "M-36-132h72", theme.near, 3.5),
        )
        + line(opening, theme.gloom, 2.5)
        + shape("M-48 0h96l4 5-8 8H-44l-8-8Z", theme.middle)
    )


def _fountain(theme: Theme) -> str:
    """A brass fish that spouts into a bowl. The origin is where a window's sill would be."""
    recess, brass = round_arch((0, -16), 72, 152), theme.dimmed(BRASS)
    gills = line("M-13-7q5 7 0 14M-4-4q3 4 0 8M3-3q3 3 0 6", brass.shadow, 1.2)
    fish = modelled(FISH, brass, gills, circle((-19, -2), 1.4, theme.gloom), depth=2)
    glaze = Tones(theme.far, theme.middle, theme.far)
    flutes = line("M-26-18L-8 6M0-18V6M26-18L8 6", theme.middle, 1.6)
    return (
        line(recess, theme.middle, 19)
        + line(recess, theme.far, 19, stroke_dasharray="12 12", stroke_linecap="butt")
        + shape(recess, theme.gloom)
        + gradient_shape("M-2-92h4l5 76H-7Z", [(0, theme.haze, 1), (1, theme.horizon, 1)])
        + placed(fish, at=(0, -122), turn=-90, scale=1.4)
        + plume((-20, -18), 64, theme.haze, 0.3)
        + plume((18, -18), 48, theme.haze, 0.3)
        + modelled("M-50-22Q0-12 50-22 44 4 8 8L0 17-8 8Q-44 4-50-22Z", glaze, flutes)
    )
