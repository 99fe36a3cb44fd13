"""Seats the Admiral in his tub."""

from assets.bakery.svg import clipped
from assets.small_wiener.cast import thrifty
from assets.small_wiener.duck.admiral import add_admiral, add_wing
from assets.small_wiener.duck.pose import Pose
from assets.small_wiener.duck.tub import add_mast, add_mortar, add_tub
from assets.small_wiener.ink import Figure

CONTOUR_WIDTH = 4.6
ABOVE_WATER = "M-150 -280H200V20H66V-54H-150Z"
"""He can sink into the tub, or lean out over its bow."""


def drawn(pose: Pose) -> str:
    aboard, tub = Figure(CONTOUR_WIDTH), Figure(CONTOUR_WIDTH)
    add_mast(aboard, pose)
    add_mortar(aboard, pose)
    add_admiral(aboard, pose)
    add_wing(aboard, pose)
    add_tub(tub, pose)
    ship = pose.tub.holding(clipped(ABOVE_WATER, aboard.drawing()), thrifty(tub.drawing()))
    return ship + pose.air
