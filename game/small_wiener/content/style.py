"""The style rank: what impresses the judges, and what they call it."""

from game.small_wiener.content.happenings import What

RANKS = (
    ("D", "Stray"),
    ("C", "Housebroken"),
    ("B", "Good Boy"),
    ("A", "Pedigree"),
    ("S", "Best in Show"),
)
POINTS_PER_RANK = 100
MOST_POINTS = POINTS_PER_RANK * len(RANKS) - 1

FEATS = {
    What.HIT: 22,
    What.PARRIED: 30,
    What.PARRIED_PERFECTLY: 40,
    What.REFLECTED: 30,
    What.BROKE_GUARD: 25,
    What.BAITED: 50,
    What.ROLLED_PAST: 20,
    What.TIME_CANCELLED: 20,
}
"""Each attack is a feat of its own. One that the judges remember is worth a fraction."""
FEATS_REMEMBERED = 6
STALE_DIVISOR = 8

FADES_AFTER_TICKS = 150
"""From the last feat. Then it loses a point a tick."""
LOST_WHEN_HURT = 150
EXP_PERCENT_PER_RANK = 15
