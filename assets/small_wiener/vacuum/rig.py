"""Puts the Vacuum together."""

from assets.small_wiener.cast import thrifty
from assets.small_wiener.ink import Figure
from assets.small_wiener.vacuum.canister import add_canister
from assets.small_wiener.vacuum.hose import add_cord, add_hose, add_nozzle
from assets.small_wiener.vacuum.pose import Pose


def drawn(pose: Pose) -> str:
    figure = Figure(contour_width=4.6)
    add_cord(figure, pose)
    add_hose(figure, pose)
    add_canister(figure, pose)
    add_nozzle(figure, pose)
    return thrifty(figure.drawing() + pose.air)
