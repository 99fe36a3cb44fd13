"""The Captain: an iron pirate, who sits in a boat on wheels."""

from assets.bakery.shapes import disc
from assets.bakery.svg import circle, ellipse, line, placed, shape
from assets.tower_defender.enamel import (
    BRASS,
    CHERRY,
    NIGHT,
    ORANGE,
    TIN,
    barrelled,
    domed,
    flat,
    unlined,
)
from assets.tower_defender.peeps.boat import PLATE, sail, wheel
from assets.tower_defender.peeps.parts import eye, fine, pivoted, sphere
from assets.tower_defender.peeps.pose import BALL_RADIUS, Costume, Outfit, Pose
from game.tower_defender.content import palette

BRIM = "M-15.5-10Q-10-10-7.5-15 0-22 8-15 10.5-10 16-10.5"
SKULL = (
    line("M-3.6-1 3.6 3.2M3.6-1-3.6 3.2", palette.WHITE, 1)
    + circle((0, -0.6), 2.9, palette.NIGHT)
    + shape(disc((0, -0.6), 2.4) + "M-1.3 .5V2.7H1.3V.5Z", palette.WHITE)
    + shape(disc((-1, -0.5), 0.72) + disc((1, -0.5), 0.72), palette.INK)
)
HAT = (
    flat(BRIM + "Q14-4.5 8-6 0-8.6-8-5.4-13.5-4-15.5-10Z", NIGHT)
    + line(BRIM, palette.INK, 2.6)
    + line(BRIM, palette.BRASS, 1.5)
    + unlined(placed(SKULL, at=(1, -12.6)))
)
PLUME = flat("M0 0Q-1-9-12-7.5L-9.5-5.6-12.5-3.6-8.6-2.8-9.6-.4Q-4-2 0 0Z", CHERRY)
BEARD = fine(
    domed(
        "M-5.5 .5Q-3 3.6 1 3.4 4.5 1.6 8 3 10.5 2.6 11.2 .6L13 4.6 11.6 5 12.4 8.4 9.8 8 8.8 11.4"
        " 6.2 9.8 3.6 12.4 1.6 9.6-1.8 10.8-2.4 7.8-5.8 7.6-4.8 5-7.2 3.6Z",
        ORANGE,
    )
)
CURVE = "M0-3V-5.4C-4.4-7-3.2-12.4 .8-12.2 3.4-12 4.4-9.8 3.8-8"
HOOK = (
    line(CURVE, palette.INK, 3.4)
    + line(CURVE, palette.WHITE, 1.6)
    + barrelled("M-2.4 8V0H2.4V8Z", CHERRY)
    + domed("M-3.1 .8Q-3.2-3.8 0-3.8 3.2-3.8 3.1 .8Z", BRASS)
)
RIVETS = line("M-5-6Q-8-1-6.6 5", palette.SLATE, 0.5) + unlined(
    *(circle(at, 0.6, palette.SLATE) for at in ((-7.4, -3.6), (-8.4, -0.8), (-8.5, 2)))
)


def _face(pose: Pose) -> str:
    strap = line("M2-7.4 10.4 0", palette.INK, 0.9)
    patch = unlined(ellipse((7.4, -1.8), (2.8, 3.1), palette.INK))
    scowl = "" if pose.is_asleep else line("M-3-6 3.8-3.6", palette.INK, 1.7)
    return eye((0.4, -1.4), (3.5, 3.8), pose, palette.STEEL) + strap + patch + scowl


def _mouth(pose: Pose) -> str:
    if pose.is_asleep:
        return unlined(ellipse((4.6, 6), (1.3, 1.5), palette.INK))
    grin = shape("M.4 5Q4.6 4.2 9 4.6 8 8 4.6 8 1.4 8 .4 5Z", palette.WHITE)
    return fine(grin, shape("M4.4 4.6H6.4V7.7L4.4 8Z", palette.BRASS), width=0.5)


def _captain(pose: Pose) -> Outfit:
    brandish = 44 if pose.is_asleep else 27 + 9 * pose.wave(lag=0.35)
    hook = pivoted(placed(HOOK, at=(11.5, -1)), about=(11.5, 8), turn=brandish)
    plume = placed(PLUME, at=(-5, -13.5), turn=10 + 10 * pose.wave(lag=0.45), scale=0.75)
    tilt = 6 if pose.is_asleep else -4 + 3 * pose.wave(lag=0.4)
    hat = placed(plume, HAT, at=(0, -0.4), turn=tilt, scale=(0.9, 0.95))
    head = sphere((0, 0), BALL_RADIUS, CHERRY, pose) if pose.is_variant else RIVETS
    return Outfit(hook, head + _face(pose) + BEARD + _mouth(pose) + hat)


CAPTAIN = Costume(
    17,
    TIN,
    sail,
    _captain,
    placed(HAT, at=(0, 9), scale=0.8),
    variant="stripped",
    key_size=0.85,
    key_angle=8,
    wreckage=(wheel((0, 0), 0), PLATE, wheel((0, 0), 45)),
    footprint=1.6,
)
