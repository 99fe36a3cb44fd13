"""The man overboard: one jointed paper figure, posed and baked frame by frame."""

from assets.bakery.recipes import Bounds, Recipe, Sprite
from assets.man_over_board.swimmer import cycles, demise
from assets.man_over_board.swimmer.figure import figure

BOUNDS = Bounds(-88, -100, 176, 164)


def recipes() -> list[Recipe]:
    animations = {
        "swimmer-sink": cycles.SINK.poses(),
        "swimmer-stroke": cycles.STROKE.poses(),
        "swimmer-gasp": cycles.GASP.poses(),
        "swimmer-frantic": cycles.FRANTIC.poses(),
        "swimmer-demise": demise.poses(),
    }
    return [
        Sprite(name, [figure(pose) for pose in poses], BOUNDS) for name, poses in animations.items()
    ]
