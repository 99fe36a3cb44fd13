"""The stuffed torso, limbs and tail, and the key that drives them."""

import math

from assets.bakery.curves import Point, between, edges, heading, polygon, ribbon, smooth
from assets.bakery.shapes import disc, rounded
from assets.bakery.svg import box, circle, ellipse, line, shape
from assets.small_wiener.ink import Figure, Joint, Tones
from assets.small_wiener.knight.skeleton import Limb, on
from assets.small_wiener.materials import (
    DARK_PLATE,
    FELT,
    GILT,
    PLATE,
    SACKCLOTH,
    seam,
)
from game.small_wiener.content import palette

TORSO = (
    "M-14 -41L11 -43C20 -35 21 -22 18 -11C20 -4 17 3 10 4H-11"
    "C-18 3 -19 -4 -16 -12C-20 -22 -20 -33 -14 -41Z"
)
FLANK = "M-22 -44H-8Q-17 -20 -4 -12Q8 -8 22 -15V0H-22Z"
SKIRT = "M-17 -5H17L20 7L13 4.5L9 13L2 6L-4 12L-9 5.5L-21 9Z"
COLLAR = "M-14 -45L14 -46L19 -37L11 -38.5L7 -33.5L1 -37.5L-6 -34L-16 -38Z"
PAULDRON = "M-11 3L-10 -5L-15 -16L-4 -9.5C3 -10 8 -6 8.5 1L-1 7Z"
SABATON = "M-7 -1L-6 -11H4L6 -6.5L16 -1Z"
GAUNTLET = "M-6 -5.5L1 -5.5L5.5 -3L5.5 3L1 5.5L-6 5.5L-4.5 0Z"
KEY_BOW = "M2 0C2 -5 5 -13 -3 -14C-12 -14 -12 -4 -7 0C-12 4 -12 14 -3 14C5 13 2 5 2 0Z"
KEY_ROOT = (-15, -19)
HATCH = (9, -6)
TAIL_WIDTHS = (6, 7, 8, 9, 10, 10.5, 9, 0)


def add_torso(figure: Figure, torso: Joint) -> None:
    rings = ((12, palette.PLUM), (8.8, palette.MOON), (5.8, palette.PLUM), (2.6, palette.MOON))
    target = "".join(
        ellipse((5.5, -22.5), (radius * 0.92, radius), colour) for radius, colour in rings
    )
    belt = box((-22, -8.5), (44, 5.5), palette.SOOT)
    hem = line("M20 7L13 4.5L9 13L2 6L-4 12L-9 5.5L-21 9", palette.STEEL, 2)
    figure.part(SKIRT, Tones(palette.PLUM), torso, markings=hem)
    markings = (
        seam("M-10 -38Q-14 -22 -10 -9") + target + belt + box((-22, -3), (44, 9), palette.PLUM)
    )
    figure.part(
        TORSO,
        Tones(palette.MOONBEAM, rim=palette.MOON),
        torso,
        markings=shape(FLANK, palette.HAZE) + markings,
    )
    figure.part(COLLAR, FELT, torso, shadow_depth=1.2)


def add_hatch(figure: Figure, torso: Joint, *, is_open: bool) -> None:
    hatch = Joint(on(torso, HATCH), torso.turn)
    door = circle(
        (0, 0), 4, palette.INK if is_open else palette.IRON, stroke=palette.INK, stroke_width=0.8
    )
    latch = "" if is_open else line("M-3 0H2", palette.STEEL, 1.4)
    figure.part(disc((0, 0), 6), GILT, hatch, markings=door + latch, shadow_depth=1.4)


def add_key(figure: Figure, torso: Joint, wound_degrees: float) -> None:
    """The key turns about its shaft, so from the side its bow only narrows and widens."""
    bow_at = on(torso, (KEY_ROOT[0] - 14, KEY_ROOT[1]))
    if bow_at[1] > -4:
        return  # The dummy is lying on it.
    figure.part(
        rounded((-14, -2.2), (16, 4.4)),
        GILT,
        Joint(on(torso, KEY_ROOT), torso.turn),
        shadow_depth=1.6,
    )
    width = max(0.22, abs(math.cos(math.radians(wound_degrees))))
    holes = circle((-3.6, -7.5), 2.8, palette.INK) + circle((-3.6, 7.5), 2.8, palette.INK)
    figure.part(
        KEY_BOW, GILT, Joint(bow_at, torso.turn, (0.9, 0.9 * width)), markings=holes, shadow_depth=2
    )


def add_tail(figure: Figure, spine: list[Point]) -> None:
    left, right = edges(spine, [16] * len(spine))
    bands = "".join(
        polygon(
            [
                left[joint],
                right[joint],
                between(right[joint], right[joint + 1], 0.5),
                between(left[joint], left[joint + 1], 0.5),
            ]
        )
        for joint in (2, 4)
    )
    tip = circle(spine[-1], 9, palette.PLUM)
    stitches = line(smooth(spine, closed=False), palette.IRON, 0.9, stroke_dasharray="2 2.6")
    figure.part(
        ribbon(spine, TAIL_WIDTHS), SACKCLOTH, markings=stitches + shape(bands, palette.PLUM) + tip
    )


def add_leg(figure: Figure, leg: Limb, foot: Joint, cloth: Tones) -> None:
    figure.part(ribbon(leg, (13, 11, 8), round_start=True), cloth)
    lames = line("M5 -7L3 0M9.5 -5L8.5 0", palette.INK, 0.9)
    figure.part(SABATON, PLATE, foot, markings=lames, shadow_depth=2)
    knee = Joint(leg.bend, heading(leg.root, leg.end) - 90)
    figure.part("M-3 0L1.5 -5L9 -1L2 5Z", DARK_PLATE, knee, shadow_depth=1.5)


def add_arm(figure: Figure, arm: Limb, cloth: Tones) -> None:
    figure.part(ribbon((arm.root, arm.bend), (10, 9), round_start=True), cloth)
    forearm = Joint(arm.bend, heading(arm.bend, arm.end))
    length = math.dist(arm.bend, arm.end)
    outline = rounded((-4.5, -4.4), (length + 4.5, 8.8), 4)
    figure.part(outline, cloth, forearm, markings=box((length - 9, -5), (9, 10), palette.IRON))


def add_gauntlet(figure: Figure, arm: Limb) -> None:
    fingers = line("M1.5 -1.8H6M1.5 1.8H6", palette.INK, 0.8)
    figure.part(
        GAUNTLET,
        PLATE,
        Joint(arm.end, heading(arm.bend, arm.end)),
        markings=fingers,
        shadow_depth=2,
    )


def add_pauldron(figure: Figure, arm: Limb, torso: Joint) -> None:
    trim = line("M-11 3L-1 7L8.5 1", palette.AMBER, 3.6)
    figure.part(
        PAULDRON,
        Tones(palette.STEEL, rim=palette.MOON),
        Joint(arm.root, torso.turn),
        markings=shape("M-15 -16L-2 -2L-1 8H-14Z", palette.SLATE) + trim,
    )
