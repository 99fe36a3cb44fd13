"""The scarf, ears and tail, which follow the body late."""

import math
from typing import NamedTuple, Self

from assets.bakery.curves import Corner, Point, between, chain, edges, polygon, smooth
from assets.bakery.svg import shape
from assets.small_wiener.hero.pose import Pose
from assets.small_wiener.hero.rig.limbs import NEAR_FUR, sausage
from assets.small_wiener.ink import Figure, Tones
from game.small_wiener.content.palette import FUR, LIVER, RUSSET, SCARF, UMBER, WINE

SCARF_WIDTHS = (4.8, 5.6, 7, 7.6, 6, 5.2, 7.2, 8.6, 9, 8.8)
EAR_WIDTHS = (4.8, 6.2, 8.6, 10.8, 11.6, 8.6)
TAIL_WIDTHS = (6, 5.4, 4.2, 2.8, 1)
EAR_TONES = Tones(LIVER, UMBER, FUR)
STREAMING_WIND = 190


class Flow(NamedTuple):
    """The air around him in one frame."""

    wind: float
    lag: float
    """How far the tips, which still feel the last frame's wind, differ from the roots."""
    ripple: float
    """The phase of the wave that runs from root to tip, in turns."""
    flutter: float = 1

    @classmethod
    def between(cls, previous: Pose, pose: Pose, ripple: float) -> Self:
        drop = max(-6, min(6, pose.neck[1] - previous.neck[1]))
        lag = (previous.wind - pose.wind) * 0.7 + drop * 4.5
        return cls(pose.wind, max(-60, min(60, lag)), ripple, pose.flutter)

    @property
    def strength(self) -> float:
        """From 0, hanging, to 1, streaming."""
        return max(0, min(1, (self.wind - 120) / (STREAMING_WIND - 120)))

    def strand(
        self, root: Point, angle: float, curl: float, wave: float, length: float, links: int
    ) -> list[Point]:
        shares = [(link + 0.5) / links for link in range(links)]
        angles = [
            angle
            + curl * (share - 0.5)
            + self.flutter * self.lag * share
            + self.flutter * wave * math.sin(math.tau * (share * length / 42 - self.ripple))
            for share in shares
        ]
        return chain(root, angles, length / links)


def scarf_ends(figure: Figure, knot: Point, flow: Flow, curl: float = 0) -> None:
    length, wave = 36 + 14 * flow.strength, 12 + 13 * flow.strength
    curl -= 40 * (1 - flow.strength)
    late = flow._replace(ripple=flow.ripple - 0.3)
    under = late.strand(knot, flow.wind - 19 * flow.flutter, curl, wave, length * 0.72, 9)
    _scarf_end(figure, under, Tones(WINE, rim=SCARF))
    _scarf_end(figure, flow.strand(knot, flow.wind, curl, wave, length, 9), Tones(SCARF, rim=FUR))


def ear(figure: Figure, root: Point, flow: Flow, droop: float, *, is_near: bool) -> None:
    """Ears are heavier than the scarf, so they hang until it streams."""
    angle = flow.wind - droop - 27 * (1 - flow.strength) ** 0.5
    curl, wave = -14 - 22 * flow.strength, 4 + 16 * flow.strength
    if is_near:
        tones, length = EAR_TONES, 21
    else:
        tones, length = Tones(LIVER, rim=RUSSET), 20
        angle += (38 * flow.strength - 16) * flow.flutter
    strand = flow.strand(root, angle, curl, wave, length, len(EAR_WIDTHS) - 1)
    figure.part(sausage(strand, EAR_WIDTHS), tones, shadow_depth=2.2, rim_depth=1.2)


def tail(figure: Figure, root: Point, angle: float, flow: Flow) -> None:
    strand = flow._replace(lag=flow.lag / 2, flutter=1).strand(root, angle + 18, 45, 11, 19, 4)
    figure.part(sausage(strand, TAIL_WIDTHS), NEAR_FUR, shadow_depth=1.5)


def _scarf_end(figure: Figure, strand: list[Point], tones: Tones) -> None:
    top, bottom = edges(strand, SCARF_WIDTHS)
    tatters = (
        between(top[-2], top[-1], 2.1),
        between(strand[-2], strand[-1], 0.6),
        between(strand[-2], between(strand[-1], bottom[-1], 0.15), 1.6),
        between(strand[-2], bottom[-1], 0.5),
        bottom[-1],
    )
    outline = smooth([*top[:-1], *(Corner(*point) for point in tatters), *bottom[-2::-1]])
    twist = polygon([*top[3:7], strand[6], bottom[5], bottom[4], strand[4]])
    crease = polygon([top[0], top[1], strand[3], strand[0]])
    figure.part(outline, tones, markings=shape(twist + crease, WINE))
