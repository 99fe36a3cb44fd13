"""A stout toad in a gunner's coat and a spiked helmet, with a mortar half its size."""

from dataclasses import dataclass

from assets.bakery.curves import Point, between
from assets.bakery.shapes import disc, oval
from assets.bakery.svg import box, circle, ellipse, line, shape
from assets.small_wiener.beasts.faces import eye
from assets.small_wiener.beasts.materials import GUNMETAL, LIVERY, POLISHED, TRIM
from assets.small_wiener.beasts.puppet import BeastPose, Puppet, mounted
from assets.small_wiener.ink import Joint, Tones
from assets.small_wiener.knight.skeleton import on
from game.small_wiener.content.palette import INK, IRON, MOONBEAM, SOOT

HIDE = Tones("#8CA5B8", "#5B728F", "#DCEBF4")
SHADED_HIDE = Tones(HIDE.shadow)
CAST_IRON = Tones(IRON, SOOT, MOONBEAM)
THROAT = Tones("#DCE6F0", "#A3B4CC")

BODY_AT_REST = Joint((-2, -22))
HEAD_AT_REST = Joint((1, -48))
MORTAR_AT_REST = Joint((25, -3), 90)

BODY = "M-15 -19C-25 -12 -28 6 -22 14C-15 22 15 22 21 13C27 3 23 -12 15 -19Z"
COAT = "M-15 -21C-25 -14 -27 0 -29 14L-22 12L-20 18L-4 11C5 4 8 -8 8 -21Z"
HEAD = "M-19 4C-21 -8 -10 -13 2 -12C12 -11 21 -7 25 0C25 6 14 10 0 10C-9 10 -17 9 -19 4Z"
HELMET = "M-16 4L-12 -1C-12 -8 -7 -11 -3 -11.5L0 -23L3 -11.5C8 -11 11 -7 11 0Z"
FOOT = "M-7 0L-5 -6L3 -6L12 -4L9 -2.4L15 0Z"
MORTAR = "M0 -14L-6 -13L-7 -10.5L-20 -9.5C-33 -9.5 -33 9.5 -20 9.5L-7 10.5L-6 13L0 14Q4 0 0 -14Z"
WARTS = (((-13, -2), 1.9), ((-8, -5), 1.3), ((-15, 3), 1.1))


@dataclass(frozen=True)
class Pose(BeastPose):
    """The mortar is placed by its mouth."""

    body: Joint = BODY_AT_REST
    head: Joint = HEAD_AT_REST
    mortar: Joint = MORTAR_AT_REST
    hand: Point | None = None
    """Where the near hand is, if it has let go and left the mortar to the far one."""
    feet: tuple[Joint, Joint] = (Joint((-13, -1)), Joint((9, -1)))
    throat: float = 0
    helmet_lift: float = 0
    helmet_tilt: float = -10


def draw(pose: Pose) -> str:
    toad, body = Puppet(pose.whole), pose.body
    if pose.hand:
        _add_mortar(toad, pose.mortar)
        _add_arm(toad, on(body, (14, -12)), on(pose.mortar, (-22, 8)), SHADED_HIDE)
    toad.limb([on(body, (11, 12)), on(pose.feet[1], (-1, -4))], (14, 7), SHADED_HIDE)
    toad.part(FOOT, SHADED_HIDE, pose.feet[1])
    toad.part(BODY, THROAT, body, line("M2 2Q14 4 25 0M-2 10Q12 12 23 8", THROAT.shadow, 1), 4)
    facings = line("M7 -21C7 -8 4 4 -5 10.5L-20 17", TRIM, 3)
    toad.part(COAT, LIVERY, body, facings, depth=3)
    hip, ankle = on(body, (-14, 10)), on(pose.feet[0], (-1, -4))
    toad.limb([hip, ankle], (11, 7), HIDE)
    toad.part(oval((0, 0), (10.5, 8)), HIDE, Joint(between(hip, ankle, 0.2), -25))
    toad.part(FOOT, Tones(HIDE.base), pose.feet[0])
    _add_head(toad, pose)
    if not pose.hand:
        _add_mortar(toad, pose.mortar)
    shoulder = mounted(body, (-9, -9), -15)
    _add_arm(toad, shoulder.at, pose.hand or on(pose.mortar, (-26, 3)), HIDE)
    toad.part("M-8 4Q-8 -5 0 -5Q7 -5 7 4L3.5 2L0 5L-4 2Z", Tones(TRIM), shoulder)
    return toad.drawing()


def _add_arm(toad: Puppet, shoulder: Point, hand: Point, tones: Tones) -> None:
    x, y = between(shoulder, hand, 0.5)
    toad.limb([shoulder, (x - 1, y + 4), hand], (9, 7.5, 6), tones)
    toad.part(disc((0, 0), 4.4), Tones(tones.base), Joint(hand))


def _add_mortar(toad: Puppet, mortar: Joint) -> None:
    toad.part("M-25 -7L-28 -14L-26 -14.6L-22 -7Z", Tones(MOONBEAM), mortar)
    bands = box((-7, -15), (11, 30), POLISHED.base) + box((-19, -15), (3.5, 30), TRIM)
    toad.part(MORTAR, CAST_IRON, mortar, bands + line("M-7 -12V12", INK, 1), depth=3.5)
    toad.detail(mortar, ellipse((-0.4, 0), (2.4, 11), INK))


def _add_head(toad: Puppet, pose: Pose) -> None:
    head, swell = pose.head, pose.throat
    toad.part(oval((6 + swell, 7 + swell / 4), (14 + swell, 6 + swell)), THROAT, head)
    toad.part(disc((16, -10), 5), SHADED_HIDE, head)
    warts = "".join(circle(at, radius, HIDE.shadow) for at, radius in WARTS)
    toad.part(HEAD, HIDE, head, warts + _mouth(pose), depth=1.5)
    helmet = mounted(head, (-6, -9 - pose.helmet_lift), pose.helmet_tilt)
    toad.part(
        HELMET,
        GUNMETAL,
        helmet,
        box((-5, -24), (10, 13), POLISHED.base) + line("M-16 3L11 -1", TRIM, 3),
        1.5,
    )
    toad.part(disc((7, -9), 7), HIDE, head, depth=0.5)
    toad.detail(head, eye((7.5, -9), pose.mood, 1.2), circle((20, -3), 0.9, INK))


def _mouth(pose: Pose) -> str:
    if pose.mood.gapes:
        return shape("M26 0Q6 -3 -5 6Q10 10 24 6Z", SOOT) + ellipse((10, 6), (7, 2), LIVERY.rim)
    return line("M25 1Q6 -2 -3 2.5L-6 6", INK, 1.7)
