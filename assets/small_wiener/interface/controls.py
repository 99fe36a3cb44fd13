"""What menus are made of. A focused control is amber and has a pointer, so its label is ink."""

from assets.bakery.curves import ORIGIN, Point, polygon
from assets.bakery.shapes import cog, disc, rounded
from assets.bakery.svg import both_ways, box, circle, clipped, edged, line, placed, shape
from assets.small_wiener.ink import Figure, Joint, Tones, inked
from assets.small_wiener.interface.fittings import BONE, BRASSWORK, GILT, chamfered, plate
from game.small_wiener.content.palette import (
    ABYSS,
    AMBER,
    BRASS,
    DUSK,
    FLAME,
    FUR,
    INDIGO,
    INK,
    IRON,
    KELP,
    MOON,
    MOSS,
    NIGHT,
    PATINA,
    SCARF,
    SLATE,
    SOOT,
    STEEL,
    UMBER,
)

PAUSE_BARS = rounded((-6, -6), (4, 12), 1) + rounded((2, -6), (4, 12), 1)
MENU_BARS = "".join(rounded((-7, top), (14, 2)) for top in (-6, -1, 4))


def _bevelled(size: Point, chamfer: float, edge: str, face: Tones) -> str:
    left, half = -size[0] / 2, size[1] / 2
    bevels = box((left, -half), (size[0], 5), face.rim) + box(
        (left, half - 6), (size[0], 6), face.shadow
    )
    return plate(size, chamfer, edge, face.base) + clipped(chamfered(size, chamfer, 3), bevels)


def _lit(size: Point, chamfer: float) -> list[str]:
    """The focused look, and the pressed one."""
    return [
        _bevelled(size, chamfer, FLAME, Tones(AMBER, FUR, FLAME)),
        _bevelled(size, chamfer, MOON, Tones(FLAME, FLAME, AMBER)),
    ]


def _pointer(x: float, scale: float = 1) -> str:
    dart = inked("M-7-9L8 0-7 9-3.5 0Z", MOON, 2) + shape("M-3.5 0H8L-7 9Z", STEEL)
    return placed(dart, at=(x, 0), scale=scale)


def button(size: Point) -> list[str]:
    def studs(colour: str) -> str:
        return "".join(
            placed(shape("M0-3.5L3.5 0 0 3.5-3.5 0Z", colour), at=(way * (size[0] / 2 - 14), 0))
            for way in (-1, 1)
        )

    def pointers(inset: float) -> str:
        pointer = _pointer(inset - size[0] / 2, 1.1)
        return both_ways(pointer)

    focused, pressed = _lit(size, 12)
    idle = _bevelled(size, 12, BRASS, Tones(NIGHT, ABYSS, DUSK))
    return [idle + studs(BRASS), focused + pointers(2), pressed + pointers(6)]


def row(size: Point) -> list[str]:
    focused, pressed = _lit(size, 8)
    left = -size[0] / 2
    idle = shape(chamfered(size, 8, 2), DUSK) + shape(chamfered(size, 8, 3), NIGHT)
    return [idle, focused + _pointer(left + 1, 0.9), pressed + _pointer(left + 4, 0.9)]


def tab(size: Point) -> list[str]:
    """The fourth look is for the open tab while the focus is elsewhere."""
    foot = size[1] / 2 - 3

    def notch(colour: str) -> str:
        point = polygon([(-8, foot), (0, foot + 8), (8, foot)])
        below = rounded((-16, foot + 1), (32, 16))
        return clipped(below, line(point, INK, 4)) + shape(point, colour)

    focused, pressed = _lit(size, 10)
    chosen = _bevelled(size, 10, AMBER, Tones(DUSK, AMBER, INDIGO))
    idle = plate(size, 10, IRON, ABYSS)
    return [idle, focused + notch(FLAME), pressed + notch(MOON), chosen + notch(AMBER)]


def switch(*, is_on: bool) -> str:
    edge, slot = (PATINA, MOSS) if is_on else (SLATE, SOOT)
    mark = (
        line("M-14 0L-11 3-6-3", MOON, 2)
        if is_on
        else circle((10, 0), 3, "none", stroke=SLATE, stroke_width=1.6)
    )
    knob = plate((22, 22), 6, *((MOON, PATINA) if is_on else (STEEL, SLATE)))
    rivet = circle(ORIGIN, 2, slot)
    return plate((44, 22), 6, edge, slot) + mark + placed(knob, rivet, at=(11 if is_on else -11, 0))


def arrows() -> list[str]:
    return [shape("M-5-7H-1L6 0-1 7H-5L1 0Z", colour) for colour in (AMBER, INK)]


def ticks() -> list[str]:
    check = inked("M-8 0L-5-3-2 .5 7-10 10-7-2 7Z", PATINA)
    return [plate((20, 20), 5, IRON, ABYSS), plate((20, 20), 5, MOSS, KELP) + check]


def medals() -> list[str]:
    bone = Joint(turn=-35, scale=0.78)
    empty = (
        circle(ORIGIN, 11, INK)
        + circle(ORIGIN, 9.5, ABYSS, stroke=IRON)
        + bone.holding(shape(BONE, IRON))
    )
    won = Figure(contour_width=2.6)
    for way in (1, -1):
        won.part("M0 3L6 1 11 11 7 10.5 5 13.5Z", Tones(SCARF), Joint(scale=(way, 1)))
    won.part(disc(ORIGIN, 10.5), GILT, shadow_depth=1.6)
    won.detail(bone.holding(edged(BONE, MOON, UMBER, 1.2)))
    return [empty, won.drawing()]


def icon(glyph: str) -> list[str]:
    def look(tones: Tones, turn: float, face: str, colour: str) -> str:
        rim = Figure(contour_width=3)
        rim.part(cog(ORIGIN, 17.5, 12, turn), tones, shadow_depth=1.4, rim_depth=1)
        return rim.drawing() + circle(ORIGIN, 11.6, face, stroke=INK) + shape(glyph, colour)

    return [look(BRASSWORK, -8.4, ABYSS, FLAME), look(GILT, 6.6, AMBER, INK)]
