"""The Kitchens' gas ring, and its jet."""

import math

from assets.bakery.curves import Corner, Point, smooth
from assets.bakery.motion import phased
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.shapes import rounded
from assets.bakery.svg import box, placed, shape
from assets.small_wiener.castle.theme import BRASSWORK, IRONWORK
from assets.small_wiener.ink import Figure, Joint, Tones
from game.small_wiener.content.machinery import FLAME_HEIGHT
from game.small_wiener.content.palette import DANGER, INK, MOON, PLUM

PALE_DANGER = "#FFA8EA"
DEEP_DANGER = "#A62AA6"
HOT_RING = Tones(DANGER, PLUM, MOON)
NOZZLE_HEIGHT = 9
TONGUES = 4
PILOT_LIGHT = "M0 0C-4-2-2-6 0-11 2-6 4-2 0 0Z"


def recipes() -> list[Sprite]:
    return [
        Sprite("burner", [_ring(is_hot=False), _ring(is_hot=True)], Bounds(-20, -28, 40, 30)),
        Sprite(
            "burner-flame", phased(_jet, 4), Bounds(-18, -FLAME_HEIGHT - 4, 36, FLAME_HEIGHT + 4)
        ),
    ]


def _ring(*, is_hot: bool) -> str:
    figure = Figure(2.8)
    figure.part("M-14-1l3-4h22l3 4Z", IRONWORK, shadow_depth=1.4)
    holes = "".join(box((x - 1, -8), (2, 3), MOON if is_hot else INK) for x in range(-8, 9, 4))
    crown = rounded((-11, -10), (22, 6), 2)
    figure.part(crown, HOT_RING if is_hot else BRASSWORK, markings=holes, shadow_depth=1)
    for way in (1, -1):
        figure.part("M12-2v-8H8v-2h7v10Z", IRONWORK, Joint(scale=(way, 1)), shadow_depth=0.6)
    pilot = shape(PILOT_LIGHT, DANGER, stroke=PLUM) + placed(shape(PILOT_LIGHT, MOON), scale=0.5)
    pilots = "".join(
        placed(pilot, at=(x, -10), turn=x * 2.5, scale=size)
        for x, size in ((-6, 1), (6, 1), (0, 1.4))
    )
    return (pilots if is_hot else "") + figure.drawing()


def _jet(phase: float) -> str:
    length = FLAME_HEIGHT - NOZZLE_HEIGHT
    layers = ((14, 1, DEEP_DANGER), (10.5, 0.93, DANGER), (6, 0.66, PALE_DANGER), (3.4, 0.42, MOON))
    sheath = shape(_tongues(14, length, phase), PLUM, stroke=PLUM, stroke_width=2)
    fire = (shape(_tongues(half, length * share, phase), colour) for half, share, colour in layers)
    return placed(sheath, *fire, at=(0, -NOZZLE_HEIGHT))


def _tongues(half_width: float, length: float, phase: float) -> str:
    """Each tongue climbs to the place of the next in one loop."""

    def flank(way: int, lead: float) -> list[Point]:
        points: list[Point] = [(way * half_width * 0.55, 0)]
        for tongue in range(TONGUES):
            up = 0.14 + 0.8 * (tongue + (phase + lead) % 1) / TONGUES
            reach = way * half_width * min(1, 0.7 + up * 1.4, 2.9 - up * 2.5)
            points += [
                (reach * 0.93, -length * (up - 0.07)),
                Corner(reach, -length * (up + 0.04)),
                Corner(reach * 0.6, -length * (up - 0.005)),
            ]
        return points

    tip = Corner(half_width * 0.3 * math.sin(math.tau * phase), -length)
    return smooth([*flank(-1, 0), tip, *reversed(flank(1, 0.5))])
