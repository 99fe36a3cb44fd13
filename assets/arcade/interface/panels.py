"""The brass-framed panels that menus stand on, and the marquee that names them."""

from assets.arcade.interface.forms import around, enamel, grown, screw
from assets.bakery.curves import Point
from assets.bakery.recipes import Bounds, Recipe, Sprite
from assets.bakery.shapes import star
from assets.bakery.svg import both_ways, box, centred_box, circle, glow, line, placed, shape
from game.arcade.content import layout, palette

CORNER = 22
FOOT_HEIGHT = 52
MARQUEE_SIZE = (320, 60)
BULB_PITCH = 24
ADVICE_CARD = ((-56, 50), (384, 302))


def recipes() -> list[Recipe]:
    advice_corner, advice_size = ADVICE_CARD
    advice_card = box(advice_corner, advice_size, palette.INK, 14, opacity=0.45)
    bullet = shape(star((0, 0), 7.5, 3, 4), palette.PINK, stroke=palette.PINK, stroke_width=1)
    return [
        _panel("panel", layout.PANEL_SIZE, ""),
        _panel("pause-panel", layout.PAUSE_PANEL_SIZE, advice_card),
        Sprite("marquee", [_marquee()], around(MARQUEE_SIZE, 44)),
        Sprite("bullet", [bullet], around((16, 16), 2)),
    ]


def _panel(name: str, size: tuple[int, int], inlay: str) -> Sprite:
    """Its origin is the middle of its top edge."""
    width, height = size
    face, right, bottom = grown(size, -7), width / 2 - 7, height / 2 - 7
    foot = (
        f"M{-right} {bottom - FOOT_HEIGHT + 7}H{right}V{bottom - 15}"
        f"q0 15-15 15H{15 - right}q-15 0-15-15Z"
    )
    corners = [(x, y) for x in (14 - right, right - 14) for y in (14 - bottom, bottom - 22)]
    drawing = placed(
        centred_box(grown(size, 2), palette.INK, CORNER + 2, drop=6, opacity=0.6),
        enamel(size, CORNER, palette.GOLD, palette.BRASS),
        centred_box(grown(size, -5), palette.UMBER, CORNER - 5),
        enamel(face, CORNER - 7, palette.INDIGO, palette.NIGHT),
        shape(foot, palette.INK, opacity=0.7),
        _pinstripes(right - 36, 22 - bottom),
        *(screw(at, 25 + 50 * index) for index, at in enumerate(corners)),
        at=(0, height / 2),
    )
    return Sprite(name, [drawing + inlay], Bounds(-width // 2 - 4, -2, width + 8, height + 12))


def _pinstripes(reach: float, y: float) -> str:
    inner = MARQUEE_SIZE[0] / 2 + 40
    side = line(f"M{inner} {y - 8}H{reach}", palette.PINK, 2.5) + line(
        f"M{inner} {y - 1}H{reach - 40}", palette.CYAN, 2.5
    )
    return both_ways(side)


def _marquee() -> str:
    width, height = MARQUEE_SIZE
    frame = grown(MARQUEE_SIZE, 11)
    across = range(-width // 2 + 16, width // 2, BULB_PITCH)
    bulbs = [(x, y) for x in across for y in (-height / 2 - 5, height / 2 + 5)]
    wing = shape(
        "M164-26L196-14L186 0L196 14L164 26Z", palette.PINK, stroke=palette.INK, stroke_width=3
    )
    return (
        both_ways(wing)
        + centred_box(grown(frame, 2), palette.INK, 24, drop=3)
        + enamel(frame, 22, "#B5482F", palette.UMBER)
        + enamel(MARQUEE_SIZE, 14, palette.CREAM, palette.GOLD)
        + "".join(map(_bulb, bulbs))
    )


def _bulb(at: Point) -> str:
    return glow(at, (8, 8), palette.GOLD, 0.8) + circle(at, 2.8, palette.CREAM)
