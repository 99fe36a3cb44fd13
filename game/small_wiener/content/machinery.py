"""The numbers of the castle's hazards and machines. Their cycles begin as Art comes in."""

from dataclasses import replace
from typing import NamedTuple

from game.small_wiener.content.enemy_moves import DART, SPIKED_BALL, ShotKind
from game.small_wiener.content.frame_data import Blow
from game.small_wiener.content.room import TILE, Mark

PITFALL = Blow(10, 6, 0, push=0, lift=5)
"""Of spikes and bathwater, which also put Art back on the last safe ground."""
PITFALL_TICKS = 24
SPIKE_HEIGHT = 12

BURN = Blow(16, 7, 0, push=4, lift=6)
FLAME_WIDTH, FLAME_HEIGHT = 20, 4 * TILE
BURNER_CYCLE_TICKS, BURNER_WARNS_AT_TICK, BURNER_LIGHTS_AT_TICK = 150, 76, 110
BURNER_LAG_TICKS = 8
"""Behind the column before it, so that a row of them ripples at nearly a run's pace."""

TIDE_CYCLE_TICKS, TIDE_TURNS_TICKS = 400, 70
TIDE_WARNS_TICKS, TIDE_SEEPS_PIXELS = 56, 10
"""Before it rises, the water seeps in, too shallow to harm."""

PERCH_HOLDS_TICKS, PERCH_RETURNS_AT_TICK = 34, 170

WINDER_RADIUS, WINDER_RESTS_TICKS = 26, 90
SWITCH_RADIUS = 20
PRIZE_RADIUS = 24


class Gun(NamedTuple):
    """A gun that is set into the castle."""

    shot: ShotKind
    way: int
    cycle_ticks: int


CANNONBALL = replace(SPIKED_BALL, speed=2.4, blow=Blow(6, 6, 24, push=2))
"""Slow enough to be a stepping stone. It lifts nobody, or being hit would be a way across."""
GUN_WINDS_UP_TICKS = 30
GUNS = {
    Mark.CANNON_LEFT: Gun(CANNONBALL, -1, 90),
    Mark.CANNON_RIGHT: Gun(CANNONBALL, 1, 90),
    Mark.BLOWPIPE_LEFT: Gun(DART, -1, 80),
    Mark.BLOWPIPE_RIGHT: Gun(DART, 1, 80),
}
