"""The Lightning tower: a coil of brass plates, under a charged globe."""

from assets.bakery.curves import Point, toward
from assets.bakery.svg import shape
from assets.tower_defender.enamel import BRASS, SLATE, TIN, WOOD, Enamel, ball, flat, wire
from assets.tower_defender.solids import Section, turned
from assets.tower_defender.towers.motifs import bolt, zigzag
from assets.tower_defender.towers.parts import band, collar, puff, starburst, twinkle
from assets.tower_defender.towers.poses import Head, Pose
from game.tower_defender.content import palette


def _coil(paint: Enamel, plates: int) -> str:
    sections: list[Section] = []
    for plate in range(plates):
        foot, radius = 6 + plate * 5.8, 12 - plate * 2.8
        metal = paint if plate else BRASS
        sections += [band(foot, foot + 3.8, 3, WOOD), band(foot + 3.8, foot + 5.8, radius, metal)]
    return collar() + turned(sections, (0, 0), (0, -1), 0.36)


def _globe(pose: Pose, paint: Enamel, centre: Point, radius: float) -> str:
    charge = shape(bolt(centre, radius * 0.8), palette.ORANGE, stroke="none")
    spark = toward(centre, pose.phase * 360 + centre[0] * 20 + 20, radius * 0.85)
    return (
        starburst(centre, (radius + 7) * pose.flash, paint)
        + ball(centre, radius, paint if pose.flash > 0.5 else TIN)
        + charge
        + twinkle(spark, radius * 0.6, palette.LEMON)
    )


def lightning(pose: Pose, paint: Enamel) -> str:
    return _coil(paint, 3) + _globe(pose, paint, (0, -29.6), 6.8)


def forked(pose: Pose, paint: Enamel) -> str:
    tines = wire("M0-17V-29M-13-28Q-12-19 0-19T13-28", palette.TIN, 2)
    swing = (0, 2 * pose.wave(0.2))
    arcs = "".join(wire(zigzag((0, -31), (x, -28), swing, 4), palette.WHITE, 1) for x in (-13, 13))
    globes = (_globe(pose, paint, centre, 4.5) for centre in ((-13, -28), (13, -28), (0, -32)))
    return _coil(paint, 2) + tines + arcs + "".join(globes)


def thunder(pose: Pose, paint: Enamel) -> str:
    bolts = "".join(
        flat(bolt((x, -19 + pose.wave(x / 48)), 6.4 + 3 * pose.flash), paint) for x in (-12, 12)
    )
    flash = starburst((0, -29), 17 * pose.flash, paint)
    cloud = puff((0, -28.4), (14, 7.2), SLATE)
    return _coil(paint, 3) + flash + bolts + cloud + flat(bolt((0, -28), 5.4 + pose.wave()), paint)


HEADS = {"Lightning": Head(lightning), "Forked": Head(forked), "Thunder": Head(thunder)}
