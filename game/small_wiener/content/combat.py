"""The numbers of a fight that belong to no one move. Meter runs from 0 to `FULL_METER`."""

from game.small_wiener.content.frame_data import Phase
from game.small_wiener.content.room import TILE

FULL_HP = 100
FULL_METER = 100

FREE_CANCEL_TICKS = 3
RECOVERY_DAMAGE_PERCENT = 125

# Meter spent
TIME_CANCEL_COSTS = {Phase.STARTUP: 25, Phase.HITBOX: 50, Phase.CONNECT: 50, Phase.RECOVERY: 25}
TIME_CANCEL_OTHER_COST = 25
TIME_CANCEL_HITSTUN_COST = 100
COUNTERATTACK_COST = 50
TIME_CANCEL_BUFFER_TICKS = 3
"""Enough that L1 with Square is a feint, whichever lands first; too little to waste meter."""

# Meter gained
HIT_METER = 4
GUARDED_METER = 2
PARRY_METER = 10
PERFECT_PARRY_METER = 50
BARK_METER = 8

# Parry
PARRY_CHORD_TICKS = 3
PARRY_TICKS = 12
PERFECT_PARRY_TICKS = 4
PARRY_LOCKOUT_TICKS = 40
"""From the start of a parry that catches nothing."""
MASHING_LOCKOUT_TICKS = 24
"""Each try during the lockout keeps it on for at least this long."""
PARRY_HIT_STOP_TICKS = 7
PERFECT_PARRY_HIT_STOP_TICKS = 12
PERFECT_PARRY_STUN_TICKS = 48
AIR_PARRY_BOUNCE = 8
SHOT_BOUNCE = 12
AIR_PARRY_REACH = 22
"""In the air, a parry meets a heavy shot from this far off."""
COUNTERATTACK_TICKS = 26
THREAT_MARGIN = 1.5 * TILE
"""An attack is a threat from this far beyond its reach."""
SHOT_THREAT_RANGE = 6 * TILE
FORGIVEN_LATE_TICKS = 6
"""A parry this soon after a hit does nothing, so that it cannot lock out the one in hitstun."""
NEAR_MISS_TICKS = 20
"""A parry that is out by more than this was not meant for that attack."""
EARLY_MISS_TICKS = 36
"""But one that answers the start of a telegraph was, and it is a newcomer's usual mistake."""

# Being blocked
BLOCK_HIT_STOP_TICKS = 5
SHIELD_BLOCKSTUN_TICKS = 22
CAUGHT_BLOCKSTUN_TICKS = 36
BLOCKSTUN_PUSH = 4.6
GUARD_PUSH = 1.6

# Triangle
GRAB_RANGE = 70
"""From the edge of an enemy."""
BARK_RANGE = 8 * TILE
BARK_SOUNDS_AT_TICK = 8

# Knockdowns
RECOVER_AFTER_TICKS = 10
RECOVER_HOP = 6

# Combos
COMBO_LIMIT = 20
"""This hit throws the enemy clear, whatever it was."""
STUN_DECAYS_AFTER_HITS = 5
STUN_DECAY_TICKS = 2
SHORTEST_STUN_TICKS = 10
JUGGLE_LIFT = 3.8
JUGGLE_PULL = 0.075
"""After an aerial hit he rises faster by this share of the height that the enemy has on him."""
JUGGLE_PULL_LIMIT = 4.5
JUGGLE_GAP = 44
JUGGLE_GATHER_TICKS = 26
JUGGLE_GRAVITY = 0.37
JUGGLE_GRAVITY_PER_HIT = 0.012
SPIKE_SPEED = 14
ENEMY_DOWN_TICKS = 24
ENEMY_RISE_TICKS = 20

PERSONAL_SPACE = 32
"""How close Art can stand to the edge of an enemy."""
CLEARED_SHARE = 0.75
"""Of its height: above that, he passes over it."""

# Bosses
BOSS_REEL_TICKS = 76
BOSS_BREATH_TICKS = 20
"""From the end of a stagger or an answer to its next move: enough to finish a chain."""
RAGE_TICKS = 90
MID_MOVE_DAMAGE_PERCENT = 25
"""A boss shrugs off most of a blow while it strikes, so that trading hits never pays."""
RETURNED_DAMAGE_PERCENT = 200
CRASH_REEL_TICKS = 84

RETURNED_SHOT_SPEED = 11
