"""A tin barrel on a wheel and two trotters. The front is all armour, and the rump all works."""

from dataclasses import dataclass

from assets.bakery.shapes import cog, disc, oval, spokes
from assets.bakery.svg import box, circle, ellipse, line, shape
from assets.small_wiener.beasts.faces import eye
from assets.small_wiener.beasts.materials import GUNMETAL, LIVERY, POLISHED, TRIM
from assets.small_wiener.beasts.puppet import BeastPose, Puppet, mounted
from assets.small_wiener.ink import Joint, Tones
from game.small_wiener.content.palette import BRASS, FLAME, INK, IRON, MOON, SOOT, STEEL

TIN = Tones("#8791B8", "#565E8A", "#DCE4F5")
PLATE = Tones(POLISHED.base, "#8F9BC0", MOON)

WHEEL_RADIUS = 12
WHEEL_SPOKES = 5
SNOUT = (24, 5)
TUSK_TIP = (27, -14)
AXLE_AT_REST = Joint((-20, -13))

BARREL = "M18 -22C4 -27 -20 -19 -29 -13C-38 -6 -37 12 -26 15H18Q30 -4 18 -22Z"
MANE = "M16 -18L6 -34L3 -26L-5 -33L-7 -24L-14 -29L-15 -16Z"
RAM = "M-10 -31L-1 -22L5 -24L6 -15L12 -15L12 -6L20 -3V14L9 15L2 20L-10 17L-6 8L-11 0L-6 -9Z"
JAW = "M-3 -4L20 0L17 6L-3 5Z"
EAR = "M-4 3L-9 -13L5 -2Z"
TUSK = "M1 15C10 19 18 11 15 -1C12 6 8 9 1 9Z"
FAR_TUSK = "M17 12C31 12 33 -2 27 -14C26 -5 23 0 17 2Z"
TROTTER = "M-6 -3Q0 -9 6 -3L3.5 9L7 17H-4.5L-3.5 9Z"
KEY = "M-2 9V-9C-6 -4 -15 -6 -15 -13C-15 -21 -4 -22 0 -15C4 -22 15 -21 15 -13C15 -6 6 -4 2 -9V9Z"
SPRING = "M2 -1.5L-4 -5L-6 0L-10 -9L-13 -6L-12 -14L-8 -12L-6 -6L-4 -9L2 -5Z"


@dataclass(frozen=True)
class Pose(BeastPose):
    """The body is placed by its axle, so that it rocks on its wheel."""

    body: Joint = AXLE_AT_REST
    crumple: float = 0
    """The share of its face's length that a wall has taken."""
    nod: float = 0

    trotters: tuple[float, float] = (4, -12)
    wheel: float = 0
    """In spokes."""
    key: float = 1
    """How much of its width shows as it turns."""
    key_lift: float = 0


def head_of(pose: Pose) -> Joint:
    return mounted(pose.body, (37, -14), pose.nod, (1 - pose.crumple, 1 + pose.crumple / 3))


def draw(pose: Pose) -> str:
    boar, barrel = Puppet(pose.whole), mounted(pose.body, (18, -15))
    holes = circle((-8.5, -13), 3, INK) + circle((8.5, -13), 3, INK)
    key = mounted(barrel, (-20 - pose.key_lift / 2, -18 - pose.key_lift), -26, (pose.key, 1))
    boar.part(KEY, Tones(TRIM, BRASS, FLAME), key, holes, depth=1.5)
    boar.part(SPRING, Tones(STEEL), mounted(barrel, (-33, 0)))
    boar.part(MANE, Tones(LIVERY.base, rim=LIVERY.rim), barrel)
    _add_trotter(boar, mounted(barrel, (17, 10), pose.trotters[1]), Tones(TIN.shadow))
    boar.part(BARREL, TIN, barrel, _paintwork(), depth=4)
    _add_wheel(boar, pose)
    _add_trotter(boar, mounted(barrel, (5, 10), pose.trotters[0]), Tones(TIN.base))
    _add_head(boar, pose)
    return boar.drawing()


def _paintwork() -> str:
    saddle = shape("M-12 -28V-4L-3 2L6 -4V-28Z", LIVERY.base, stroke=TRIM, stroke_width=1.6)
    hatch = circle((-27, -3), 8.5, SOOT) + shape(cog((-27, -3), 6.5, 7), TRIM)
    rivets = "".join(circle((-16, y), 1.1, MOON) for y in (-14, -8))
    return saddle + hatch + circle((-27, -3), 1.8, SOOT) + rivets


def _add_wheel(boar: Puppet, pose: Pose) -> None:
    angles = [360 * (spoke + pose.wheel) / WHEEL_SPOKES for spoke in range(WHEEL_SPOKES)]
    bars = line(spokes((0, 0), 0, 9, angles), STEEL, 2.2)
    inside = circle((0, 0), WHEEL_RADIUS - 3.2, SOOT) + bars + circle((0, 0), 3, TRIM)
    boar.part(disc((0, 0), WHEEL_RADIUS), Tones(POLISHED.base), Joint(pose.body.at), inside)


def _add_trotter(boar: Puppet, hip: Joint, tones: Tones) -> None:
    boar.part(TROTTER, tones, hip, box((-6, 12), (14, 6), IRON) + circle((0, -1), 1.6, INK))


def _add_head(boar: Puppet, pose: Pose) -> None:
    head = head_of(pose)
    boar.part(EAR, GUNMETAL, mounted(head, (-8, -12), -60 if pose.mood.gapes else -20))
    boar.part(FAR_TUSK, Tones(MOON), head)
    if pose.mood.gapes:
        boar.part(JAW, Tones(TIN.base), mounted(head, (-2, 14), 12))
    visor = shape("M-4 -12L11 -5L9 2L-3 1Z", SOOT)
    cheek = shape("M-12 4L22 5V22H-12Z", GUNMETAL.base)
    rivets = "".join(circle(at, 1.2, IRON) for at in ((-6, -22), (-2, -16), (4, -13)))
    boar.part(RAM, PLATE, head, cheek + visor + rivets, depth=1)
    nostrils = "".join(ellipse((SNOUT[0] + x, SNOUT[1]), (1.1, 2.8), INK) for x in (-3.6, 0.4))
    boar.part(oval((SNOUT[0] - 2, SNOUT[1]), (5.2, 8.5)), Tones(LIVERY.rim), head, nostrils)
    boar.part(TUSK, Tones(MOON), head)
    boar.detail(mounted(head, (3, -4.4)), eye((0, 0), pose.mood, 1.15))
