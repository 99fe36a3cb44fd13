"""The big ones: Brute and Boss."""

from assets.bakery.curves import pair
from assets.bakery.shapes import rounded
from assets.bakery.svg import circle, line, placed, shape
from assets.tower_defender.enamel import (
    BRASS,
    CHERRY,
    CREAM,
    PLUM,
    SLATE,
    TIN,
    WHITE,
    domed,
    flat,
    unlined,
)
from assets.tower_defender.peeps.gaits import Walk
from assets.tower_defender.peeps.parts import belly, fine, glare, pivoted, sphere
from assets.tower_defender.peeps.pose import Costume, Outfit, Pose
from game.tower_defender.content import palette

HORNS = flat("M-7-6Q-14-8-11-17-9-11-3-10ZM8-6Q15-8 12-17 10-11 4-10Z", CREAM)
SKULLCAP = fine(domed("M-10.4-2A10.6 10.6 0 0 1 9-5.6Q0-7.5-10.4-2Z", SLATE))
JAW = (
    fine(shape("M-2 3.5-1.5 .3 .8 3.7ZM7.5 3 9.5 .2 10 2.5Z", palette.WHITE), width=0.4)
    + fine(domed("M-4 3Q4 4.5 10.8 2.2 10 10 2 10.5-4 9-4 3Z", TIN))
    + line("M0 6V8M3 6.2V8.4M6 5.8V7.8", palette.SLATE, 0.7)
)
FIST = domed(rounded((-4.2, -4), (8.4, 8), 3.2), BRASS) + line(
    "M-1.2 1V3.5M1.4 1V3.5", palette.INK, 0.5
)
CROWN = (
    flat("M-6.5-8-8.5-16-4-12.5 0-18 4-12.5 8.5-16 6.5-8Q0-6.5-6.5-8Z", BRASS)
    + unlined(shape("M-6.6-9.5Q0-8 6.6-9.5L6.2-8.3Q0-6.9-6.2-8.3Z", palette.OCHRE))
    + fine(circle((0, -11.6), 1.5, palette.TEAL), width=0.45)
)
MOUSTACHE = flat(
    "M4.5 1.5Q0 0-2 3-4 3.5-5 1.5-5 7 1 5.5L4.5 4 8 5.5Q13 6 12.5 1 11 3.5 9.5 2.5 8 .5 4.5 1.5Z",
    WHITE,
)


def _brute(pose: Pose) -> Outfit:
    swing, sag = pose.wave(), 2 * pose.is_asleep
    far_fist = placed(FIST, at=(11 + 1.8 * swing, 4 - 1.6 * swing), turn=-25 * swing, scale=0.88)
    near_fist = placed(FIST, at=(-8.5 - 2.6 * swing, 5.5 + sag - abs(swing)), turn=22 * swing)
    jaw = placed(JAW, at=(0, 0.4 + 0.5 * pose.wave(2, 0.25)))
    face = placed(glare(pose), at=(1.2, -1), scale=0.72)
    return Outfit(HORNS + far_fist, SKULLCAP + face + jaw + near_fist)


def _cape(pose: Pose) -> str:
    corner = (-14.5 - 1.1 * pose.wave(2, 0.3), 9.6 - 0.9 * pose.wave(2, 0.5))
    hem = f"{pair(corner)}Q{pair((-7, 10.6 + pose.wave(2, 0.1)))} 2 9.6"
    ermine = line(f"M{hem}", palette.INK, 3.2) + line(f"M{hem}", palette.WHITE, 1.7)
    return flat(f"M-6-6Q-13 0 {hem}Z", PLUM) + ermine


def _boss(pose: Pose) -> Outfit:
    swing = pose.wave()
    rod = line("M0 3V-10", palette.INK, 2.3) + line("M0 3V-10", palette.BRASS, 1)
    sceptre = rod + circle((0, -11), 2, palette.TEAL) + sphere((0, 0), 3, WHITE, pose)
    raised = placed(sceptre, at=(12.4, 5 - swing), turn=38 if pose.is_asleep else 18 + 6 * swing)
    tilt = 13 if pose.is_asleep else -4 * pose.wave(lag=0.15)
    crown = pivoted(CROWN, about=(0, 0), turn=tilt, lift=0.5 * pose.wave(2))
    face = belly(pose) + placed(glare(pose), at=(0.8, -1.2), scale=0.8)
    moustache = pivoted(MOUSTACHE, about=(4.5, 2), turn=4 * pose.wave(2, 0.3))
    glove = fine(sphere((-8.3 - 1.4 * swing, 5), 3.1, WHITE, pose))
    return Outfit(_cape(pose) + raised, face + crown + fine(moustache, width=0.5) + glove)


BRUTE = Costume(
    17,
    CHERRY,
    Walk(reach=4.8, lift=3.4, bob=1.9, lean=3, rock=5, squash=0.07, kick=14),
    _brute,
    placed(HORNS, SKULLCAP, at=(0, 7), scale=0.8),
    key_size=0.8,
    key_angle=32,
)
BOSS = Costume(
    21,
    CHERRY,
    Walk(reach=4.8, lift=2.8, bob=0.9, lean=-4, rock=3, squash=0.025, kick=48, shoe_size=0.9),
    _boss,
    placed(CROWN, at=(0, 10), scale=0.85),
    key_size=0.66,
    key_angle=22,
)
