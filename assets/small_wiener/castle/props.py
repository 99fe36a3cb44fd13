"""Things that Art can use. Each stands on its origin, except the anchor, which is around it."""

import math

from assets.bakery.motion import phased
from assets.bakery.recipes import Bounds, Sprite, within
from assets.bakery.shapes import cog, disc, pointed_arch, rounded, star
from assets.bakery.svg import (
    both_ways,
    box,
    clipped,
    glow,
    gradient_shape,
    line,
    placed,
    shape,
)
from assets.small_wiener.castle.furnishings import PAW
from assets.small_wiener.castle.lamps import flame
from assets.small_wiener.castle.theme import BRASSWORK, IRONWORK, mixed
from assets.small_wiener.ink import Figure, Joint, Tones, inked
from game.small_wiener.content import palette
from game.small_wiener.content.palette import AMBER, BRASS, FLAME, INK, MOSS, PATINA, UMBER

WOOD = Tones(palette.LIVER, UMBER, BRASS)
PLINTH = Tones(palette.SLATE, palette.STONE, palette.MOONBEAM)
CONTOUR = 3.4

DOORWAY = pointed_arch((0, 0), 52, 90, 40)
LEVER_ANGLES = (-32, 14, 40, 4, -42)
HYDRANT_FRAMES = 6
BELL_FRAMES = 8


def recipes() -> list[Sprite]:
    doors = [_door(opening) for opening in (0, 0.25, 0.6, 0.86)]
    hydrants = phased(_hydrant, HYDRANT_FRAMES)
    bells = phased(_bell, BELL_FRAMES)
    return [
        Sprite("door", doors, Bounds(-46, -114, 92, 116)),
        Sprite("hydrant", hydrants, Bounds(-40, -128, 80, 130)),
        Sprite("lever", [_lever(angle) for angle in LEVER_ANGLES], Bounds(-44, -68, 88, 70)),
        Sprite("bell", bells, Bounds(-50, -112, 100, 114)),
        Sprite("sign", [_sign()], Bounds(-26, -52, 52, 54)),
        Sprite("anchor", [_anchor(lit=False), _anchor(lit=True)], within(40)),
    ]


def _door(opening: float) -> str:
    surround = pointed_arch((0, 8), 62, 104, 46)
    light = [(0, BRASS, 1), (0.45, AMBER, 1), (1, FLAME, 1)]
    stairs = "".join(f"M{-26 + stair * 8} {-7 * stair - 4}H26" for stair in range(5))
    leaf = (
        box((0, -92), (25.5, 92), WOOD.base, stroke=INK, stroke_width=1)
        + line("M8-92V0M17-92V0", UMBER, 1.2)
        + "".join(inked(f"M0 {y}h15l5 2.5-5 2.5H0Z", palette.IRON, 1) for y in (-58, -20))
        + line(disc((20, -37), 3), AMBER, 1.5)
        + box((0, -92), (25.5, 92), INK, opacity=opening * 0.5)
    )
    keystone = Figure(CONTOUR)
    keystone.part("M-8-107H8L5-89H-5Z", BRASSWORK, shadow_depth=2)
    return (
        line(surround, INK, 15)
        + line(surround, palette.SLATE, 11, stroke_dasharray="13 1.8", stroke_linecap="butt")
        + line(pointed_arch((0, 8), 55, 100, 42), palette.STONE, 4)
        + gradient_shape(DOORWAY, light)
        + clipped(
            DOORWAY,
            line(stairs, BRASS, 2, opacity=0.4),
            both_ways(placed(leaf, at=(-26, 0), scale=(1 - opening, 1))),
            box((-26, -1.5), (52, 1.5), AMBER),
        )
        + line(pointed_arch((0, 8), 52, 98, 40), INK, 2.4)
        + keystone.drawing()
        + placed(shape(PAW, UMBER), at=(0, -99), scale=0.9)
    )


def _hydrant(phase: float) -> str:
    figure = Figure(CONTOUR)
    figure.part("M-26-1l3-7h46l3 7Z", PLINTH._replace(rim=AMBER))
    figure.part(rounded((-20, -36), (40, 10)), BRASSWORK, shadow_depth=2)
    figure.part("M-24-33l5-5h2v14h-2l-5-5ZM24-33l-5-5h-2v14h2l5-5Z", BRASSWORK, shadow_depth=1.6)
    sheen = box((-15, -44), (9, 36), UMBER, opacity=0.6) + box((5, -44), (3, 30), AMBER)
    figure.part("M-11-44h22v29l4 3v4h-30v-4l4-3Z", BRASSWORK, markings=sheen, shadow_depth=2)
    figure.part("M-12-47c1-8 6-11 12-11s11 3 12 11Z", BRASSWORK)
    figure.part(rounded((-15, -48), (30, 5)), BRASSWORK, shadow_depth=1.6)
    figure.part("M-4-57l-6-7h20l-6 7Z", BRASSWORK, shadow_depth=1.6)
    figure.detail(inked(disc((0, -30), 7.4), FLAME, 1.2))
    figure.detail(placed(shape(PAW, palette.RUSSET), at=(0, -30)))
    sparks = ""
    for x, lag in ((-13, 0), (11, 0.35), (-4, 0.7)):
        age = (phase + lag) % 1
        size = 3.2 * math.sin(math.pi * (0.15 + 0.8 * age))
        sparks += shape(star((x * (1 + age * 0.5), -88 - 28 * age), size, size / 3, 4), FLAME)
    fire = glow((0, -77), (26, 28), AMBER, 0.6) + placed(flame(phase), at=(0, -65), scale=1.05)
    return figure.drawing() + fire + sparks


def _lever(angle: float) -> str:
    figure, pivot = Figure(CONTOUR), Joint((0, -16), angle)
    figure.part(rounded((-2, -36), (4, 36)), Tones(palette.STEEL, palette.IRON), pivot)
    figure.part(disc((0, -38), 6), Tones(palette.SCARF, palette.WINE, palette.TAN), pivot)
    figure.part(cog((0, 0), 14, 9), BRASSWORK, pivot, shadow_depth=2)
    figure.part("M-21-1l3-6h8l5-12q5-5 10 0l5 12h8l3 6Z", IRONWORK)
    figure.detail(inked(disc((0, -15), 2.4), AMBER, 1))
    return figure.drawing()


def _bell(phase: float) -> str:
    swing = 26 * math.sin(math.tau * phase)
    trailing = 16 * math.sin(math.pi * phase) * math.cos(math.tau * phase)
    figure, yoke = Figure(CONTOUR), Joint((0, -76), swing)
    for way in (1, -1):
        figure.part("M28-1l5-10v-68h7v68l5 10Z", WOOD, Joint(scale=(way, 1)))
    figure.part("M-46-76l3-9q30-3 43-17 13 14 43 17l3 9Z", WOOD)
    figure.part(cog((0, -88), 6, 8), BRASSWORK, shadow_depth=1.4)
    clapper = Joint((0, -76), swing * 0.7 - trailing)
    figure.part("M-1.5 10h3v31a4.6 4.6 0 1 1-3 0Z", IRONWORK, clapper)
    sheen = shape("M4 8q7 4 7 16l3 12H9L6 22Z", AMBER) + line("M-20 34h40M-14 15h28", UMBER, 1.2)
    body = "M-3 0h6v6q11 1 12 16 0 11 7 16v4h-44v-4q7-5 7-16 1-15 12-16Z"
    paw = placed(shape(PAW, UMBER), at=(-2, 24))
    figure.part(body, BRASSWORK, yoke, markings=sheen + paw, shadow_depth=3)
    return figure.drawing()


def _sign() -> str:
    figure = Figure(CONTOUR)
    figure.part("M-3-1v-43l3-3 3 3V-1Z", WOOD)
    board = Tones(mixed(BRASS, palette.LIVER, 0.3), UMBER, palette.TAN)
    marks = line("M-18-5h7M9 4h9M-18 5h5", UMBER, 0.9) + placed(shape(PAW, FLAME), scale=1.45)
    outline = "M-18-11H18v7l-3 2 3 1v12H-18V3l2-2-2-1Z"
    figure.part(outline, board, Joint((0, -30), -4), markings=marks)
    return figure.drawing()


def _anchor(*, lit: bool) -> str:
    ring = disc((0, 0), 11)
    bracket = Figure(3)
    bracket.part("M-9-31H9L6-22 3-13H-3L-6-22Z", BRASSWORK, shadow_depth=2)
    metal = (
        line(ring, INK, 9)
        + line(ring, MOSS if lit else mixed(MOSS, palette.KELP, 0.5), 5)
        + line(disc((-0.4, -0.8), 11), PATINA if lit else mixed(MOSS, PATINA, 0.35), 2.8)
        + line("M-10-5q3-6 9-7", palette.MOON if lit else PATINA, 1.6)
    )
    if not lit:
        return bracket.drawing() + metal
    arrows = "".join(
        placed(inked("M20-4l6 4-6 4Z", PATINA, 1), turn=angle) for angle in (0, 90, 180)
    )
    return glow((0, 0), (38, 38), PATINA, 0.45) + bracket.drawing() + metal + arrows
