"""How Art moves. Lengths are in pixels, speeds in pixels a tick, and changes of speed likewise."""

from game.engine.pacer import TICKS_PER_SECOND
from game.small_wiener.content.room import TILE

TILES_A_SECOND = TILE / TICKS_PER_SECOND

WIDTH, HEIGHT, LOW_HEIGHT = 24, 60, 28

# Forgiveness
BUFFER_TICKS = 6
COYOTE_TICKS = 6
CHORD_TICKS = 3
"""A direction and a button this close together, in either order, were meant as one."""
DOUBLE_TAP_TICKS = 13
CORNER_SLACK = 10
"""A jump that clips a ceiling's corner by this much is moved round it."""
LEDGE_SLACK = 8
"""And one that clips a ledge by this much is lifted onto it."""
WALL_SLACK = 5

# On the ground
RUN_SPEED = 8 * TILES_A_SECOND
RUN_ACCELERATION = RUN_SPEED / (0.09 * TICKS_PER_SECOND)
BRISK_SPEED = 0.7 * RUN_SPEED
"""From here up he counts as running: he can slide, and darts miss him."""
WALK_SPEED = 4 * TILES_A_SECOND
CRAWL_SPEED = 3.5 * TILES_A_SECOND
CLIMB_SPEED = 5.5 * TILES_A_SECOND
SLIDE_SPEED = 16 * TILES_A_SECOND
SLIDE_DRAG = 0.2
SKID_DRAG = 0.3
LEAVE_LADDER_TICKS = 8
"""Left or Right must be held for so long, since a thumb that climbs can brush them."""
LADDER_REACH = 44
"""From his feet to its middle. Through the thinnest wall it is 60, so he never reaches past one."""
DROP_HOLD_TICKS = 18
"""Down alone drops through a platform after this long, which leaves time to aim a low attack."""

# In the air
AIR_ACCELERATION = 0.65 * RUN_ACCELERATION
MOMENTUM_DRAG = 0.2
"""Speed beyond a run wears off this slowly while he keeps going its way."""
JUMP_SPEED = 11.24
"""It reaches three and a half tiles."""
GRAVITY = 0.55
FALL_GRAVITY = 0.75
RELEASED_GRAVITY = 2
APEX_SPEED = 2
"""Below this, gravity is halved for as long as Cross is held."""
FALL_SPEED = 11.5
FAST_FALL_GRAVITY = 1.4
FAST_FALL_SPEED = 18
WALL_SLIDE_SPEED = 2.6
WALL_JUMP_SPEED = (5.6, 10.2)
WALL_JUMP_FORCED_TICKS = 9

# Locked on
LOCK_RANGE = 14 * TILE
ROLL_SPEED = 8.6
ROLL_DRAG = 0.2
BACKFLIP_SPEED = (4.8, 6.6)

# Abilities
DOUBLE_JUMP_SPEED = 9.6
DASH_SPEED = 24 * TILES_A_SECOND
DASH_EXIT_SPEED = 1.3 * RUN_SPEED
SNAP_RANGE = (64, 56)
"""How far ahead of a dash, and how far above or below, Magnetic Boots find a ledge."""
METAL_SNAP_RANGE = (3 * TILE, 4 * TILE)
METAL_SNAP_TICKS = 24
SNAP_SPEED = 14
HOOK_RANGE = 7.5 * TILE
HOOK_SHORTEST = 56
HOOK_SPEED = 15
HOOK_FLING_SPEED = (8, 9.5)

ARMS_REACH = 36
"""To a door, a lever or the like."""
