"""Art: every animation, the smears of his attacks, and his portrait for the title."""

from assets.bakery.recipes import Bounds, Recipe, Sprite
from assets.bakery.svg import placed
from assets.small_wiener.hero.clips import Swing, once
from assets.small_wiener.hero.moves import (
    air_attacks,
    airborne,
    defence,
    ground_attacks,
    low,
    low_attacks,
    upright,
)
from assets.small_wiener.hero.smears import smears
from game.small_wiener.content.frame_data import Phase

BOUNDS = Bounds(-140, -156, 280, 226)
TITLE_SCALE = 2.6
TITLE_BOUNDS = Bounds(-180, -240, 400, 256)


def recipes() -> list[Recipe]:
    animations = upright.animations() | low.animations()
    animations |= airborne.animations() | defence.animations()
    swings = ground_attacks.swings() | low_attacks.swings() | air_attacks.swings()
    for name, swing in swings.items():
        animations |= _phases(name, swing)
    title = [placed(frame, scale=TITLE_SCALE) for frame in upright.title_loop()]
    return [
        *(Sprite(f"art-{name}", frames, BOUNDS) for name, frames in animations.items()),
        *(Sprite(f"smear-{name}", frames, BOUNDS) for name, frames in smears().items()),
        Sprite("title-art", title, TITLE_BOUNDS),
    ]


def _phases(name: str, swing: Swing) -> dict[str, list[str]]:
    """The swing is drawn whole and then cut, so that the scarf follows through every phase."""
    frames = iter(once([pose for poses in swing for pose in poses]))
    phases = (Phase.STARTUP, Phase.HITBOX, Phase.RECOVERY)
    return {
        f"{name}-{phase}": [next(frames) for _ in poses]
        for phase, poses in zip(phases, swing, strict=True)
    }
