"""What the menus say without words: packed, waiting, locked."""

from assets.bakery.recipes import Recipe, Sprite, within
from assets.bakery.shapes import disc, rounded
from assets.bakery.svg import circle, line, placed, shape
from assets.tower_defender import enamel
from assets.tower_defender.enamel import flat, inked, unlined
from game.tower_defender.content import palette

BOUNDS = within(26)


def recipes() -> list[Recipe]:
    signs = {
        "rewind": shape("M0-7V6L-9-0.5ZM8-7V6L-1-0.5Z", palette.WHITE),
        "tick": _tick(),
        "bookmark": _bookmark(),
        "warning": _warning(),
        "padlock-large": _large_padlock(),
    }
    return [Sprite(name, [drawing], BOUNDS) for name, drawing in signs.items()]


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
