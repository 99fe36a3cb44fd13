"""The ways that peeps get about. Each step lands at a phase of 0 or a half."""

import math
from dataclasses import dataclass

from assets.bakery.curves import Point, between, pair, toward
from assets.bakery.shapes import spokes
from assets.bakery.svg import circle, line
from assets.tower_defender.enamel import unlined, wire
from assets.tower_defender.peeps.parts import shoe
from assets.tower_defender.peeps.pose import BALL_RADIUS, Pose, Stance
from game.tower_defender.content import palette
from game.tower_defender.content.figures import GROUNDED_DROP

SOLE = 2
STANDING_HEIGHT = BALL_RADIUS + 3.5
WHEEL_RADIUS = 4.3
BOUNCE = (0.0, -0.45, 0.7, 1.0)
"""The ball's rise through one step: landing, taking the weight, passing, and about to drop."""


@dataclass(frozen=True)
class Walk:
    """Two shoes under the ball."""

    reach: float = 5.8
    lift: float = 3
    bob: float = 1.6
    lean: float = 2
    rock: float = 5
    squash: float = 0.04
    kick: float = 25
    """How far the leading toe points up."""
    shoe_size: float = 1

    def __call__(self, pose: Pose) -> Stance:
        if pose.is_asleep:
            return slumped(pose, self.shoe_size)
        rise = BOUNCE[int(pose.phase * 2 * len(BOUNCE)) % len(BOUNCE)]
        far, near = self._foot(pose.phase + 0.5), self._foot(pose.phase)
        lean = self.lean + self.rock * pose.wave()
        height = STANDING_HEIGHT + 0.6 + self.bob * rise
        return Stance(far, height, lean, self.squash * (0.3 - 0.7 * rise), near)

    def _foot(self, phase: float) -> str:
        is_swinging, through = divmod(phase % 1 * 2, 1)
        if is_swinging:
            x = -self.reach * math.cos(math.pi * through**0.8)
            height = self.lift * (0.3 + 0.7 * math.sin(math.pi * through**1.3))
            tilt = 30 - (30 + self.kick) * min(1, through / 0.75)
        else:
            x, height = self.reach * (1 - 2 * through), 0
            tilt = -self.kick * 0.4 * (through == 0)
        return shoe((x - 0.6, -SOLE * self.shoe_size - height), tilt, self.shoe_size)


def slumped(pose: Pose, shoe_size: float = 1) -> Stance:
    """Sat down, with its toes in the air."""
    far, near = shoe((12, -3.5), -62, shoe_size), shoe((-2, -1.8), -58, shoe_size)
    drawn = breath(pose)
    return Stance(far, BALL_RADIUS + 0.6 * drawn, 13 - 3 * drawn, 0.08 - 0.05 * drawn, near)


def sprint(pose: Pose) -> Stance:
    if pose.is_asleep:
        return slumped(pose)
    height = 20.5 + 1.6 * pose.wave(2)
    legs = "".join(_running_leg(pose.phase + lag, height) for lag in (0.5, 0))
    return Stance(legs, height, 13 + 3 * pose.wave(2, 0.25), -0.03 * pose.wave(2))


def roll(pose: Pose) -> Stance:
    """With its rocket lit, it rears up on its back wheel."""
    wheelie = 4 + 0.7 * pose.wave(2) if pose.is_variant else 0
    wheels = _wheel((7, -WHEEL_RADIUS - wheelie), pose) + _wheel((-6, -WHEEL_RADIUS), pose)
    if pose.is_asleep:
        return slumped(pose)._replace(feet="", height=14 + 0.6 * breath(pose), near_foot=wheels)
    if pose.is_variant:
        return Stance("", 17.5 + 0.5 * pose.wave(4), -9 + 2 * pose.wave(2), 0.07, wheels)
    return Stance("", 16 + 0.8 * pose.wave(2), 6 + 4 * pose.wave(), -0.02 * pose.wave(2), wheels)


def hover(pose: Pose) -> Stance:
    height = STANDING_HEIGHT + GROUNDED_DROP
    if pose.is_asleep:
        return Stance("", height - 3 + breath(pose), 22 - 3 * breath(pose))
    if pose.is_variant:
        return Walk(reach=4, lift=1.6, bob=0.9, lean=13, rock=4, kick=8, shoe_size=0.85)(pose)
    return Stance("", height + 1.8 * pose.wave(lag=0.25), 10 + 3 * pose.wave())


def breath(pose: Pose) -> float:
    return (1 - math.cos(math.tau * (pose.phase + 0.06))) / 2


def _running_leg(phase: float, height: float) -> str:
    swing, dip = math.cos(math.tau * phase), math.sin(math.tau * phase)
    hip, ankle = (0, 8 - height), (11.5 * swing - 1, -6.5 + 3.6 * dip + 1.2 * swing)
    knee = toward(between(hip, ankle, 0.5), -10 - 50 * swing, 2.8 - 1.4 * dip)
    leg = wire(f"M{pair(hip)}L{pair(knee)} {pair(ankle)}", palette.TIN, 1.6)
    return leg + shoe(ankle, 25 - 52 * swing - 25 * dip, 1.1)


def _wheel(hub: Point, pose: Pose) -> str:
    turn = pose.wound * 360
    marks = line(spokes(hub, 1, 3.4, (turn, turn + 180)), palette.TIN, 1.5)
    tyre = circle(hub, WHEEL_RADIUS, palette.NIGHT)
    return tyre + marks + unlined(circle(hub, 1.8, palette.BRASS))
