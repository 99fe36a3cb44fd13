"""The house's own cabinet, for any game that has drawn none. The game letters its marquee."""

from assets.bakery.recipes import Sprite
from assets.bakery.shapes import rounded, star
from assets.bakery.svg import both_ways, box, circle, line, placed
from assets.launcher.hall.cabinets import Cabinet
from assets.launcher.hall.finishes import Ramp, inked, shadow, solid
from assets.launcher.hall.fittings import GILT, coin_slot, joystick, push_button
from game.arcade.content.hall import MARQUEE_SIZE, MARQUEE_Y
from game.arcade.content.palette import CREAM, CYAN, GOLD, HEATHER, INDIGO, INK, LILAC, NIGHT, PINK

LACQUER = Ramp(PINK, "#C8327A", "#862A62")
CHROME = Ramp(CREAM, LILAC, HEATHER)
TURQUOISE = Ramp(CREAM, CYAN, "#2A93A8")

SCREEN = rounded((-78, -222), (156, 108), 8)
STAR_HUB = (0, -307)


def recipes() -> list[Sprite]:
    """Its edges are mostly level or upright, which keeps it to a fraction of the others' bytes."""
    return Cabinet(
        None,
        case=_crest() + _body() + _coin_door(),
        screen=SCREEN,
        controls=_controls(),
        backlit=_marquee(),
        ornament=[solid(star(STAR_HUB, 13, 6), GILT, depth=2)],
    ).recipes()


def _crest() -> str:
    steps = ((22, -324), (44, -312), (70, -302))
    return "".join(solid(rounded((-half, top), (2 * half, 34)), LACQUER) for half, top in steps)


def _body() -> str:
    stripes = both_ways(*(box((x, -76), (6, 76), tint) for x, tint in ((46, GOLD), (58, CYAN))))
    return (
        solid(rounded((-94, -240), (188, 240)), LACQUER, stripes)
        + inked(rounded((-86, -232), (172, 128)), NIGHT)
        + line(SCREEN, LILAC, 5)
        + both_ways(solid(rounded((92, -232), (8, 224)), CHROME))
        + solid(rounded((-102, -10), (204, 10)), CHROME)
    )


def _coin_door() -> str:
    coin_return = box((-9, -30), (18, 9), INK)
    return inked(rounded((-24, -68), (48, 54)), INDIGO) + coin_return + coin_slot()


def _controls() -> str:
    return (
        shadow(rounded((-92, -74), (184, 6)))
        + inked("M-94-107H94L107-83H-107Z", INDIGO)
        + solid(rounded((-107, -83), (214, 9)), CHROME)
        + joystick((-48, -94), TURQUOISE)
        + push_button((26, -94), GILT)
        + push_button((54, -94), LACQUER)
    )


def _marquee() -> str:
    width, height = MARQUEE_SIZE
    left, top = -width // 2, -height // 2
    frame = solid(rounded((left - 14, top - 6), (width + 28, height + 12)), GILT)
    bulbs = both_ways(*(circle((left - 7, y), 3, CREAM) for y in (-18, -6, 6, 18)))
    return placed(frame, bulbs, inked(rounded((left, top), MARQUEE_SIZE), CREAM), at=(0, MARQUEE_Y))
