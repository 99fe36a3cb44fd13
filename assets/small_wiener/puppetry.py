"""What the two-legged bosses share: hands that hold things, in-betweens, and marks in the air."""

import math
from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import NamedTuple, TypeVar, cast

from assets.bakery.curves import Point, between, heading, toward
from assets.bakery.shapes import rounded
from assets.bakery.svg import clipped, placed
from assets.small_wiener.accents import glint
from assets.small_wiener.cast import smear_like
from assets.small_wiener.ink import Figure, Joint
from assets.small_wiener.knight.skeleton import on
from game.kit.easing import mix
from game.small_wiener.content.enemy_moves import BASH, CATCH, EnemyMove
from game.small_wiener.content.frame_data import Reach
from game.small_wiener.content.palette import DANGER

Prop = Callable[[Figure, Joint, bool], Point]
"""Adds a hand and what is in it, pointing along x, lit or not. Gives its dangerous end."""

ABOVE_FLOOR = rounded((-300, -300), (600, 302))


class Place(NamedTuple):
    """Where a part is, and how far it is turned clockwise."""

    x: float
    y: float = 0
    turn: float = 0

    def joint(self, scale: float | Point = 1) -> Joint:
        return Joint((self.x, self.y), self.turn, scale)


SQUARELY = Place(0)
"""Of a hat: where it belongs."""


@dataclass(frozen=True)
class Hand:
    """In pixels from between the feet."""

    x: float
    y: float
    aim: float
    holds: Prop
    elbow: float = 1
    """At 1 it sticks out clockwise of the hand, and at -1 the other way."""
    is_lit: bool = False
    glint: float = 0
    """The size of the warning at its dangerous end."""

    def add_to(self, figure: Figure) -> None:
        joint = Joint((self.x, self.y), self.aim)
        threat = on(joint, self.holds(figure, joint, self.is_lit or self.glint > 0))
        if self.glint:
            figure.detail(placed(glint((0, 0), DANGER), at=threat, scale=self.glint))


@dataclass(frozen=True)
class Puppet:
    """The part of a pose that every two-legged boss has. The far foot leads."""

    body: Place
    head: Place
    near_hand: Hand
    far_hand: Hand
    near_foot: Place
    far_foot: Place


PoseT = TypeVar("PoseT", bound=Puppet)


def bent(root: Point, end: Point, bone: float, way: float) -> list[Point]:
    """The three joints of a limb, which stretches to an end that is out of reach."""
    slack = math.sqrt(max(0, bone**2 - math.dist(root, end) ** 2 / 4))
    return [root, toward(between(root, end, 0.5), heading(root, end) + 90, way * slack), end]


def on_the_floor(drawing: str) -> str:
    return clipped(ABOVE_FLOOR, drawing)


def eased(pose: PoseT, other: PoseT, share: float) -> PoseT:
    """Moves every number of a pose toward another's, or away if the share is negative."""

    def mixed(own: object, theirs: object) -> object:
        if is_dataclass(own) and not isinstance(own, type):
            names = [field.name for field in fields(own)]
            moved = {name: mixed(getattr(own, name), getattr(theirs, name)) for name in names}
            return replace(own, **moved)
        if isinstance(own, Place) and isinstance(theirs, Place):
            return Place(*(mix(start, end, share) for start, end in zip(own, theirs, strict=True)))
        if isinstance(own, int | float) and isinstance(theirs, int | float):
            return own if isinstance(own, bool) else mix(own, theirs, share)
        return own

    return cast("PoseT", mixed(pose, other))


def gestured(pose: PoseT, other: PoseT, share: float) -> PoseT:
    """Eases only the hands. A body that holds still costs next to nothing to store again."""
    moved = eased(pose, other, share)
    return replace(pose, near_hand=moved.near_hand, far_hand=moved.far_hand)


def winding(wound: PoseT, rest: PoseT) -> list[PoseT]:
    """A telegraph, which is plain from its first frame and then strains further."""
    return [gestured(wound, rest, 0.06), wound, gestured(wound, rest, -0.1)]


def settling(spent: PoseT, rest: PoseT) -> list[PoseT]:
    return [spent, gestured(spent, rest, 0.15)]


def swaying(one_way: PoseT, other_way: PoseT) -> list[PoseT]:
    """A loop of four, in which the hands lead."""
    return [
        one_way,
        gestured(one_way, other_way, 0.6),
        other_way,
        gestured(other_way, one_way, 0.6),
    ]


def parry_mark(move: EnemyMove, frame: int) -> str:
    return placed(smear_like(CATCH)(move, frame), scale=1.3)


def landing_mark(move: EnemyMove, frame: int) -> str:
    """A bow wave turned to face the floor: thin on the way up, and full on the way down."""
    if move.reach is None:
        return ""
    near, far, low, high = move.reach
    downward = replace(move, reach=Reach(-high, -low, near, far))
    return placed(smear_like(BASH)(downward, 1 - frame), turn=90)
