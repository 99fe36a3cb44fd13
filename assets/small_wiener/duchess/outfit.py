"""Dresses a pose of the Duchess, from back to front."""

from assets.bakery.curves import Point, chain, edges, pair, ribbon
from assets.bakery.shapes import disc
from assets.bakery.svg import circle, line, shape
from assets.small_wiener.duchess.head import NOSE, add_head
from assets.small_wiener.duchess.marks import blur_of_legs, snore
from assets.small_wiener.duchess.materials import (
    FUR,
    LACE,
    SATIN,
    SHADED_FUR,
    SHADED_VELVET,
    VELVET,
    around,
    tufted,
)
from assets.small_wiener.duchess.pose import Pose
from assets.small_wiener.ink import Figure, Joint, Tones
from assets.small_wiener.knight.skeleton import on
from assets.small_wiener.puppetry import Hand, Place, bent, on_the_floor
from game.small_wiener.content import palette

ARM_BONE = 19
GOWN = "M-20 -38Q2 -46 22 -38C44 -24 48 6 37 24L40 30Q0 41 -50 31L-42 20C-47 0 -42 -24 -20 -38Z"
GOWN_ON_ALL_FOURS = (
    "M-18 -38Q2 -46 20 -38C36 -22 36 10 26 28C12 48 -26 48 -36 22C-44 0 -36 -24 -18 -38Z"
)
BIB = "M-6 -40Q-2 -12 14 3Q28 -12 26 -40Z"
HEM = "M-52 21Q0 34 44 21V50H-52Z"
TASSEL = "M14 5Q10 12 11 17M14 5Q20 10 22 14"
SLIPPER = "M-10 0Q-12 -9 -4 -10Q10 -11 17 -4L22 -8Q22 0 14 0Z"
TAIL_LINK = 12.5
TAIL_WIDTHS = (10, 17, 23, 27, 27, 21, 7)
PLEATS = 16


def dressed(pose: Pose) -> str:
    figure = Figure(contour_width=4.4)
    body = pose.body.joint((pose.stretch**-0.6, pose.stretch))
    if not pose.is_curled_up:
        _add_tail(figure, on(body, (-12, 32) if pose.is_on_all_fours else (-32, 16)), pose)
    _add_sleeve(figure, on(body, (22, -24)), pose.far_hand, SHADED_VELVET)
    if pose.scramble:
        figure.detail(blur_of_legs(pose.scramble))
    _add_leg(figure, on(body, (14, 20)), pose.far_foot, SHADED_FUR)
    _add_leg(figure, on(body, (-14, 20)), pose.near_foot, FUR)
    if pose.is_on_all_fours:
        _add_gown_from_the_side(figure, body)
    else:
        _add_gown(figure, body)
    near_shoulder = (10, -8) if pose.is_on_all_fours else (-20, -22)
    _add_sleeve(figure, on(body, near_shoulder), pose.near_hand, VELVET)
    _add_ruff(figure, Joint(on(pose.head.joint(), (-2, 17)), (body.turn + pose.head.turn) / 2))
    add_head(figure, pose)
    pose.far_hand.add_to(figure)
    pose.near_hand.add_to(figure)
    if pose.is_curled_up:
        _add_tail(figure, on(body, (2, 44)), pose)
        figure.detail(snore(on(pose.head.joint(), (NOSE[0] + 2, NOSE[1] + 5))))
    return on_the_floor(figure.drawing())


def _add_tail(figure: Figure, root: Point, pose: Pose) -> None:
    angles = [180 + pose.tail + pose.curl * link for link in range(len(TAIL_WIDTHS) - 1)]
    one_side, other_side = edges(
        chain(root, angles, TAIL_LINK), [width * pose.bristle**0.5 for width in TAIL_WIDTHS]
    )
    figure.part(tufted([*other_side, *reversed(one_side)], 4 * pose.bristle), FUR, shadow_depth=6)


def _add_leg(figure: Figure, hip: Point, foot: Place, tones: Tones) -> None:
    sole = foot.joint()
    figure.part(ribbon([hip, on(sole, (-1, -6))], (26, 13)), tones)
    figure.part(SLIPPER, SATIN, sole)
    figure.part(disc((8, -9), 4), Tones(tones.base), sole)


def _add_gown(figure: Figure, body: Joint) -> None:
    lapel = VELVET.rim
    markings = (
        shape("M-50 -30Q-30 -20 -31 4Q-28 20 44 14V40H-50Z", VELVET.shadow)
        + line("M14 4Q20 18 18 30", VELVET.shadow, 2)
        + _ermine()
        + line(BIB, palette.INK, 14)
        + line(BIB, lapel, 12)
        + shape(BIB, FUR.base, stroke=palette.INK, stroke_width=1.2)
    )
    figure.part(GOWN, VELVET._replace(shadow=""), body, markings=markings, rim_depth=1.5)
    cord = "M-42 -2Q0 12 42 -1" + TASSEL
    knots = "".join(
        circle(at, 3.2, palette.AMBER, stroke=palette.INK, stroke_width=1)
        for at in ((14, 5), (11, 19), (23, 16))
    )
    figure.detail(body.holding(line(cord, palette.INK, 4.6), line(cord, palette.AMBER, 2.6), knots))


def _add_gown_from_the_side(figure: Figure, body: Joint) -> None:
    sash = line("M-44 -2Q0 10 40 -2", palette.INK, 4.6) + line(
        "M-44 -2Q0 10 40 -2", palette.AMBER, 2.6
    )
    figure.part(
        GOWN_ON_ALL_FOURS, VELVET, body, markings=sash + _ermine(), shadow_depth=5, rim_depth=1.5
    )


def _ermine() -> str:
    spots = "".join(f"M{x} {y}l1.6 4h-3.2Z" for x, y in ((-36, 27), (-18, 29), (0, 30), (26, 27)))
    return shape(HEM, SHADED_FUR.base, stroke=palette.INK, stroke_width=1.2) + shape(
        spots, palette.INK
    )


def _add_ruff(figure: Figure, neck: Joint) -> None:
    rim = around((0, 0), (42, 19), PLEATS)
    frill = "M" + pair(rim[-1]) + "".join(f"A7 7 0 0 1 {pair(point)}" for point in rim) + "Z"
    pleats = line("".join(f"M0 -4L{pair(point)}" for point in rim), LACE.shadow, 1.4)
    figure.part(frill, LACE, neck, markings=pleats, shadow_depth=2)


def _add_sleeve(figure: Figure, shoulder: Point, hand: Hand, tones: Tones) -> None:
    arm = bent(shoulder, (hand.x, hand.y), ARM_BONE, hand.elbow)
    cuff = circle(arm[-1], 14, VELVET.rim, stroke=palette.AMBER, stroke_width=1.6)
    figure.part(ribbon(arm, (19, 19, 23), round_start=True), tones, markings=cuff, edge_width=2.2)
