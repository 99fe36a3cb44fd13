"""The numbers of Classic. Depth is in whole units, so that every machine agrees on it."""

FLOOR_DEPTH = 4800

SINK_PER_TICK = 8
"""Ten seconds from the surface to the floor."""

RISE_PER_HIT = 320
"""Three right keys in two seconds, which is 18 words a minute, hold him level."""

HEAD_UNDER_DEPTH = 360
"""Where the waves close over his mouth."""

POINTS_PER_HIT = 10

ROW_LENGTH = 40
UPCOMING_LENGTH = 6
"""How much of the next row is always known, so that it can be shown coming."""
