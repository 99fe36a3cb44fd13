"""A pressed-tin fort with a cannon on the roof, a drum for a base and a key in its side."""

import math

from assets.bakery.curves import Point
from assets.bakery.shapes import oval, round_arch, rounded, star
from assets.bakery.svg import both_ways, box, circle, clipped, ellipse, line, placed, shape
from assets.launcher.hall.cabinets import Cabinet
from assets.launcher.hall.finishes import Ramp, inked, shadow, solid, wire
from assets.launcher.hall.fittings import coin_slot, push_button
from assets.launcher.hall.tin import toys
from assets.launcher.hall.tin.logo import logo
from assets.launcher.hall.tin.palette import BRASS, CHERRY, COBALT, CREAM, FELT, TIN, VIOLET, WHITE
from game.arcade.catalogue import TOWER_DEFENDER
from game.arcade.content.palette import INK

SCREEN = (
    "M-66-220Q0-225 66-220Q77-219 78-208Q81-168 78-128Q77-117 66-116"
    "Q0-111-66-116Q-77-117-78-128Q-81-168-78-208Q-77-219-66-220Z"
)
SIDE = "M-90 0V-284L-117-272V-12Z"
KEY_FRAMES = 8


def cabinet() -> Cabinet:
    cannon = placed(toys.turret(), at=(0, -303), scale=1.4)
    phases = (math.pi * frame / KEY_FRAMES for frame in range(KEY_FRAMES))
    return Cabinet(
        TOWER_DEFENDER,
        case=_side() + _body() + _drum() + cannon + _battlements() + _keyhole(),
        screen=SCREEN,
        controls=_controls(),
        backlit=_marquee(),
        ornament=[placed(toys.key(phase), at=(100, -170), scale=2.1) for phase in phases],
    )


def _rivets(*centres: Point) -> str:
    return "".join(
        circle(at, 2.2, INK, opacity=0.6) + circle((at[0], at[1] - 0.5), 1.6, WHITE)
        for at in centres
    )


def _side() -> str:
    stripes = "".join(shape(f"M-90 {y}l-30 22v14l30-22Z", CHERRY.base) for y in range(-290, 0, 30))
    porthole = inked(oval((-104, -176), (7, 17)), BRASS.base)
    porthole += inked(oval((-104.5, -176), (4, 12)), COBALT.shaded, 0.6)
    skirting = inked("M-90-13L-117-24V-12L-90 0Z", COBALT.base)
    paint = clipped(SIDE, stripes, porthole, skirting, shadow(SIDE, 0.3))
    return inked(SIDE, CHERRY.shaded, 1.5) + paint


def _body() -> str:
    gloss = box((-91, -224), (2.5, 104), CHERRY.lit, 1)
    gloss += shadow(rounded((-96, -236), (192, 11)), 0.3)
    return (
        solid(rounded((-95, -240), (190, 140), 4), CHERRY, gloss, ink=1.5)
        + placed(line(SCREEN, CHERRY.shaded, 16), at=(0, 2.5))
        + wire(SCREEN, TIN.base, 13, ink=1.3)
        + placed(line(SCREEN, WHITE, 2), at=(0, 10.5), scale=(1.055, 1.068))
        + line(SCREEN, TIN.shaded, 5.5)
        + line(SCREEN, INK, 2.5)
        + both_ways(_rivets(*((90, y) for y in (-218, -194, -146, -122))))
    )


def _keyhole() -> str:
    return solid(rounded((94, -179), (6, 18), 2), BRASS)


def _drum() -> str:
    shell = rounded((-90, -76), (180, 72))
    zigzag = "M-90-12" + "l15-50 15 50" * 6
    paint = shape(zigzag + "Z", CHERRY.base) + wire(zigzag, BRASS.base, 1.6, ink=0.7)
    sheen = box((-72, -76), (7, 72), WHITE, opacity=0.4)
    sheen += both_ways(shadow(rounded((78, -76), (12, 72)), 0.2))
    door = round_arch((0, -10), 44, 58)
    coin_return = inked(rounded((-8, -30), (16, 11), 2), INK)
    coin_return += box((-6.5, -29), (13, 6), TIN.shaded, 1)
    return (
        solid(shell, CREAM, paint, sheen, shadow(rounded((-90, -76), (180, 12))), ink=1.5)
        + solid(door, TIN, ink=1.4)
        + line(round_arch((0, -15), 35, 48.5), TIN.shaded, 1)
        + coin_return
        + coin_slot()
        + solid(rounded((-96, -13), (192, 13), 5), COBALT, depth=4, ink=1.5)
        + _rivets(*((x, -7) for x in range(-84, 85, 21)))
    )


def _controls() -> str:
    baize = inked("M-87-103H87L97-86H-97Z", FELT.base, 0.8)
    baize += line("M-84-100.5H84L92-88.5H-92Z", "#A5C86A", 0.8, stroke_dasharray="3 3")
    trackball = inked(oval((0, -93), (17, 6.5)), TIN.base)
    trackball += solid(
        "M-12-94C-12-112 12-112 12-94Q0-87-12-94Z",
        BRASS,
        ellipse((-4, -102), (3.4, 2), WHITE),
        depth=5,
    )
    buttons = (((-66, -94), CHERRY), ((-42, -94), COBALT), ((42, -94), VIOLET), ((66, -94), CHERRY))
    return (
        solid("M-95-107H95L107-83H-107Z", CREAM, depth=1.5, ink=1.5)
        + baize
        + solid(rounded((-108, -84), (216, 12), 5), COBALT, depth=4, ink=1.5)
        + _rivets(*((x, -78.5) for x in range(-96, 97, 24) if x))
        + trackball
        + "".join(push_button(at, ramp) for at, ramp in buttons)
    )


def _battlements() -> str:
    merlon, crenel = "v-9q0-4 4-4h20q4 0 4 4v9", "h16"
    top = crenel.join([merlon] * 5)
    outline = f"M-102-240V-292{top}V-240q0 10-10 10H-92q-10 0-10-10Z"
    rivets = _rivets(*((x, -298) for x in range(-88, 89, 44)))
    return solid(outline, CHERRY, depth=5, ink=1.5) + rivets


def _marquee() -> str:
    panel = rounded((-95, -288), (190, 52), 7)
    rays = placed(shape(star((0, 0), 200, 14, 14), COBALT.lit, opacity=0.45), at=(0, -256))
    badge = inked(star((85, -272), 6.5, 3), WHITE, 0.7)
    return (
        wire(panel, CREAM.base, 4)
        + solid(panel, Ramp(COBALT.shaded, COBALT.base, COBALT.base), rays, ink=0.6)
        + both_ways(badge)
        + placed(logo(), at=(0, -259))
    )
