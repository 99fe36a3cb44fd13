"""The Vacuum's two ends: a hose and nozzle for a neck and head, a cord and plug for a tail."""

import math
from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate, pairwise

from assets.bakery.curves import Point, between, edges, heading, pair, polygon, ribbon, smooth
from assets.bakery.shapes import rounded, star
from assets.bakery.svg import line, shape
from assets.small_wiener.ink import Figure, Joint, Tones, inked
from assets.small_wiener.knight.skeleton import on
from assets.small_wiener.materials import DARK_PLATE, PLATE
from assets.small_wiener.vacuum.canister import ENAMEL, OLD_BRASS
from assets.small_wiener.vacuum.pose import Eye, Pose
from game.small_wiener.content import palette

RUBBER = Tones(palette.SLATE, palette.STONE)
FIN = Tones("#7B3F8C")

HOSE_WIDTH = 17
CURVE_SAMPLES = 240
RIBS = 14
LUMP_SWELL = 22
UPPER_JAW = "M0 -10L14 -11Q32 -12 44 -23H58L61 -2L14 1L0 2Z"
UPPER_LIP = "M46 -24Q46 -28 50 -28H59Q63 -28 63 -24L64 -2H48Z"
UPPER_TEETH = "M18 -2L23 7L28 -1L34 9L39 -1L44 8L48 -2L56 14L62 -3Z"
LOWER_JAW = "M0 -1L14 2L58 5L56 19H44Q32 11 14 10H0Z"
LOWER_LIP = "M46 5H61L60 19Q60 22 57 22H49Q46 22 46 19Z"
LOWER_TEETH = "M23 5L28 -3L33 5L39 -4L44 6L50 -5L55 7Z"
BEARD = "M59 20L55 28L51 24L45 31L43 23L33 26L38 13Z"
HORN = "M22 -10Q14 -30 -14 -33Q2 -24 6 -9Z"
PLUG = "M-4 -3L4 -5L8 -11H19V11H8L4 5L-4 3Z"
PRONGS = "M18 -8H29L34 -5.5L29 -3H18ZM18 3H29L34 5.5L29 8H18Z"


def add_hose(figure: Figure, pose: Pose) -> None:
    root, rise = on(pose.body, (4, -90)), on(pose.body, (4, -120))
    spine = _curve([root, rise, *pose.neck, on(pose.head, (-28, 0)), pose.head.at], RIBS)
    widths = [HOSE_WIDTH + _swell(rib / RIBS, pose.lump) for rib in range(RIBS + 1)]
    belly, back = edges(spine, widths)
    for rib in range(3, RIBS - 1, 3):
        fin = Joint(back[rib], heading(spine[rib - 1], spine[rib + 1]))
        figure.part("M-6 3L-7 -12L8 3Z", FIN, fin)
    ribs = "".join(
        f"M{pair(below)}L{pair(above)}" for below, above in zip(belly, back, strict=True)
    )
    figure.part(ribbon(spine, widths), RUBBER, shadow_depth=4)
    figure.detail(line(ribs, palette.INK, 2))
    figure.part(rounded((-9, -102), (26, 14), 3), OLD_BRASS, pose.body)


def add_nozzle(figure: Figure, pose: Pose) -> None:
    upper = pose.head._replace(turn=pose.head.turn - pose.gape * _handedness(pose.head) * 0.5)
    lower = pose.head._replace(turn=pose.head.turn + pose.gape * _handedness(pose.head) * 0.5)
    throat = [pose.head.at, on(upper, (52, -3)), on(pose.head, (34, 0)), on(lower, (50, 7))]
    figure.part(polygon(throat), Tones(palette.DANGER if pose.eye is Eye.BLAZING else palette.INK))
    figure.part(BEARD, FIN, lower)
    figure.part(LOWER_TEETH, Tones(palette.MOON), lower)
    figure.part(LOWER_JAW, ENAMEL._replace(rim=""), lower)
    figure.part(LOWER_LIP, PLATE, lower)
    figure.part(HORN, Tones(palette.MOONBEAM, palette.MIST), upper)
    figure.part(UPPER_TEETH, Tones(palette.MOON), upper, edge_width=2)
    figure.part(UPPER_JAW, ENAMEL, upper, rim_depth=2)
    figure.part(UPPER_LIP, PLATE, upper, markings=line("M53 -21L58 -15", palette.INK, 3.4))
    figure.part(rounded((-5, -12), (11, 24), 3), OLD_BRASS, pose.head)


def add_cord(figure: Figure, pose: Pose) -> None:
    spine = _curve([on(pose.body, (-24, -22)), *pose.cord], 12)
    plug = Joint(spine[-1], heading(spine[-2], spine[-1]))
    if pose.is_live:
        spark = shape(star((32, 0), 21, 8, 7), palette.DANGER)
        figure.detail(plug.holding(spark, shape(star((32, 0), 12, 5, 7), palette.MOON)))
    flex = smooth(spine, closed=False)
    figure.detail(line(flex, palette.INK, 7.5) + line(flex, palette.SLATE, 3.4))
    figure.detail(plug.holding(inked(PRONGS, palette.BRASS)))
    figure.part(PLUG, DARK_PLATE, plug)


def _handedness(head: Joint) -> float:
    """A head that looks backward is mirrored, so its jaws turn the other way."""
    return math.copysign(1, head.scale[0]) if isinstance(head.scale, tuple) else 1


def _swell(along: float, lump: float | None) -> float:
    return 0 if lump is None else LUMP_SWELL * math.exp(-(((along - lump) / 0.13) ** 2))


def _curve(controls: Sequence[Point], steps: int) -> list[Point]:
    """Evenly spaced points along a Bézier curve of any order."""

    def at(share: float) -> Point:
        points = controls
        while len(points) > 1:
            points = [between(here, after, share) for here, after in pairwise(points)]
        return points[0]

    fine = [at(sample / CURVE_SAMPLES) for sample in range(CURVE_SAMPLES + 1)]
    lengths = [0, *accumulate(math.dist(here, after) for here, after in pairwise(fine))]
    return [fine[bisect(lengths, lengths[-1] * step / steps) - 1] for step in range(steps + 1)]
