"""The last arena: the Great Clock's own face, with the moon behind its glass."""

from random import Random

from assets.bakery.curves import polygon, toward
from assets.bakery.recipes import Sprite
from assets.bakery.shapes import disc, rounded, spokes
from assets.bakery.svg import both_ways, box, circle, gradient_shape, line, placed, shape
from assets.small_wiener.castle.clockwork import wheel
from assets.small_wiener.castle.sky import numerals
from assets.small_wiener.castle.suite import SET_PIECE
from assets.small_wiener.castle.theme import Theme, mixed, modelled, rimmed
from assets.small_wiener.castle.walls import brickwork
from game.small_wiener.content.hours import DIAL_ABOVE_FLOOR
from game.small_wiener.content.palette import BRASS

HUB = (0, 0)
MIDDLE = (0, -DIAL_ABOVE_FLOOR)
SCALE = 1.3


def recipes(theme: Theme) -> list[Sprite]:
    brass = theme.dimmed(BRASS)
    train = rimmed(wheel((300, -290), 104, 20, 6, 4), theme.middle, theme.far)
    train += rimmed(wheel((268, -84), 112, 22, 7, 0), brass.shadow, brass.base)
    train += rimmed(wheel((366, -186), 48, 10, 5, 12), brass.base, brass.rim)
    shafts = [(0, theme.gleam, 0.12), (1, theme.gleam, 0)]
    drawing = (
        box(SET_PIECE[:2], SET_PIECE[2:], theme.near)
        + brickwork(theme, theme.near, SET_PIECE, 200, Random(4))
        + both_ways(train)
        + both_ways(modelled("M120-60L196 0H96L70-40Z", theme.dimmed(theme.far)))
        + placed(_face(theme), at=MIDDLE, scale=SCALE)
        + both_ways(gradient_shape("M40-150l60-20L250 0H120Z", shafts))
        + gradient_shape(
            rounded((-384, -110), (768, 110)), [(0, theme.near, 0), (1, theme.near, 0.7)]
        )
    )
    return [Sprite(f"{theme.name}-set-piece", [drawing], SET_PIECE)]


def _face(theme: Theme) -> str:
    chance, brass = Random(2), theme.dimmed(BRASS)
    panes = ""
    for start in range(-15, 345, 30):
        for inner, outer, tint in (
            (0, 54, theme.gleam),
            (54, 98, theme.haze),
            (98, 130, theme.haze),
        ):
            arcs = [toward(HUB, start + step, outer) for step in range(0, 31, 5)]
            arcs += [toward(HUB, start + step, inner) for step in range(30, -1, -5)]
            depth = toward(HUB, start + 15, outer)[1] / 200
            panes += shape(polygon(arcs), mixed(tint, theme.far, chance.uniform(0.15, 0.3) + depth))
    return (
        circle(HUB, 150, theme.gloom)
        + modelled(disc(HUB, 145), brass)
        + line(disc(HUB, 139), brass.rim, 2.4, stroke_dasharray=".1 14.45")
        + panes
        + line(spokes(HUB, 0, 98, range(15, 360, 30)) + disc(HUB, 54), theme.far, 1.2)
        + line(disc(HUB, 98) + disc(HUB, 130), theme.near, 4.5)
        + numerals(theme.near)
    )
