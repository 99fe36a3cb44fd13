"""What the swimmer stirs up and leaves behind, and the props of each mode."""

from collections.abc import Callable
from functools import partial

from assets.bakery.motion import phased
from assets.bakery.recipes import Bounds, Recipe, Sprite, within
from assets.bakery.svg import placed
from assets.man_over_board.effects import belongings, breaker, bubbles, sand, treasure, water
from assets.man_over_board.effects.confetti import confetti
from assets.man_over_board.effects.divider import divider
from assets.man_over_board.effects.soul import soul
from assets.man_over_board.sea.palettes import NIGHT, STORM
from assets.man_over_board.swimmer.looks import CLERK, RIVAL


def recipes() -> list[Recipe]:
    small = within(32)
    medium = within(72)
    wave = Bounds(-96, -100, 192, 124)
    sizes = [bubbles.bubble((0, 0), radius) for radius in range(2, 8)]
    return [
        Sprite("bubble", sizes, small),
        Sprite("letter-bubble", [bubbles.letter_bubble(), *_once(bubbles.pop, 4)], small),
        Sprite(
            "splash",
            [placed(frame, scale=(1.2, 0.55)) for frame in _once(water.splash, 8)],
            Bounds(-170, -60, 340, 80),
        ),
        Sprite("swish", _once(water.swish, 6), Bounds(-120, -70, 190, 170)),
        Sprite("sand-puff", _once(sand.puff, 8), Bounds(-120, -64, 240, 80)),
        Sprite("briefcase", phased(belongings.briefcase, 8), small),
        Sprite("paper", phased(belongings.paper, 8), small),
        Sprite("clam", [treasure.clam(gape) for gape in treasure.GAPES], medium),
        Sprite("pearl", phased(treasure.pearl, 8), small),
        Sprite("pearl-burst", _once(treasure.pearl_burst, 8), medium),
        Sprite("dive-arrow", [treasure.dive_arrow()], small),
        Sprite("big-bubble", _once(bubbles.last_breath, 6), small),
        Sprite("soul", phased(partial(soul, CLERK), 6), medium),
        Sprite("rival-soul", phased(partial(soul, RIVAL), 6), medium),
        Sprite("attack-wave", phased(partial(breaker.rolling, 1), 6), wave),
        Sprite("attack-wave-left", phased(partial(breaker.rolling, -1), 6), wave),
        *(
            sea.sprite("swell", phased(partial(breaker.rolling, 1), 6), wave)
            for sea in (NIGHT, STORM)
        ),
        Sprite("wave-crash", _once(breaker.crash, 8), Bounds(-112, -84, 224, 228)),
        Sprite("divider", phased(divider, 6), Bounds(-40, 32, 80, 432)),
        Sprite("confetti", _once(confetti, 10), Bounds(-152, -152, 304, 288)),
    ]


def _once(draw: Callable[[float], str], frame_count: int) -> list[str]:
    """Samples the middle of each frame's time, as an effect shows nothing at either end."""
    return [draw((frame + 0.5) / frame_count) for frame in range(frame_count)]
