"""Each peep walking large, for the almanac and the card that introduces it."""

from assets.bakery.recipes import Sprite
from assets.bakery.svg import placed
from assets.tower_defender.peeps.pose import Costume, Pose
from assets.tower_defender.peeps.rig import WALK_FRAMES, figure, shadow_of
from assets.tower_defender.towers.showcase import BOUNDS, SCALE
from game.tower_defender.content.layout import slug
from game.tower_defender.content.palette import INK

CONTOUR = 2.4
EVENING_OUT = 0.5
"""From 0, which keeps the peeps in proportion, to 1, which makes every ball the same size."""


def showcase(name: str, costume: Costume) -> Sprite:
    zoom = SCALE / costume.scale**EVENING_OUT
    poses = (Pose(frame / WALK_FRAMES) for frame in range(WALK_FRAMES))
    frames = [
        placed(shadow_of(costume, pose, INK), figure(costume, pose, CONTOUR), scale=zoom)
        for pose in poses
    ]
    return Sprite(f"showcase-{slug(name)}", frames, BOUNDS)
