"""The Captain's boat, which pitches on its axles as if it were at sea."""

from assets.bakery.curves import Point
from assets.bakery.shapes import disc, rounded, spokes
from assets.bakery.svg import circle, clipped, line, placed, shape
from assets.tower_defender.enamel import BRASS, SLATE, STEEL, WOOD, barrelled, flat, unlined
from assets.tower_defender.peeps.gaits import breath
from assets.tower_defender.peeps.parts import fine, pivoted
from assets.tower_defender.peeps.pose import Pose, Stance
from game.tower_defender.content import palette

SEAT_HEIGHT, WHEEL_RADIUS = 23, 4.6
AXLES = (-10.5, 10)
PORTHOLES = ((-3.2, -9.2), (2.8, -9.2), (15, -11))
RIVETS = ((-17.2, -12), (-15.6, -9.6), (-12.2, -11.2), (-8.8, -10.8), (8.8, -11))
GUNWALE = "M-20-15Q-13-13-5-13H6Q15-13.2 20.5-17"
HULL = GUNWALE + "Q19.5-6 11-3.4H-12Q-18.5-6-20-15Z"
PLATE = flat(rounded((-4, -3), (8, 6), 0.8), STEEL) + unlined(
    *(circle((x, y), 0.6, palette.WHITE) for x in (-2.6, 2.6) for y in (-1.6, 1.6))
)
CANNON = barrelled("M-6-2.6 5-2V2L-6 2.6Z", SLATE) + barrelled(
    rounded((4.4, -2.8), (2.2, 5.6), 0.8), BRASS
)


def sail(pose: Pose) -> Stance:
    """With its armour stripped, it is down to its planks."""
    pitch = 4 if pose.is_asleep else 5.5 * pose.wave()
    heave = 0 if pose.is_asleep else 0.9 * pose.wave(lag=0.25)
    hull = pivoted(_hull(pose), about=(0, -6), turn=pitch, lift=heave)
    wheels = "".join(wheel((x, -WHEEL_RADIUS), 180 * pose.wound + 2 * x) for x in AXLES)
    if pose.is_asleep:
        drawn = breath(pose)
        return Stance("", SEAT_HEIGHT - 1.6 + 0.8 * drawn, 9 - 3 * drawn, 0.03, hull + wheels)
    height = SEAT_HEIGHT + 0.9 * pose.wave(lag=0.375)
    return Stance("", height, 6 * pose.wave(lag=0.125) - 1, 0, hull + wheels)


def wheel(hub: Point, turn: float) -> str:
    bars = line(spokes(hub, 0, 3.2, (turn + 90 * spoke for spoke in range(4))), palette.BRASS, 1.2)
    return (
        flat(disc(hub, WHEEL_RADIUS), BRASS)
        + unlined(circle(hub, 3.1, palette.WALNUT))
        + bars
        + unlined(circle(hub, 1.2, palette.LEMON))
    )


def _hull(pose: Pose) -> str:
    keel = shape("M-20-8.4Q0-3.6 22-8.8V0H-20Z", palette.CHERRY)
    if pose.is_variant:
        paint, marks = WOOD, line("M-20-13Q0-7 22-13.4M-20-9Q0-4 22-9.4", palette.WALNUT, 0.7)
    else:
        seams = line("M-7-14V-5M7-14V-5M-14-14V-5", palette.NIGHT, 0.6)
        rivets = (circle((x, y), 0.55, palette.WHITE) for x, y in RIVETS)
        paint, marks = STEEL, seams + "".join(rivets) + keel
    loose = placed(PLATE, at=(-17.5, -8), turn=60 + 22 * pose.wave(lag=0.2), scale=0.9)
    return (
        placed(CANNON, at=(16.4, -11.6), turn=-10)
        + flat(HULL, paint)
        + unlined(clipped(HULL, marks))
        + line(HULL, palette.INK, 0.8)
        + line(GUNWALE, palette.INK, 2.6)
        + line(GUNWALE, palette.CREAM, 1.4)
        + "".join(_porthole(at, pose, index) for index, at in enumerate(PORTHOLES))
        + (loose if pose.is_variant else "")
    )


def _porthole(at: Point, pose: Pose, index: int) -> str:
    """One of the crew looks out of each."""
    rim = fine(circle((0, 0), 2.5, palette.BRASS), width=0.5)
    if pose.is_asleep:
        return placed(rim, unlined(circle((0, 0), 1.7, palette.NIGHT)), at=at)
    pupil = circle((0.6 * pose.wave(lag=index / 3), 0.1), 0.9, palette.INK)
    return placed(rim, unlined(circle((0, 0), 1.7, palette.WHITE), pupil), at=at)
