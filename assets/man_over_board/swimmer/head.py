"""The swimmer's head, drawn around its centre: skull, hair, cheeks and nose."""

from collections.abc import Sequence
from typing import NamedTuple

from assets.bakery.curves import Point, between, chain, ribbon
from assets.bakery.svg import circle, ellipse, line, placed, shape
from assets.man_over_board.swimmer.eyes import brows, glasses
from assets.man_over_board.swimmer.finishes import CHEEK, FLESH, GLOSSY
from assets.man_over_board.swimmer.mouths import mouth
from assets.man_over_board.swimmer.pose import Eyes, Face
from game.man_over_board.content.palette import APRICOT, AUBURN, CREAM, CREASE, SKIN, TAN

BLUSH = "#F59E88"
"""Coral over skin."""


class Lock(NamedTuple):
    """A tuft of hair. `fan` turns it away from its neighbours."""

    root: Point
    link_length: float
    width: float
    fan: float
    shines: bool = False


LOCKS = (
    Lock((-31, -40), 8.5, 15, fan=-18),
    Lock((-16, -53), 9.5, 15, fan=-6),
    Lock((3, -58), 11, 17, fan=6, shines=True),
    Lock((22, -58), 12, 19, fan=18, shines=True),
)
SCALP = (
    "M33-43Q26-49 16-47C6-46-4-50-12-47Q-14-39-21-37Q-25-24-23-8L-30-3L-36 8Q-46 2-47-8"
    "L-54-12L-47-18C-50-46-24-62 6-62C26-62 37-54 33-43Z"
)
JAW_SHUT = "M2-54C30-56 39-40 38-18L38 10C40 34 28 42 14 42C-20 44-38 28-36 6C-42-26-28-52 2-52Z"
JAW_DROPPED = (
    "M2-54C30-56 39-40 38-18L39-2C46 10 42 24 36 32C32 52 2 56-10 43"
    "C-28 38-38 24-36 6C-42-26-28-52 2-52Z"
)
EAR = FLESH(ellipse((-37, -3), (8.5, 10.5), SKIN)) + line("M-35-7Q-41-8-39 0", TAN, 2.4)
NOSE = FLESH(shape("M13-5C18-8 21-3 26-1C35 3 32 14 21 14C13 14 9 9 11 3Z", APRICOT)) + placed(
    ellipse((0, 0), (3, 1.8), CREAM), at=(25, 3), turn=25
)


def head(face: Face, hair: Sequence[float]) -> str:
    return (
        _skull(face)
        + GLOSSY(shape(SCALP, AUBURN), *(_lock(lock, hair) for lock in LOCKS))
        + EAR
        + (_puffed_cheeks(face) if face.holds_breath else _slack_cheek(face))
        + mouth(face)
        + glasses(face)
        + brows(face)
        + NOSE
    )


def _skull(face: Face) -> str:
    if not face.holds_breath:
        return FLESH(shape(JAW_DROPPED, SKIN))
    bulge = _bulge(face)
    return FLESH(shape(JAW_SHUT, SKIN), circle((39 + bulge, 16), 22 + bulge, SKIN))


def _lock(lock: Lock, hair: Sequence[float]) -> str:
    spine = chain(lock.root, [angle + lock.fan for angle in hair], lock.link_length)
    widths = [lock.width * taper for taper in (1, 0.95, 0.6, 0)]
    tuft = shape(ribbon(spine, widths, round_start=True), AUBURN)
    if not lock.shines:
        return tuft
    root, lower, upper, tip = spine
    streak = [between(root, lower, 0.2), lower, upper, between(upper, tip, 0.3)]
    return tuft + shape(ribbon(streak, (0.5, 3.4, 2.4, 0)), TAN, opacity=0.6)


def _puffed_cheeks(face: Face) -> str:
    bulge = _bulge(face)
    return (
        CHEEK(circle((-15 - bulge, 21), 25 + bulge, SKIN))
        + ellipse((-17 - bulge, 21), (16 + bulge, 13.5 + bulge), BLUSH)
        + ellipse((46 + bulge, 16), (10 + bulge, 12 + bulge), BLUSH)
        + line("M-13 6Q-5 7-1 13", CREAM, 3.4)
        + placed(line("M46 1Q52 4 54 9", CREAM, 3), at=(bulge * 1.5, 0))
        + line("M7 15Q13 26 4 38M34 16Q28 25 35 34", TAN, 3)
    )


def _slack_cheek(face: Face) -> str:
    colour = CREASE if face.eyes is Eyes.CROSSED_OUT else BLUSH
    return ellipse((-18, 14), (9, 6.5), colour)


def _bulge(face: Face) -> float:
    return (face.effort - 0.5) * 4
