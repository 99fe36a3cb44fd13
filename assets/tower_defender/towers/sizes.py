"""A tower is drawn at the size of its portrait, and shrunk to fit its tile."""

from dataclasses import replace

from assets.bakery.recipes import Sprite
from assets.bakery.svg import placed
from game.tower_defender.content.muzzles import TABLE_SCALE


def for_the_table(part: Sprite) -> Sprite:
    return replace(part, frames=[placed(frame, scale=TABLE_SCALE) for frame in part.frames])


def for_a_portrait(part: Sprite, only_frame: int | None = None) -> Sprite:
    frames = part.frames if only_frame is None else [part.frames[only_frame]]
    return replace(part, name=f"portrait-{part.name}", frames=frames)
