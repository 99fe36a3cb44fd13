"""The man overboard, his rival and his ghost: one jointed paper figure, baked frame by frame."""

from assets.bakery.recipes import Bounds, Recipe, Sprite
from assets.man_over_board.swimmer import afloat, demise, drowning, panic, swimming
from assets.man_over_board.swimmer.figure import figure
from assets.man_over_board.swimmer.inks import in_few_inks
from assets.man_over_board.swimmer.looks import CLERK, RIVAL
from assets.man_over_board.swimmer.spectre import spectre

BOUNDS = Bounds(-108, -108, 188, 172)
GHOSTLY = ("sink", "stroke", "gasp", "limp")


def recipes() -> list[Recipe]:
    animations = {
        "sink": swimming.SINK.poses(),
        "stroke": swimming.STROKE.poses(),
        "gasp": afloat.GASP.poses(),
        "uneasy": panic.UNEASY.poses(),
        "frantic": panic.FRANTIC.poses(),
        "flail": afloat.FLAIL.poses(),
        "cheer": afloat.CHEER.poses(),
        "demise": demise.poses(),
        "drown": drowning.drown(),
        "limp": drowning.LIMP.poses(),
        "settle": drowning.settle(),
    }
    players = (
        Sprite(f"{who}-{name}", [in_few_inks(figure(pose, looks)) for pose in poses], BOUNDS)
        for who, looks in (("swimmer", CLERK), ("rival", RIVAL))
        for name, poses in animations.items()
    )
    ghosts = (
        Sprite(f"ghost-{name}", [spectre(pose) for pose in animations[name][::2]], BOUNDS)
        for name in GHOSTLY
    )
    return [*players, *ghosts]
