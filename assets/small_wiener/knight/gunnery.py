"""Squatting to fire. The hips are placed so that the gun lies level with the muzzle."""

from dataclasses import replace

from assets.small_wiener.knight.keyframes import (
    Performance,
    blend,
    telegraph,
    tween,
)
from assets.small_wiener.knight.pose import Body, Face, Foot, Grip, Paw, Pose, Trail
from assets.small_wiener.knight.stances import OPEN


def fire_dart() -> Performance:
    """It leans in and sights along the pipe, with its weapon at the slope."""
    aiming = Pose(
        Body(-13, -21, 15, 10),
        Foot(-30),
        Foot(4),
        Grip(-32, -40, -140, 8),
        Paw(30, -62),
        Trail(14, 0.3, 10),
        Face.FIERCE,
        barrel=1,
    )
    puffed = replace(aiming, body=Body(-13, -21, 5, 0, 0, 0.88), paw=Paw(24, -58), barrel=0.85)
    kicked = replace(aiming, body=Body(-16, -21, 18, 18, 0, 1.04), trail=Trail(32, 0.2, 34))
    return _firing(aiming, puffed, kicked, 5)


def fire_ball() -> Performance:
    """It sits back like a wrestler, with a paw in the air."""
    aiming = Pose(
        Body(-5, -18, -17, -14, 0, 0.92),
        Foot(-25),
        Foot(18, 0, -25),
        Grip(-52, -40, -98, 20),
        Paw(8, -76),
        Trail(0, 0.5, -10),
        Face.FIERCE,
        barrel=1,
    )
    swollen = replace(aiming, body=Body(-5, -18, -20, -4, 0, 0.8), paw=Paw(8, -68), barrel=0.8)
    kicked = replace(
        aiming,
        body=Body(-16, -20, 6, 22),
        near_foot=Foot(-20, -2, 15),
        far_foot=Foot(9, -4, -45),
        grip=Grip(-46, -46, -92, 20),
        paw=Paw(22, -64),
        trail=Trail(35, 0.4, 48),
        barrel=0.85,
    )
    return _firing(aiming, swollen, kicked, 6)


def _firing(aiming: Pose, last_beat: Pose, kicked: Pose, startup_frames: int) -> Performance:
    rest = replace(OPEN, grip=Grip(-32, -42, -100, 16))
    spent = replace(blend(aiming, kicked, 0.4), face=Face.BLANK)
    stowed = replace(OPEN, body=Body(-2, -26, 4, 8), grip=Grip(-14, -34, -14, 26))
    return Performance(
        telegraph(rest, aiming, last_beat, startup_frames),
        tween(aiming, kicked, 0.8, 1.1),
        [spent, blend(rest, spent, 0.6), stowed],
    )
