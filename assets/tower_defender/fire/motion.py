"""Turns a drawing of one moment into a sprite's frames."""

import math
from collections.abc import Callable

from assets.bakery.curves import ORIGIN, Point
from assets.bakery.motion import phased
from assets.bakery.recipes import Sprite, within
from assets.bakery.svg import group, placed
from game.kit.easing import clamped
from game.tower_defender.content.layout import TURRET_ANGLES

GROUND_SQUASH = 0.8
ANGLES = [step * 360 / TURRET_ANGLES for step in range(TURRET_ANGLES)]
SWELL_SIZES, LINGER_FRAMES = (0.2, 0.5, 0.78, 0.95), 8

Moment = Callable[[float], str]


def played(name: str, draw: Moment, count: int, reach: int) -> Sprite:
    """`draw` is given its progress, from 0 to 1 inclusive."""
    return Sprite(name, [draw(frame / (count - 1)) for frame in range(count)], within(reach))


def looping(name: str, draw: Moment, count: int, reach: int) -> Sprite:
    """`draw` is given its phase, which stops a frame short of 1."""
    return Sprite(name, phased(draw, count), within(reach))


def aimed(name: str, draw: Moment, reach: int) -> Sprite:
    """`draw` is given each angle that a turret can point at."""
    return Sprite(name, [draw(angle) for angle in ANGLES], within(reach))


def swelling_then_looping(draw: Callable[[float, float], str]) -> list[str]:
    """`draw` is given a size and a phase. The phase runs on unbroken into the loop."""
    sizes = (*SWELL_SIZES, *[1.0] * LINGER_FRAMES)
    return [
        draw(size, (frame - len(SWELL_SIZES)) / LINGER_FRAMES % 1)
        for frame, size in enumerate(sizes)
    ]


def swollen(drawing: str, size: float, at: Point = ORIGIN) -> str:
    return faded(placed(drawing, at=at, scale=size), 0.4 + size)


def faded(drawing: str, opacity: float) -> str:
    return drawing if opacity >= 1 else group(drawing, opacity=clamped(opacity))


def during(progress: float, start: float, end: float) -> float:
    """Progress through one part of an animation."""
    return clamped((progress - start) / (end - start))


def dying(progress: float, start: float) -> float:
    """Falls from 1 after `start`, but leaves something to see in the last frame."""
    return 1 - 0.78 * during(progress, start, 1)


def wave(phase: float) -> float:
    return math.sin(math.tau * phase)


def arch(progress: float) -> float:
    """From 0 up to 1, and back."""
    return math.sin(math.pi * clamped(progress))


def scatter(index: float) -> float:
    """From 0 to 1, and far from its neighbours': steps of the golden ratio."""
    return (index * 0.618034 + 0.3) % 1


def around(count: int, start: float = 0) -> list[tuple[int, float]]:
    """Evenly spaced angles, numbered."""
    return [(index, start + 360 * index / count) for index in range(count)]


def on_ground(degrees: float, distance: float) -> Point:
    angle = math.radians(degrees)
    return math.cos(angle) * distance, math.sin(angle) * distance * GROUND_SQUASH
