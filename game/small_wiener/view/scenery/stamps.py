"""Sprites that are placed in a room once, and drawn whenever the camera can see them."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import pygame
from pygame import Rect

from game.engine.strain import Detail
from game.kit.sprites import Frames, Pictures, Sprite, looped

Art = Callable[[str], Frames]
"""Finds the frames of a piece of scenery, in the room's theme."""

Motion = Callable[[Frames, int], Sprite]
"""Picks the frame for a tick."""

BEAT_TICKS = 60
STEP_TICKS = 24

HOME_THEME = "castle"
EVERYWHERE = frozenset(
    {"lantern", "halo", "pool", "lamp-post", "plates", "spikes"}
    | {"steel-floor", "steel-ceiling", "steel-wall"}
)
"""What only the home theme has, and lends to the others."""


def themed(pictures: Pictures, theme: str = HOME_THEME) -> Art:
    return lambda name: pictures.frames(f"{HOME_THEME if name in EVERYWHERE else theme}-{name}")


def escapement(frames: Frames, tick: int) -> Sprite:
    """A wheel moves on by one tooth, which is half of its frames, and rests for the second."""
    beats, since = divmod(tick, BEAT_TICKS)
    return looped(frames, (beats + min(1, since / STEP_TICKS)) / 2)


def flicker(frames: Frames, tick: int) -> Sprite:
    return frames[tick // 7 % len(frames)]


def sway(frames: Frames, tick: int) -> Sprite:
    return looped(frames, tick / 100)


class Stamp(NamedTuple):
    """In room pixels. Nothing is drawn outside `area`."""

    frames: Frames
    x: int
    y: int
    area: Rect
    motion: Motion | None = None
    lead_ticks: int = 0
    barest: Detail = Detail.BARE
    """With less detail than this, it is left out."""


def down_to(barest: Detail, stamps: Iterable[Stamp]) -> list[Stamp]:
    return [stamp._replace(barest=barest) for stamp in stamps]


def whole(sprite: Sprite, x: int, y: int) -> Stamp:
    return Stamp((sprite,), x, y, _reach(sprite, x, y))


def moving(frames: Frames, x: int, y: int, motion: Motion, lead_ticks: int = 0) -> Stamp:
    return Stamp(frames, x, y, _reach(frames[0], x, y), motion, lead_ticks)


def strip(sprite: Sprite, area: Rect, x: int, y: int) -> Iterator[Stamp]:
    """Repeats a sprite across `area`, with one copy's origin at (x, y)."""
    for left in _starts(area.left, area.right, x, sprite.width):
        yield Stamp((sprite,), left, y, area.clip(left, area.top, sprite.width, area.height))


def column(sprite: Sprite, area: Rect, x: int, y: int) -> Iterator[Stamp]:
    """Repeats a sprite down `area`, with one copy's origin at (x, y)."""
    for top in _starts(area.top, area.bottom, y, sprite.height):
        yield Stamp((sprite,), x, top, area.clip(area.left, top, area.width, sprite.height))


def texture(sprite: Sprite, area: Rect, origin: tuple[int, int] = (0, 0)) -> Iterator[Stamp]:
    """Fills `area`. Any two areas that touch and share an origin join without a seam."""
    x, y = origin
    for top in _starts(area.top, area.bottom, y, sprite.height):
        yield from strip(sprite, area.clip(area.left, top, area.width, sprite.height), x, top)


def _starts(low: int, high: int, origin: int, period: int) -> range:
    return range(low - (low - origin) % period, high, period)


def _reach(sprite: Sprite, x: int, y: int) -> Rect:
    """Enough for a sprite whose origin is anywhere on it, or just off it."""
    return Rect(x, y, 0, 0).inflate(2 * sprite.width + 8, 2 * sprite.height + 8)


class Layer:
    """Stamps from back to front."""

    def __init__(self, stamps: Iterable[Stamp]) -> None:
        self._stamps = list(stamps)
        self._shown: dict[Detail, tuple[list[Stamp], list[Rect]]] = {}

    def draw(
        self, canvas: pygame.Surface, left: int, top: int, tick: int, detail: Detail = Detail.FULL
    ) -> None:
        window, (stamps, areas) = canvas.get_clip(), self._shown_with(detail)
        for index in window.move(left, top).collidelistall(areas):
            frames, x, y, area, motion, lead_ticks, _ = stamps[index]
            sprite = motion(frames, tick + lead_ticks) if motion else frames[0]
            canvas.set_clip(area.move(-left, -top).clip(window))
            sprite.draw(canvas, x - left, y - top)
        canvas.set_clip(window)

    def _shown_with(self, detail: Detail) -> tuple[list[Stamp], list[Rect]]:
        if detail not in self._shown:
            stamps = [stamp for stamp in self._stamps if stamp.barest.value >= detail.value]
            self._shown[detail] = stamps, [stamp.area for stamp in stamps]
        return self._shown[detail]
