"""What the menus say without words: packed, waiting, locked, not yet met."""

from assets.bakery.recipes import Bounds, Recipe, Sprite
from assets.bakery.shapes import disc, rounded
from assets.bakery.svg import circle, glow, line, placed, shape
from assets.tower_defender import enamel
from assets.tower_defender.enamel import domed, flat, inked, unlined, wire
from assets.tower_defender.interface.winnings import wind_key
from game.tower_defender.content import palette

BOUNDS = Bounds(-26, -26, 52, 52)
UNKNOWN_BOUNDS = Bounds(-50, -50, 100, 104)


def recipes() -> list[Recipe]:
    signs = {
        "rewind": shape("M0-7V6L-9-0.5ZM8-7V6L-1-0.5Z", palette.WHITE),
        "tick": _tick(),
        "bookmark": _bookmark(),
        "warning": _warning(),
        "padlock-large": _large_padlock(),
    }
    return [
        *(Sprite(name, [drawing], BOUNDS) for name, drawing in signs.items()),
        Sprite("unknown", [placed(_question_mark(), scale=0.94)], UNKNOWN_BOUNDS),
    ]


def _tick() -> str:
    face = inked(flat(disc((0, 0), 8.9), enamel.WHITE), contour=2.2)
    stroke = "M-4.4 0.4-1.2 3.6 4.6-3.4"
    return face + line(stroke, palette.PINE, 5) + line(stroke, palette.TEAL, 3.2)


def _bookmark() -> str:
    ribbon = shape("M-10-14H10V14L0 7-10 14Z", palette.CHERRY)
    fold = unlined(shape("M-9.6-13.6H9.6V-10.5H-9.6Z", palette.WINE))
    hem = line("M-6.5-8V7.5L0 3 6.5 7.5V-8", palette.BLUSH, 1, stroke_dasharray="2 2.4")
    return inked(ribbon, fold, contour=2) + hem


def _warning() -> str:
    plate = flat("M-1.7-7.6Q0-10.2 1.7-7.6L8.8 5.4Q10 8 7 8H-7Q-10 8-8.8 5.4Z", enamel.ORANGE)
    mark = line("M0-3.4V1.2", palette.INK, 2.4) + circle((0, 4.9), 1.4, palette.INK)
    return inked(plate, contour=2.2) + mark


def _large_padlock() -> str:
    bow = "M-9.5-2V-9.5A9.5 9.5 0 0 1 9.5-9.5V-2"
    shackle = (
        line(bow, palette.INK, 8.4)
        + line(bow, palette.STEEL, 5.2)
        + placed(line(bow, palette.TIN, 3), at=(-0.7, -0.6))
        + line("M-9.6-13A10 10 0 0 1-3-19.4", palette.WHITE, 1.4)
    )
    body = inked(
        shape(rounded((-16, -4), (32, 25), 6), palette.OCHRE),
        unlined(flat(rounded((-15.5, -3.5), (31, 20.5), 5.5), enamel.BRASS)),
        contour=3,
    )
    rivets = (circle((x, y), 1.2, palette.OCHRE) for x in (-11.5, 11.5) for y in (1.5, 12.5))
    keyhole = shape(disc((0, 4.5), 3.4), palette.INK) + shape(
        "M-1.2 5-2.4 13H2.4L1.2 5Z", palette.INK
    )
    return shackle + body + "".join(rivets) + keyhole + line("M-9-1.4H4", palette.WHITE, 1.2)


def _question_mark() -> str:
    hook = "M-17-20C-17-41 18-42 18-21 18-8 0-9 0 5"
    pressing = (
        line(hook, palette.INK, 20)
        + line(hook, palette.NIGHT, 16.4)
        + placed(line(hook, palette.SLATE, 12.6), at=(-1.2, -1.4))
        + placed(line(hook, palette.STEEL, 5, opacity=0.55), at=(-3.4, -3.4))
        + line("M-20.5-28Q-17-36-8-39.4", palette.WHITE, 2.2)
    )
    seam = ((-17.5, -20.5), (-9, -33), (7, -34), (17, -21), (8.5, -9), (-0.5, 4))
    rivets = (circle(at, 1.5, palette.TIN, stroke=palette.NIGHT, stroke_width=0.7) for at in seam)
    feet = (
        placed(flat("M1 3V-3Q7-7 12-3 16 0 14.5 3Z", enamel.STEEL), at=(0, 40), scale=(side, 1))
        for side in (-1, 1)
    )
    eyes = (
        circle((x, 27), 3.2, palette.WHITE) + circle((x + 0.5, 26), 1.6, palette.INK)
        for x in (-3.8, 3.8)
    )
    return (
        glow((3, 43), (30, 7), palette.INK, 0.55)
        + placed(wind_key(), at=(34.5, -19), turn=90, scale=1.15)
        + wire("M0 12-4 14.5 4 16.5 0 19", palette.TIN, 1.2)
        + pressing
        + "".join(rivets)
        + inked(*feet, domed(disc((0, 28.5), 11), enamel.SLATE))
        + "".join(eyes)
    )
