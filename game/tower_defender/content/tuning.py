"""The numbers that hold for every tower and peep."""

from typing import NamedTuple


class Growth(NamedTuple):
    """What a tower is at one step of its upgrading, as multiples of what its entry says."""

    price: float
    """Of this step alone."""
    range: float
    damage: float
    potency: float
    """Of effects that do no damage."""


LEVELS = (Growth(1, 1, 1, 1), Growth(0.6, 1.1, 1.6, 1.1), Growth(1, 1.2, 2.6, 1.2))
SPECIALISED = Growth(1.8, 1.2, 3.6, 1.2)
MASTERED = Growth(2.2, 1.35, 5.4, 1.5)
PRICE_STEP = 5

SELLING_PERCENT = 70
EARLY_CREDITS_PER_SECOND = 1

AIMING_TICKS = 9
"""A tower chooses its peep this long before it fires, so that its turret has time to turn."""
CLOUD_PULSE_TICKS = 30
"""How often whatever lingers strikes those in it."""
PEEP_PULSE_TICKS = 15
"""How often a peep burns, mends, recharges and spreads its aura."""

TWEEN_STEP_TICKS = 9

ORBIT_TICKS, SWELL_TICKS, TIGHTEST_ORBIT_TILES = 54, 240, 0.7

SLOWEST_SHARE = 0.35
SHIELD_REST_TICKS = 120
SHIELD_SHARE_PER_SECOND = 0.25

CATCHING_TILES = 1.2
"""How far a fire leaps from a peep that dies in it."""
LITTER_GAP_TILES = 0.3
MINE_GAP_TILES = 0.75

PARTY_SIZE, PARTY_GAP_TILES = 5, 1
"""The sandbox sends so many peeps at a time, or fewer of those that cost more lives."""
MOST_PEEPS_SENT = 400
"""No party is sent, and no wave comes early, while so many are out or waiting."""

LIVES_SHARE_FOR_STARS = (0, 0.5, 0.9)
