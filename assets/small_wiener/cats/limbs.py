"""Arms, legs, paws and tails, of any thickness."""

from typing import NamedTuple

from assets.bakery.curves import Point, between, edges, heading, polygon, ribbon
from assets.bakery.shapes import oval
from assets.bakery.svg import circle, shape
from assets.small_wiener.ink import Figure, Joint, Tones
from assets.small_wiener.knight.skeleton import Limb


class Sleeve(NamedTuple):
    """What covers a limb, and how wide it is at the root, the bend and the end."""

    upper: Tones
    lower: Tones
    widths: tuple[float, float, float]

    def shaded(self) -> "Sleeve":
        """For the far side."""
        return self._replace(upper=Tones(self.upper.shadow), lower=Tones(self.lower.shadow))


class Tail(NamedTuple):
    """It has a width for each of its eight joints."""

    fur: Tones
    widths: tuple[float, ...]
    tip: str
    stripes: str = ""


def add_limb(figure: Figure, limb: Limb, sleeve: Sleeve) -> None:
    root, bend, end = sleeve.widths
    figure.part(ribbon((limb.root, limb.bend), (root, bend), round_start=True), sleeve.upper)
    figure.part(ribbon((limb.bend, limb.end), (bend + 1, end), round_start=True), sleeve.lower)


def add_paw(figure: Figure, arm: Limb, tones: Tones, radius: float) -> None:
    wrist = Joint(arm.end, heading(arm.bend, arm.end))
    figure.part(oval((0, 0), (radius + 0.6, radius)), tones, wrist, shadow_depth=2)


def add_tail(figure: Figure, spine: list[Point], tail: Tail) -> None:
    markings = circle(spine[-1], 10, tail.tip)
    if tail.stripes:
        left, right = edges(spine, [max(tail.widths) + 4] * len(spine))
        wedges = (
            polygon([between(left[joint], left[joint + 1], 0.3), right[joint], right[joint + 1]])
            for joint in (2, 4)
        )
        markings += shape("".join(wedges), tail.stripes)
    figure.part(ribbon(spine, tail.widths), tail.fur, markings=markings, shadow_depth=2)
