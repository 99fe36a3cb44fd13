"""The ways that scenery moves: it swings, glides or crosses the picture."""

import math
from collections.abc import Callable
from typing import NamedTuple, Protocol

import pygame

from game.kit.sprites import Frames, Pictures
from game.man_over_board.content.stages import Stage

OFFSTAGE = 100
"""A traveller starts its lap this far left of the picture, so that its group is out of sight."""


class Layer(Protocol):
    """Any piece of scenery."""

    def sprite_names(self) -> tuple[str, ...]: ...

    def draw(self, canvas: pygame.Surface, pictures: Pictures, tick: int, /) -> None: ...


def namer(stage: Stage) -> Callable[[str], str]:
    """Gives the name of a subject's sprite, as it is baked for this stage."""
    return lambda subject: f"sea-{stage}-{subject}"


def swing(tick: float, period_ticks: int, phase: float = 0) -> float:
    """A pendulum from -1 to 1. The phase is a share of the period."""
    return math.sin(math.tau * (tick / period_ticks + phase))


def pose_at(lean: float, pose_count: int) -> int:
    """The nearest of so many poses, baked at even steps from -1 to 1."""
    return round((lean + 1) / 2 * (pose_count - 1))


def draw_gliding(canvas: pygame.Surface, steps: Frames, x: float, y: float = 0) -> None:
    """Draws between pixels, given one picture baked at even steps across a pixel."""
    whole_pixels, step = divmod(round(x * len(steps)), len(steps))
    steps[step].draw(canvas, whole_pixels, y)


class Fixture(NamedTuple):
    """A still picture, baked in its place."""

    name: str

    def sprite_names(self) -> tuple[str, ...]:
        return (self.name,)

    def draw(self, canvas: pygame.Surface, pictures: Pictures, _tick: int) -> None:
        pictures.sprite(self.name).draw(canvas)


class Swinger(NamedTuple):
    """A sprite that plays its poses there and back, slowing at each end."""

    name: str
    period_ticks: int
    x: float = 0
    y: float = 0
    phase: float = 0

    def sprite_names(self) -> tuple[str, ...]:
        return (self.name,)

    def draw(
        self, canvas: pygame.Surface, pictures: Pictures, tick: int, x: float = 0, y: float = 0
    ) -> None:
        poses = pictures.frames(self.name)
        pose = pose_at(swing(tick, self.period_ticks, self.phase), len(poses))
        poses[pose].draw(canvas, self.x + x, self.y + y)


class Travellers(NamedTuple):
    """A group that crosses from left to right, stays away a while, and comes round again."""

    members: tuple[Swinger, ...]
    start_x: int
    y: int
    ticks_per_pixel: float
    """A whole number or one over it: the eye forgives small steps only when they come evenly."""
    lap_length: int
    meander: float = 0
    meander_ticks: int = 330

    def sprite_names(self) -> tuple[str, ...]:
        return tuple(member.name for member in self.members)

    def draw(self, canvas: pygame.Surface, pictures: Pictures, tick: int) -> None:
        x = (self.start_x + OFFSTAGE + tick // self.ticks_per_pixel) % self.lap_length - OFFSTAGE
        if x > canvas.get_width() + OFFSTAGE:
            return
        for member in self.members:
            # Each rises and dips at the same place as its leader, not at the same time.
            tick_here = tick + round(member.x) * self.ticks_per_pixel
            y = self.y + self.meander * swing(tick_here, self.meander_ticks)
            member.draw(canvas, pictures, tick, x, y)
