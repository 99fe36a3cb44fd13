"""The numbers of the rules. A tick is 1/60 s, and a *pace* is in words a minute."""

from typing import NamedTuple

from game.man_over_board.content.choices import Speed
from game.man_over_board.content.stages import Stage

# The sea

FLOOR_DEPTH = 4800

HEAD_UNDER_DEPTH = 360
"""Where the waves close over his mouth."""

TICKS_PER_KEY_AT_1_WPM = 720
"""A word is five keys."""

# Typing

POINTS_PER_HIT = 10

BUTTON_MISS_STROKES = 0.5
"""With only four buttons, guessing must cost something."""

FLOUNDERS_AT = 4
MOST_FLUSTER = 10
CALMING_TICKS = 20
"""A miss adds one to his fluster. A hit takes one away, and one more for each such wait before it.

Typing keeps it low, and mashing cannot.
"""

LETTERS_TO_RECOVER, BUTTONS_TO_RECOVER = 3, 6
"""So many right keys in a row are no fluke. They end the floundering, and all of them pay."""


class RowSize(NamedTuple):
    """In characters. So much of the next row is always known, so that it can be shown coming."""

    length: int
    upcoming: int
    cuts_words: bool = False
    """A short row would cut every other word, so it ends between two where it can."""


LETTER_ROW, SHAPE_ROW = RowSize(40, 6, cuts_words=True), RowSize(27, 4)
MATCH_LETTER_ROW, MATCH_SHAPE_ROW = RowSize(18, 4), RowSize(12, 3)

PRACTICE_WORDS_IN_THREE = 2

# Classic

RISE_PER_HIT = 320

SINK_PER_TICK = {Speed.GENTLE: 8, Speed.BRISK: 16, Speed.FIERCE: 28}
"""Ten seconds to the floor at Gentle. 18, 36 and 63 words a minute hold him level."""

MOST_PUSH_AT_ONCE = 640
UNDERTOW_TICKS = 240

# Deep Breath


class Tide(NamedTuple):
    """The pace that holds him level at the start, and how quickly it grows."""

    first_pace: float
    doubling_seconds: int


TIDES = {
    Speed.GENTLE: Tide(3.8, 34),
    Speed.BRISK: Tide(20, 60),
    Speed.FIERCE: Tide(52, 110),
}

WARM_UP = Tide(3.8, 3)
"""No sea starts faster than this, so that there is time to find the first word."""

MEETS_SHARE, MEETS_SHARE_PER_MINUTE, MOST_MEETS_SHARE = 0.7, 0.06, 0.82
LEEWAY_WPM = 12
"""A lone swimmer's sea comes a growing share of the way from the tide to his speed, less leeway.

So a quick typist is never far from trouble, yet it is the tide that ends the run.
"""

FASTEST_MET_WPM = 150
SIZING_UP_TICKS = 15 * 60
"""His speed is averaged over at least so long, so that an opening burst is not held against him."""

SLOWEST_FELT_PACE = 8
"""Strokes are sized for no slower a sea, or two keys would bring him up from the floor."""

LEAST_SINK_PER_TICK = 5.6
SINK_PER_TICK_PER_WPM = 0.22
"""How fast he sinks just after a stroke."""

PLUNGE_TICKS = 60
LONGEST_PLUNGE_TICKS = 180
"""Each `PLUNGE_TICKS` without a stroke adds that speed again, up to the longest."""

MOMENTUM_TICKS = 45
"""A wait of this long between two keys halves his momentum."""

MOST_MOMENTUM_BONUS = 0.8

LIFT_SHARE_PER_TICK = 0.16
"""A stroke carries him on: each tick spends this share of what is left of it."""

FULL_AIR_TICKS = 15 * 60
AIR_REFILL_PER_TICK = 2

WORDS_PER_STREAK_STEP = 3
HIGHEST_MULTIPLIER = 5

DROWNING_TICKS = 70
SUNK_TICKS = 140
DEMISE_TICKS = 230
"""From his last breath: when he goes limp, when he reaches the sand, and when the round ends."""

# Swells, for one player

FIRST_SWELL_TICKS = 3 * 60
"""After night falls."""

TICKS_BETWEEN_SWELLS = {Stage.NIGHT: (12 * 60, 18 * 60), Stage.STORM: (8 * 60, 12 * 60)}
SWELL_TRAVEL_TICKS = 80

SWELL_TICKS = 60
"""A swell undoes so many ticks of his own typing."""

# Pearls

PEARL_DEPTH = 4400
FIRST_PEARL_TICKS = 7 * 60
CLAM_OPEN_TICKS = 10 * 60
CLAM_SHUT_TICKS = (8 * 60, 14 * 60)

DIVE_BEGINS_TICKS = 40
"""The clam does not shut on someone who has stopped typing for so long."""

PEARL_POINTS = {Stage.DUSK: 100, Stage.NIGHT: 200, Stage.STORM: 400}
PEARL_POINTS_PER_HIT = 8
"""A pearl grows with the keys typed while its clam is shut, so a dive pays at any speed."""

PEARL_POINTS_STEP = 50

# Two players

MOST_ROUNDS = 3
COUNTDOWN_TICKS = 3 * 60
WINNER_RISE_SHARE_PER_TICK = 0.07

MATCH_TIDE = Tide(0.5, 50)
CLASSIC_MATCH_PACE = 0.7
"""These paces are shares of each player's handicap."""

BEGINNERS_ALLOWANCE_WPM = 2
"""Taken from every handicap, for a slow typist is also uneven, and sends fewer waves."""

WAVE_TRAVEL_TICKS = 50

WAVE_KEYS = 3
"""A wave undoes this many of the sender's keys, in the rival's measure, whatever the handicaps."""

WAVE_GROWTH_TICKS = 60 * 60
"""Each so long adds that much again, so that even a round of Classic comes to an end."""
