"""The top of the tower: the Great Clock tied up in wool, and then let go."""

from dataclasses import replace

from assets.bakery.curves import Point
from assets.bakery.shapes import disc
from assets.bakery.svg import both_ways, box, line, placed, shape, text
from assets.small_wiener.castle.clockwork import wheel
from assets.small_wiener.castle.furnishings import PAW
from assets.small_wiener.castle.theme import IRONWORK, mixed, rimmed
from assets.small_wiener.duchess.outfit import dressed
from assets.small_wiener.duchess.pose import Eyes
from assets.small_wiener.duchess.stances import ASLEEP, YOWLING
from assets.small_wiener.hero.moves.stances import IDLE
from assets.small_wiener.ink import Figure, Joint, Tones, inked
from assets.small_wiener.interface.fittings import GILT
from assets.small_wiener.story.clock import clock
from assets.small_wiener.story.stage import art, halo, shadow, sunburst
from assets.small_wiener.treasure.display import RED
from game.small_wiener.content import palette
from game.small_wiener.content.palette import ABYSS, AMBER, FLAME, INK, MOON, NIGHT, SCARF, WINE

BOARDS = 246
WHEELS = (
    ((24, 50), 84, 16, 6),
    ((372, 4), 70, 14, 5),
    ((478, 62), 56, 11, 5),
    ((604, 130), 92, 18, 6),
)
"""Each one's hub, radius, teeth and spokes."""
CUSHION = "M-84-28Q-70-22-56-27Q0-36 56-27Q70-22 84-28Q78-16 82-6C50 8-50 8-82-6Q-78-16-84-28Z"
BELL = "M-8-4C-30 0-24 38-42 52V60H42V52C24 38 30 0 8-4V-14H-8Z"
TUESDAYS = (
    ((196, 40), -24, 1.0),
    ((196, 150), 18, 0.7),
    ((446, 30), 20, 0.85),
    ((440, 196), -16, 0.75),
    ((40, 122), 14, 0.7),
    ((608, 196), 28, 0.8),
    ((610, 34), -18, 0.7),
)
"""Each leaf of the calendar: where, its turn and its size."""


def nap() -> str:
    dial = (190, 126)
    rings = ((330, NIGHT), (220, palette.DUSK), (150, palette.INDIGO))
    wool = "M182 84L56 214M182 88L62 216M184 78C250 96 270 150 290 206S300 262 326 256"
    wool += "M176 76l14 2m-14 4l15 2m-14 4l14 2"
    return (
        halo(dial, ABYSS, rings)
        + _works(mixed(palette.DUSK, palette.INDIGO, 0.3), palette.MIST)
        + _boards(palette.STONE, palette.SLATE)
        + placed(_trestle(palette.SOOT, palette.SLATE), at=dial)
        + placed(clock(-1, 6), at=dial, scale=1.12)
        + line(wool, INK, 5.6)
        + line(wool, SCARF, 2.8)
        + shadow((58, 266), 36)
        + placed(_weight(), at=(58, 266))
        + shadow((330, 266), 22)
        + _ball_of_wool((330, 248))
        + shadow((492, 264), 142)
        + placed(_cushion(), placed(dressed(ASLEEP), at=(2, -18)), at=(490, 264), scale=1.55)
        + "".join(
            _snore((x, y), size) for x, y, size in ((566, 96, 1), (584, 66, 1.4), (606, 30, 2))
        )
    )


def striking() -> str:
    dial = (320, 126)
    rings = ((290, "#C9582F"), (205, palette.FUR), (145, AMBER))
    startled = replace(YOWLING, eyes=Eyes.DAZED, bristle=2.4)
    unmoved = IDLE.head(-8).blown(188).tail(200)
    snapped = "M314 78l12 2m-12 4l12 2M313 80q-12 12-22 2t-20 4M327 84q12-14 22-4t20-8"
    return (
        halo(dial, "#8E3A30", rings)
        + sunburst(dial, 18, FLAME, 0.2)
        + placed(_bell(), at=(100, 8), turn=22, scale=1.05)
        + _boards(palette.UMBER, palette.BRASS)
        + placed(_trestle(palette.LIVER, palette.BRASS), at=dial)
        + placed(clock(0, 6), at=dial, scale=1.1)
        + line(snapped, INK, 5.6)
        + line(snapped, SCARF, 2.8)
        + "".join(_tuesday(*leaf) for leaf in TUESDAYS)
        + shadow((524, 264), 90)
        + placed(_cushion(), at=(524, 262), scale=0.95)
        + line("M500 226l4-16M524 230l4-20M548 228l3-12", FLAME, 3)
        + placed(dressed(startled), at=(518, 192), turn=8, scale=1.0)
        + shadow((112, 264), 44)
        + placed(art(unmoved), at=(112, 262), scale=1.75)
    )


def _works(fill: str, rim: str) -> str:
    return "".join(rimmed(wheel(*sizes, turn=8), fill, rim) for sizes in WHEELS)


def _boards(wood: str, lip: str) -> str:
    joints = "".join(f"M{x} {BOARDS + 4}l{(x - 320) / 8} 30" for x in range(20, 640, 60))
    return (
        box((0, BOARDS - 2), (640, 40), INK)
        + box((0, BOARDS), (640, 40), wood)
        + box((0, BOARDS), (640, 3), lip)
        + line(joints, mixed(wood, INK, 0.45), 2)
    )


def _trestle(iron: str, rim: str) -> str:
    """Drawn from the middle of the dial that it holds up."""
    return both_ways(
        inked("M30 60L62 116H54v10H98V116H88L60 50Z", iron, 2) + line("M58 118H94", rim, 2)
    )


def _weight() -> str:
    figure = Figure(6)
    figure.detail(line(disc((0, -44), 8), INK, 9) + line(disc((0, -44), 8), palette.STEEL, 4))
    paw = placed(shape(PAW, palette.MOONBEAM), at=(0, -19), scale=2)
    figure.part("M-19-36H19L28 0H-28Z", IRONWORK, markings=paw, shadow_depth=4, rim_depth=2)
    return figure.drawing()


def _cushion() -> str:
    figure = Figure(4.4)
    piping = line("M-80-20Q0 2 80-20", AMBER, 1.8)
    figure.part(CUSHION, Tones(WINE, palette.UMBER, SCARF), markings=piping, shadow_depth=4)
    for way in (1, -1):
        figure.part("M83-29l4 1 4 15h-9Z", GILT, Joint(scale=(way, 1)), shadow_depth=1.4)
    return figure.drawing()


def _ball_of_wool(at: Point) -> str:
    figure = Figure(6)
    turns = line(
        "M-16-6Q0-12 8-16M-16 2Q4-4 15-10M-4-2Q2 8 2 17M4-5Q11 4 10 14M-12 2l4 13", WINE, 1.6
    )
    figure.part(disc((0, 0), 17), RED, Joint(at), markings=turns, shadow_depth=4)
    return figure.drawing()


def _snore(at: Point, size: float) -> str:
    letter = "M-5-5H5L-5 5H5"
    return placed(line(letter, INK, 5), line(letter, MOON, 2.2), at=at, turn=12, scale=size)


def _bell() -> str:
    figure = Figure(6)
    figure.part(disc((-20, 64), 9), Tones(palette.IRON, palette.SOOT, palette.STEEL))
    bands = line("M-42 50H42M-24 14H24", palette.BRASS, 2.4) + line("M-14 20l-4 20", FLAME, 4)
    figure.part(BELL, GILT, markings=bands, shadow_depth=5)
    return both_ways(line("M48 20q10 14 10 32M60 12q12 18 12 42", FLAME, 3)) + figure.drawing()


def _tuesday(at: Point, turn: float, size: float) -> str:
    leaf = inked("M-19-19H19Q17 4 22 16Q2 23-17 19Q-21 0-19-19Z", MOON, 2.2)
    day = text("TUE", (0.5, 10), "Chakra Petch", 17, INK, text_anchor="middle", font_weight=700)
    return placed(leaf, shape("M-19-19H19l-.6 10H-19.6Z", SCARF), day, at=at, turn=turn, scale=size)
