"""The Queen: the fairy from the top of the tree, in ice and silver."""

from assets.bakery.curves import pair
from assets.bakery.shapes import star
from assets.bakery.svg import both_ways, circle, ellipse, line, placed, shape
from assets.tower_defender.enamel import CHERRY, COBALT, ICE, TIN, WHITE, domed, flat, unlined
from assets.tower_defender.peeps.gaits import breath
from assets.tower_defender.peeps.parts import EYES, eyes, fine, pivoted, shoe, sphere
from assets.tower_defender.peeps.pose import BALL_RADIUS, Costume, Outfit, Pose, Stance
from game.tower_defender.content import palette
from game.tower_defender.content.figures import GROUNDED_DROP

RADIUS = 15.5
STANDING_HEIGHT = 25
FLYING_HEIGHT = STANDING_HEIGHT + GROUNDED_DROP * BALL_RADIUS / RADIUS
SCALLOPS = 5

CROWN = (
    flat("M-5.6-8.6-8-18-3.4-14.4 0-22 3.4-14.4 8-18 5.6-8.6Q0-7.4-5.6-8.6Z", TIN)
    + unlined(shape("M0-21V-8.6H-2.4L-3-14.4ZM-7.4-17-5-14.8-4-8.8-5.3-9Z", palette.WHITE))
    + fine(*(circle(at, 1.3, palette.SKY) for at in ((-8, -18), (0, -21.4), (8, -18))), width=0.4)
    + fine(shape("M0-14.4 1.9-11.8 0-9.2-1.9-11.8Z", palette.PINK), width=0.45)
)
HAIR = fine(
    domed(
        "M9.6-5Q5-5.4 3.4-8 0-4.6-4.6-4.6-4 2-7.6 5.6-12 3-11.4-3-10-11.6 0-11.4 8-11 9.6-5Z", ICE
    )
)
WING = (
    flat("M0 0Q-1-14-9-20L-19-25-18.6-18-22-15.6-17.6-11.4-19.4-7.4Q-10 1 0 0Z", ICE)
    + unlined(shape("M-1-1-16-20.6-15.4-16-17.6-14.8-14-11.4-15.4-8Q-9-2-1-1Z", palette.SKY))
    + line("M-1-1-14.6-18M-7-8.4-14.6-13.6M-5-5-13-7.6", palette.WHITE, 0.9)
)
"""About its root."""
SNOWFLAKE = flat(star((0, 0), 5.2, 2.5, 6), WHITE) + unlined(circle((0, 0), 1.5, palette.PINK))
RUFF = flat(
    "M-10.6 5-12.4 9-8.8 9.2-8.8 12.6-5.2 11.4-3.4 14.2-.4 12.2 2.6 14.2 4.6 11.4 8.4 12.4"
    " 8.6 9 12 8.6 10 4.6Z",
    WHITE,
)
SHRIEK = shape("M.6 8.4Q1 3.6 4.4 3.8T7.6 7Q4 9.6 .6 8.4Z", palette.INK) + shape(
    "M1.8 5.6Q4.4 3 6.8 5.2Z", palette.WHITE
)


def _glide(pose: Pose) -> Stance:
    """Each beat of her wings hauls her up. Grounded, she stamps along in a temper."""
    if pose.is_asleep:
        return Stance("", FLYING_HEIGHT - 3 + breath(pose), 13 - 3 * breath(pose))
    if pose.is_variant:
        feet = "".join(
            shoe((6 * pose.wave(lag=lag), -1 - 2 * max(0, pose.wave(lag=lag - 0.25))))
            for lag in (0.5, 0)
        )
        return Stance(feet, STANDING_HEIGHT + 0.6 - 0.8 * pose.wave(2), 3 + 5 * pose.wave())
    return Stance("", FLYING_HEIGHT - 1 - 1.8 * pose.wave(lag=0.125), 3 + 2.5 * pose.wave(lag=0.25))


def _wings(pose: Pose) -> str:
    if pose.is_asleep or pose.is_variant:
        droop, spread = 42 + 4 * pose.wave(2, 0.25), 0.74
    else:
        droop, spread = 21 - 15 * pose.wave(), 0.86 + 0.1 * pose.wave(lag=0.25)
    snow = shape("M-3-10Q-5-21-19.6-26.4-22-22-16-20-14-15-10-15.4-8-10-3-10Z", palette.WHITE)
    wing = placed(WING, snow if pose.is_variant else "", turn=-droop, scale=(spread, 0.9))
    far = placed(wing, at=(4, -2), scale=(-0.92, 1))
    return far + placed(wing, at=(-3.5, -3))


def _gown(pose: Pose) -> str:
    half = 15 + 1.3 * pose.wave(lag=0.5)
    step = 2 * half / SCALLOPS
    hem = f"{pair((half, 18))}" + "".join(
        f"q{pair((-step / 2, 2.6))} {pair((-step, fall))}" for fall in (1.3, 0.6, 0, -0.6, -1.3)
    )
    skirt = flat(f"M-6 7H6Q{pair((half - 2, 11))} {hem}Q{pair((2 - half, 11))}-6 7Z", COBALT)
    panel = shape("M0 10H4L8 19.6Q3 21.6-2 20Z", palette.VIOLET)
    spangles = (shape(star(at, 1.7, 0.6, 4), palette.WHITE) for at in ((-7, 16), (3, 17)))
    trim = line(f"M{hem}", palette.INK, 3) + line(f"M{hem}", palette.WHITE, 1.7)
    swish = 0 if pose.is_variant else 3 + 5 * pose.wave(lag=0.45)
    return pivoted(skirt, unlined(panel, *spangles), trim, about=(0, 4), turn=swish)


def _face(pose: Pose) -> str:
    cheek = unlined(ellipse((-1.6, 4.2), (2, 1.3), palette.BLUSH))
    lips = shape("M2.4 5.8Q3.6 4 4.6 5 5.6 4 6.8 5.4 4.8 8.2 2.4 5.8Z", palette.CHERRY)
    lids, scowl = "", 1.9 if pose.is_furious else 1
    if pose.is_furious:
        cheek, lips = sphere((0, 0), BALL_RADIUS, CHERRY, pose), SHRIEK
    if not (pose.is_asleep or pose.is_dazed):
        for ((x, y), (across, down)), slope in zip(EYES, (-0.8 * scowl, 0.9 * scowl), strict=True):
            outer, inner = pair((x - across, y - 1.2 - slope)), pair((x + across, y - 1.2 + slope))
            lids += fine(shape(f"M{outer}A{across} {down - 0.6} 0 0 1 {inner}Z", palette.VIOLET))
            lids += line(f"M{outer}L{inner}", palette.INK, 1.2)
        lids += line("M-3.2-3.1-5.4-4.6M10-3 11.8-4.4", palette.INK, 1.1)
    gaze = placed(
        eyes(pose, palette.WHITE if pose.is_asleep else palette.VIOLET),
        lids,
        at=(0.8, 0.2),
        scale=0.86,
    )
    return cheek + HAIR + gaze + unlined(lips)


def _sceptre(pose: Pose) -> str:
    rod = line("M0 4V-11", palette.INK, 2.6) + line("M0 4V-11", palette.TIN, 1.1)
    flake = placed(SNOWFLAKE, at=(0, -13), turn=60 * pose.wound)
    tilt = 100 if pose.is_asleep else 54 + 8 * pose.wave(lag=0.4)
    return placed(rod, flake, fine(sphere((0, 0), 2.5, WHITE, pose)), at=(12, 11), turn=tilt)


def _steam(pose: Pose) -> str:
    """From both ears."""
    ages = ((pose.phase + lag) % 1 for lag in (0, 0.5))
    puffs = (
        circle((11 + 6 * age, -10 - 12 * age), 1.6 + 8 * age * (1 - age), palette.WHITE)
        for age in ages
    )
    return fine(both_ways(*puffs), width=0.4)


def _queen(pose: Pose) -> Outfit:
    tilt = -16 if pose.is_variant or pose.is_furious else 24 * pose.is_asleep - 3
    crown = pivoted(CROWN, about=(0, 0), turn=tilt + 2 * pose.wave(lag=0.4))
    steam = _steam(pose) if pose.is_furious else ""
    return Outfit(_wings(pose) + _gown(pose) + RUFF + steam, _face(pose) + crown + _sceptre(pose))


QUEEN = Costume(
    RADIUS,
    WHITE,
    _glide,
    _queen,
    placed(CROWN, at=(0, 13), scale=0.95),
    variant="grounded",
    has_temper=True,
    key_size=0.92,
    key_angle=-17,
    wreckage=(placed(WING, at=(6, 7), scale=0.6), SNOWFLAKE, placed(WING, at=(6, 7), scale=0.6)),
)
