"""The demonstration of Man Over Board: he swims while a word is typed, and sinks when it stops."""

from collections.abc import Sequence

from assets.bakery.recipes import Bounds, Sprite, within
from assets.bakery.svg import box, gradient_shape, placed, shape
from assets.launcher.hall.fittings import SCREEN_BOUNDS
from assets.launcher.hall.sea.waves import breakers, swell
from assets.man_over_board.effects.bubbles import bubble
from assets.man_over_board.sea.corals import staghorn
from assets.man_over_board.sea.plants import kelp, tuft
from assets.man_over_board.swimmer import panic, swimming
from assets.man_over_board.swimmer.figure import figure
from assets.man_over_board.swimmer.pose import Pose
from game.man_over_board.content import palette as sea


def recipes() -> list[Sprite]:
    around = within(30)
    return [
        Sprite("sea-water", [_water()], SCREEN_BOUNDS),
        Sprite("sea-surf", [breakers((-84, -42), 7, sea.MINT, 4)], Bounds(-84, -54, 196, 18)),
        _swimmer("sea-stroke", swimming.STROKE.poses()),
        _swimmer("sea-sink", panic.FRANTIC.poses()[::2]),
        Sprite("sea-bubble", [bubble((0, 0), radius) for radius in (1.5, 2.4, 3.2)], around),
        Sprite("sea-fish", [_fish(beat) for beat in (1, 0.6)], around),
    ]


def _swimmer(name: str, poses: Sequence[Pose]) -> Sprite:
    frames = [placed(figure(pose), scale=0.52) for pose in poses]
    return Sprite(name, frames, Bounds(-48, -54, 96, 92))


def _water() -> str:
    bands = ((-30, sea.TEAL), (-4, sea.DEEP), (16, sea.FATHOM))
    rays = gradient_shape(
        "M10-38H28L0 30H-34ZM38-38H46L30 30H14Z", [(0, sea.FOAM, 0.25), (1, sea.FOAM, 0)]
    )
    return (
        box((-84, -60), (168, 24), sea.APRICOT)
        + box((-84, -40), (168, 20), sea.LAGOON)
        + "".join(swell((-100 + y, y), 90, 3, colour) for y, colour in bands)
        + rays
        + placed(kelp(56, 1, 0.5, sea.KELP), at=(-68, 32))
        + placed(kelp(40, 3, 0.45, sea.KELP), at=(68, 32))
        + placed(staghorn(24, sea.CORAL, 2), at=(54, 31))
        + placed(tuft(16, 4, [sea.GRASS, sea.LIME]), at=(-54, 29))
        + swell((-90, 30), 70, 3, sea.SAND, 3)
        + box((-84, 34), (168, 26), sea.INK)
    )


def _fish(beat: float) -> str:
    tail = placed(shape("M0 0L7-5 5 0 7 5Z", sea.APRICOT), at=(5, 0), scale=(beat, 1))
    return (
        tail
        + shape("M-8 0Q-2-8 7 0Q-2 7-8 0Z", sea.MUSTARD)
        + shape("M-1-3.8H1V3.2H-1Z", sea.CREAM)
        + box((-5.4, -1.6), (1.8, 1.8), sea.INK, 1)
    )
