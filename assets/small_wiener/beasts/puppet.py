"""A figure whose parts are placed as if it stood upright, and which can then be thrown about."""

from collections.abc import Sequence
from dataclasses import dataclass

from assets.bakery.curves import Point
from assets.small_wiener.beasts.faces import Mood
from assets.small_wiener.hero.rig.limbs import sausage
from assets.small_wiener.ink import UNMOVED, Figure, Joint, Tones
from assets.small_wiener.knight.skeleton import on

CONTOUR_WIDTH = 3.6


@dataclass(frozen=True)
class BeastPose:
    """What every beast's pose has."""

    whole: Joint = UNMOVED
    mood: Mood = Mood.GLARING


def mounted(parent: Joint, at: Point, turn: float = 0, scale: float | Point = 1) -> Joint:
    """It follows its parent, but keeps its own size."""
    return Joint(on(parent, at), parent.turn + turn, scale)


def spun(degrees: float, height: float, shift: Point = (0, 0)) -> Joint:
    """Turned about a point so high above its feet."""
    x, y = on(Joint((0, -height), degrees), (0, height))
    return Joint((x + shift[0], y + shift[1]), degrees)


class Puppet:
    """Each part is turned on its own, so the light stays overhead on a beast that tumbles."""

    def __init__(self, whole: Joint) -> None:
        self._whole = whole
        self._figure = Figure(CONTOUR_WIDTH)

    def part(
        self, outline: str, tones: Tones, joint: Joint, markings: str = "", depth: float = 2.5
    ) -> None:
        moved = mounted(self._whole, *joint)
        self._figure.part(outline, tones, moved, markings=markings, shadow_depth=depth)

    def limb(self, spine: Sequence[Point], widths: Sequence[float], tones: Tones) -> None:
        self.part(sausage(spine, widths), Tones(tones.base), UNMOVED)

    def detail(self, joint: Joint, *drawings: str) -> None:
        self._figure.detail(mounted(self._whole, *joint).holding(*drawings))

    def drawing(self) -> str:
        return self._figure.drawing()
