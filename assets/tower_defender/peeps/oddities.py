"""The tricksters: Swarm, Splitter and Cloaked."""

from assets.bakery.curves import Point, pair
from assets.bakery.svg import circle, ellipse, group, line, placed, shape
from assets.tower_defender.enamel import BRASS, CREAM, PINK, PLUM, domed, unlined, wire
from assets.tower_defender.peeps.gaits import Walk
from assets.tower_defender.peeps.parts import eye, eyes, fine, glare, pivoted, sphere
from assets.tower_defender.peeps.pose import Costume, Outfit, Pose
from game.tower_defender.content import palette

HEM = ((8, 8.5), (4, 11.5), (0, 8.8), (-5, 11.5), (-8, 9), (-13.5, 11))
DASH, GAP = 3.5, 3.5


def _feeler(root: Point, tip: Point) -> str:
    return wire(f"M{pair(root)}L{pair(tip)}", palette.TIN, 1.4) + circle(tip, 3, palette.CHERRY)


def _swarm(pose: Pose) -> Outfit:
    droop = 5 * pose.is_asleep
    back = _feeler((-2, -9), (-5.5 - droop + 3 * pose.wave(lag=0.2), droop - 18))
    front = _feeler((4, -9), (7.5 + droop + 3 * pose.wave(lag=0.35), droop - 17))
    return Outfit(back + front, eye((3.2, -0.5), (5.8, 6.2), pose, palette.LEMON))


def _young(pose: Pose) -> str:
    """Two smaller ones, balanced on each other, about the centre of the lower."""
    dots = unlined(*(circle((x, -9.6), 0.9, palette.INK) for x in (1.2, 3.6)))
    smallest = pivoted(
        sphere((1, -9.5), 4, PINK, pose), dots, about=(0, 0), turn=-16 * pose.wave(lag=0.3)
    )
    return smallest + sphere((0, 0), 7, PINK, pose) + placed(eyes(pose), at=(0, -0.4), scale=0.6)


def _splitter(pose: Pose) -> Outfit:
    sway = 14 if pose.is_asleep else -11 * pose.wave(lag=0.15)
    young = pivoted(placed(_young(pose), at=(0, -15)), about=(0, 0), turn=sway, lift=pose.wave(2))
    crack = "M-10.3 2-7 5.5-4 3 0 7 3 4 6 7 10.2 2.5"
    lower_shell = fine(domed(crack + "A10.5 10.5 0 0 1-10.3 2Z", CREAM))
    return Outfit(young, lower_shell + line(crack, palette.INK, 1.1) + glare(pose))


def _cloak(pose: Pose) -> str:
    peak = pair(
        (-13.5 + pose.wave(2, 0.2), -10 if pose.is_asleep else -18 + 1.8 * pose.wave(2, 0.4))
    )
    hem = " ".join(
        pair((x - 0.9 * pose.wave(2, index / 5), y + 1.1 * pose.wave(2, index / 5 + 0.25)))
        for index, (x, y) in enumerate(HEM)
    )
    return f"M-11.3 0Q-11.5-10-6-13.5Q-8-16.5 {peak}Q-1-23 6-12Q12-7 11.5 2L13 11 {hem}Z"


def _slits(pose: Pose) -> str:
    if pose.is_asleep:
        return line("M-.4-2Q1.4 0 3.2-2M5.6-2Q7.2 0 8.8-2", palette.VIOLET, 1.1)
    return shape("M-.6-4.6 3.7-2 0-.2ZM9.4-4.6 5.3-2 8.9-.2Z", palette.LEMON)


def _cloaked(pose: Pose) -> Outfit:
    hollow = ellipse((4, -2), (6.5, 5.4), palette.INK)
    clasp = fine(circle((5, 5), 1.5, palette.BRASS))
    return Outfit(over=domed(_cloak(pose), PLUM) + unlined(hollow, _slits(pose)) + clasp)


def _shimmer(pose: Pose) -> str:
    crawl = -(DASH + GAP) * 2 * pose.phase
    dashes = line(_cloak(pose), palette.PLUM, 2.6) + line(_cloak(pose), palette.WHITE, 1.1)
    outline = group(dashes, stroke_dasharray=f"{DASH} {GAP}", stroke_dashoffset=crawl)
    return outline + group(_slits(pose), stroke=palette.PLUM, stroke_width=1.6) + _slits(pose)


SWARM = Costume(
    6,
    BRASS,
    Walk(reach=6, lift=4, bob=3.6, lean=6, rock=8, squash=0.09, shoe_size=1.2),
    _swarm,
    _feeler((0, 6), (0, -4)),
    key_size=1.05,
    key_beats=2,
)
SPLITTER = Costume(
    11,
    PINK,
    Walk(reach=5.4, bob=1.8, lean=0, rock=7, squash=0.08),
    _splitter,
    placed(_young(Pose()), at=(0, 3), scale=0.85),
)
CLOAKED = Costume(
    10.5,
    PLUM,
    Walk(reach=6.5, lift=2.4, bob=1.2, lean=6, rock=2, squash=0.05, kick=-15, shoe_size=0.9),
    _cloaked,
    placed(domed(_cloak(Pose()), PLUM), at=(0, 2), scale=0.62),
    variant="hidden",
    ghost=_shimmer,
)
