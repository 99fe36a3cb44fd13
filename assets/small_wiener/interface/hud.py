"""The pieces of the display of Art's health and Time. A gauge has a frame for each amount."""

from assets.bakery.curves import ORIGIN, polygon
from assets.bakery.motion import phased
from assets.bakery.recipes import Sprite, within
from assets.bakery.shapes import disc, rounded
from assets.bakery.svg import box, circle, clipped, group, line, placed, shape, text
from assets.small_wiener.ink import Figure, Tones, inked
from assets.small_wiener.interface.fittings import BRASSWORK, gear
from assets.small_wiener.interface.portrait import COAT, head
from game.small_wiener.content.palette import (
    ABYSS,
    AMBER,
    BRASS,
    FLAME,
    FUR,
    INDIGO,
    INK,
    IRON,
    MIST,
    MOON,
    NIGHT,
    SCARF,
    SOOT,
    STEEL,
    TAN,
    WINE,
)

BOUNDS = within(48)

COG_TEETH = 14
COG_FRAMES = 6
WINDOW_RADIUS = 28

LINK = "M0-1C0-6.4 4.4-9 8.6-8C13-7 18-7 22.4-8C26.6-9 31-6.4 31-1C31 5.4 23.5 8 15.5 8S0 5.4 0-1Z"
LINK_LENGTH = 31
LINK_STEPS = 20
LINK_PITCH = 36

CELL_LENGTH = 34
CELL_HEIGHT = 12
CELL_SLANT = 5
CELL_STEPS = 25
SHINE_FRAMES = 6


def recipes() -> list[Sprite]:
    cogs = [_cog(360 / COG_TEETH * index / COG_FRAMES) for index in range(COG_FRAMES)]
    frames_by_name = {
        "cog": cogs,
        "portrait": [_portrait(is_wincing=False), _portrait(is_wincing=True)],
        "rack": [_rack()],
        "rack-end": [_rack_end()],
        "link-socket": [_link_socket()],
        "link": [_link(step / LINK_STEPS) for step in range(LINK_STEPS + 1)],
        "link-trail": [
            _sliced(shape(LINK, FLAME), step / LINK_STEPS) for step in range(LINK_STEPS + 1)
        ],
        "cell-socket": [_cell_socket()],
        "cell": [_cell(step / CELL_STEPS) for step in range(CELL_STEPS + 1)],
        "cell-shine": phased(_cell_shine, SHINE_FRAMES),
        "cell-wanted": [
            line(_slanted(CELL_LENGTH), INK, 6) + line(_slanted(CELL_LENGTH), SCARF, 3)
        ],
        "time": [_time_label(colour) for colour in (STEEL, AMBER, FLAME)],
    }
    return [Sprite(f"hud-{name}", frames, BOUNDS) for name, frames in frames_by_name.items()]


def _cog(turn: float) -> str:
    figure = Figure(contour_width=4)
    figure.part(gear(ORIGIN, 40, COG_TEETH, turn), BRASSWORK, shadow_depth=2.4, rim_depth=1.4)
    return figure.drawing() + circle(ORIGIN, WINDOW_RADIUS, INK)


def _portrait(*, is_wincing: bool) -> str:
    """His nose is too long for the window, and sticks out over the cog."""
    window = disc(ORIGIN, WINDOW_RADIUS)
    ground, halo = (SOOT, WINE) if is_wincing else (INDIGO, MIST)
    chest = Figure(contour_width=2.6)
    chest.part("M-9 8H6L10 30H-12Z", COAT, markings=shape("M1 8H12V30H3Z", TAN))
    bust = chest.drawing() + placed(head(is_wincing=is_wincing), turn=13 if is_wincing else 3)
    art = placed(bust, at=(-9, -4), scale=1.42)
    return (
        inked(window, ground, 1.6)
        + clipped(window, circle((6, -8), 21, halo))
        + clipped(window + rounded((0, -26), (48, 34)), art)
    )


def _rack() -> str:
    """One link's length of the plate that the links lie on, so that it can be any length."""
    layers = ((16, INK), (14, BRASS), (13, ABYSS))
    bands = "".join(box((-3, -half), (LINK_PITCH, 2 * half), colour) for half, colour in layers)
    return bands + box((-3, -13), (LINK_PITCH, 2), NIGHT)


def _rack_end() -> str:
    layers = (
        ("M-3-16H7L18-5 9 16H-3Z", INK),
        ("M-3-14H6.2L15.6-4.6 7.7 14H-3Z", BRASS),
        ("M-3-13H5.8L14.4-4.4 7 13H-3Z", ABYSS),
        ("M-3-13H5.8L7.8-11H-3Z", NIGHT),
    )
    return "".join(shape(*layer) for layer in layers) + circle((6, -2), 2, BRASS)


def _link_socket() -> str:
    return shape(LINK, INK, stroke=IRON, stroke_width=1.2)


def _link(share: float) -> str:
    figure = Figure(contour_width=2)
    gloss = line("M5.5-4Q15.5-1.4 25-4", TAN, 1.7)
    figure.part(LINK, Tones(SCARF, WINE), markings=gloss, shadow_depth=3)
    twist = shape("M-6-4L1 2V-4L-6 2Z", TAN)
    return _sliced(twist + figure.drawing(), share)


def _sliced(link: str, share: float) -> str:
    """Even the thinnest slice is thick enough to see."""
    end = round(2 + (LINK_LENGTH - 2) * share)
    return clipped(rounded((-8, -12), (end + 8, 24)), link) if share else ""


def _slanted(length: float, start: float = 0) -> str:
    top, end = -CELL_HEIGHT / 2, start + length
    return polygon([(start + CELL_SLANT, top), (end + CELL_SLANT, top), (end, -top), (start, -top)])


def _cell_socket() -> str:
    outline = _slanted(CELL_LENGTH)
    return line(outline, INK, 6) + line(outline, BRASS, 2) + shape(outline, SOOT)


def _cell(share: float) -> str:
    """It is dull until it is full, since only a whole quarter can be spent."""
    body, top, bottom = (AMBER, FLAME, FUR) if share == 1 else (BRASS, AMBER, BRASS)
    bands = ((-6, 12, body), (-6, 4 if share == 1 else 2, top), (4, 2, bottom))
    fill = (box((0, y), (44, height), colour) for y, height, colour in bands)
    return clipped(_slanted(CELL_LENGTH * share), *fill) if share else ""


def _cell_shine(progress: float) -> str:
    start = -6 + (CELL_LENGTH + 6) * progress
    gleam = shape(_slanted(9, start) + _slanted(2.5, start - 5), MOON)
    return clipped(_slanted(CELL_LENGTH), gleam)


def _time_label(colour: str) -> str:
    word = text("TIME", (0, 6), "Chakra Petch", 16, colour, font_weight=700, letter_spacing=1)
    return group(word, stroke=INK, stroke_width=4.5, paint_order="stroke")
