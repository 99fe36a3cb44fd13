"""The Vacuum's body: an enamel drum with an eye, a bumper in front and a dust bag behind."""

import math

from assets.bakery.curves import open_path
from assets.bakery.shapes import cog, disc, spokes
from assets.bakery.svg import circle, ellipse, line, placed, shape
from assets.small_wiener.ink import Figure, Joint, Tones, inked
from assets.small_wiener.knight.skeleton import on
from assets.small_wiener.materials import DARK_PLATE, PLATE, SACKCLOTH
from assets.small_wiener.vacuum.pose import Eye, Pose
from game.small_wiener.content import palette

ENAMEL = Tones("#2C6F7C", palette.KELP, "#74C4C0")
OLD_BRASS = Tones(palette.BRASS, palette.UMBER, palette.FLAME)
TYRE = Tones(palette.STONE)

DRUM = "M-24 -14L-27 -74Q-26 -94 -2 -96C28 -98 48 -86 48 -56L45 -14Z"
HOOP = "M-30 -84H-16V-10H-30Z"
BAG = "M2 -17C-6 -22 -10 -38 -26 -36C-46 -33 -50 -8 -47 8C-45 30 -22 34 -11 25C-6 21 -3 16 2 14Z"
BAG_KNOT = "M-36 -28L-47 -43L-39 -41L-36 -48L-29 -33Z"
BUMPER = "M-16 -46L-3 -44L8 -52L20 -66L22 -44C27 -28 24 -14 30 4L2 4C-12 -4 -18 -24 -16 -46Z"
BUMPER_FACE = "M-8 -37L0 -36L15 -46C18 -30 16 -16 20 -3H4C-5 -10 -8 -22 -8 -37Z"
BUMPER_RIVETS = ((-11, -40), (-11, -26), (-6, -11), (19, -48), (20, -30), (21, -15), (12, 0))
BUMPER_SPIKE = "M8 -32L38 -24L8 -17Q3 -24 8 -32Z"
BUMPER_TIPS = ((30, 4), (38, -24))
"""It comes to rest on these."""
KEY = "M-3 0V-14C-8 -5 -20 -8 -20 -18S-7 -30 0 -21C7 -30 20 -28 20 -18S8 -5 3 -14V0Z"
BROW = "M-21 -8L-23 -22L-10 -17L21 -9L19 -1L-8 -8Z"
WHEEL_SPOKES = 5
BROW_TILT = {Eye.GLARING: 13, Eye.BLAZING: 20, Eye.SPENT: -14, Eye.DAZED: -34, Eye.OUT: -30}
BROW_LIFT = {Eye.GLARING: 0, Eye.BLAZING: 3, Eye.SPENT: -2, Eye.DAZED: 8, Eye.OUT: 6}


def add_canister(figure: Figure, pose: Pose) -> None:
    def joint(x: float, y: float, turn: float = 0) -> Joint:
        return Joint(on(pose.body, (x, y)), pose.body.turn + turn)

    key_width = max(0.25, abs(math.cos(math.pi * pose.roll)))
    holes = circle((-11, -18), 3.6, palette.INK) + circle((11, -18), 3.6, palette.INK)
    figure.part(KEY, OLD_BRASS, joint(-18, -88, -30)._replace(scale=(key_width, 1)), markings=holes)
    _add_bag(figure, joint(-24, -52, 50 * min(0, pose.bag[1] - 1))._replace(scale=pose.bag))
    figure.part(disc((0, 0), 9), DARK_PLATE, joint(30, -9))
    figure.part(DRUM, ENAMEL, pose.body, markings=_works(), shadow_depth=5, rim_depth=2)
    _add_wheel(figure, joint(-10, -21, pose.roll * 360 / WHEEL_SPOKES))
    _add_eye(figure, joint(24, -71), pose.eye)
    if pose.bumper_out > 0:
        coils = [(34 + pose.bumper_out * step / 6, -30 + 11 * (-1) ** step) for step in range(7)]
        spring = open_path(coils)
        figure.detail(
            pose.body.holding(line(spring, palette.INK, 7), line(spring, palette.STEEL, 3))
        )
    _add_bumper(figure, joint(34 + pose.bumper_out + pose.bumper_droop / 4, -8, pose.bumper_droop))


def _works() -> str:
    """The hatch at the front shows only while the bumper is down."""
    hoop = shape(HOOP, palette.BRASS, stroke=palette.INK, stroke_width=1.5)
    gills = line("M-9 -70h8M-9 -62h10M-9 -54h13", palette.INK, 3)
    hatch = shape("M24 -46H50V-14H24Z", palette.INK) + shape(cog((37, -31), 11, 7), palette.BRASS)
    return hoop + gills + hatch + circle((37, -31), 3, palette.INK)


def _add_bag(figure: Figure, joint: Joint) -> None:
    patch = inked("M-39 -6L-24 -9L-21 7L-36 10Z", palette.FLAME, 1)
    darn = line("M-34 -3L-26 4M-27 -4L-33 5", palette.UMBER, 1.6)
    gathers = line("M0 -9Q-10 -12 -17 -22M0 -1H-14M0 7Q-9 9 -15 17", palette.MIST, 1.6)
    figure.part(BAG_KNOT, SACKCLOTH, joint)
    figure.part(BAG, SACKCLOTH, joint, markings=gathers + patch + darn, shadow_depth=6, rim_depth=2)


def _add_wheel(figure: Figure, joint: Joint) -> None:
    angles = range(0, 360, 360 // WHEEL_SPOKES)
    hub = (
        circle((0, 0), 13, palette.INK, stroke=palette.STEEL, stroke_width=3)
        + line(spokes((0, 0), 0, 12, angles), palette.STEEL, 3)
        + circle((0, 0), 4.5, palette.BRASS)
    )
    figure.part(disc((0, 0), 20), TYRE, joint, markings=hub)


def _add_eye(figure: Figure, joint: Joint, eye: Eye) -> None:
    figure.part(disc((0, 0), 16), Tones(palette.STEEL), joint)
    figure.detail(joint.holding(_lens(eye)))
    brow = Joint(on(joint, (0, -BROW_LIFT[eye])), joint.turn + BROW_TILT[eye])
    figure.part(BROW, DARK_PLATE, brow)


def _lens(eye: Eye) -> str:
    def glass(colour: str) -> str:
        return circle((0, 0), 13, colour, stroke=palette.INK, stroke_width=2)

    match eye:
        case Eye.GLARING:
            slit = shape("M4 -10Q9 0 4 10Q-1 0 4 -10Z", palette.INK)
            return glass(palette.DANGER) + slit + circle((-5, 2), 2.4, palette.MOON)
        case Eye.BLAZING:
            core = circle((2, 1), 7.5, palette.MOON) + ellipse((3, 1), (1.6, 6), palette.INK)
            return glass(palette.DANGER) + core
        case Eye.SPENT:
            return glass(palette.PLUM) + circle((1, 4), 4, palette.MOONBEAM)
        case Eye.DAZED:
            spiral = "M0 0a2 2 0 0 1 4 0a4.5 4.5 0 0 1 -9 0a7 7 0 0 1 14 0"
            return glass(palette.MOON) + placed(line(spiral, palette.INK, 2), at=(-1.5, 1))
        case Eye.OUT:
            return glass(palette.SLATE) + line("M-6 -6L6 6M6 -6L-6 6", palette.INK, 3.4)


def _add_bumper(figure: Figure, joint: Joint) -> None:
    sunk = max(0, *(on(joint, tip)[1] + 2 for tip in BUMPER_TIPS))
    joint = joint._replace(at=(joint.at[0], joint.at[1] - sunk))
    rivets = "".join(circle(at, 1.7, palette.INK) for at in BUMPER_RIVETS)
    markings = inked(BUMPER_FACE, palette.PLUM, 1) + rivets
    figure.part(BUMPER, PLATE, joint, markings=markings, rim_depth=2)
    figure.part(BUMPER_SPIKE, PLATE, joint, shadow_depth=5)
