"""What the swimmer stirs up and leaves behind."""

from collections.abc import Callable

from assets.bakery.recipes import Bounds, Recipe, Sprite
from assets.man_over_board.effects import belongings, bubbles, sand, water


def recipes() -> list[Recipe]:
    small = Bounds(-32, -32, 64, 64)
    sizes = [bubbles.bubble((0, 0), radius) for radius in range(2, 8)]
    return [
        Sprite("bubble", sizes, small),
        Sprite("letter-bubble", [bubbles.letter_bubble(), *_once(bubbles.pop, 4)], small),
        Sprite("splash", _once(water.splash, 8), Bounds(-140, -96, 280, 116)),
        Sprite("swish", _once(water.swish, 6), Bounds(-120, -70, 190, 170)),
        Sprite("sand-puff", _once(sand.puff, 8), Bounds(-120, -64, 240, 80)),
        Sprite("briefcase", _loop(belongings.briefcase, 8), small),
        Sprite("paper", _loop(belongings.paper, 8), small),
    ]


def _once(draw: Callable[[float], str], frame_count: int) -> list[str]:
    """Samples the middle of each frame's time, as an effect shows nothing at either end."""
    return [draw((frame + 0.5) / frame_count) for frame in range(frame_count)]


def _loop(draw: Callable[[float], str], frame_count: int) -> list[str]:
    return [draw(frame / frame_count) for frame in range(frame_count)]
