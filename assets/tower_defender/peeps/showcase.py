"""Each peep walking large, for the almanac and the card that introduces it."""

from assets.bakery.recipes import Sprite
from assets.bakery.svg import placed
from assets.tower_defender.peeps.falls import run_down
from assets.tower_defender.peeps.pose import Costume, Pose
from assets.tower_defender.peeps.rig import WALK_FRAMES, figure, shadow_of
from assets.tower_defender.towers.showcase import BOUNDS, SCALE
from game.tower_defender.content.figures import FIGURES
from game.tower_defender.content.layout import slug
from game.tower_defender.content.palette import INK
from game.tower_defender.content.peeps import PeepKind

CONTOUR = 2.4
LARGEST_TOP, LARGEST_HALF_WIDTH = 124, 39.5
"""These leave room within the bounds for a bounce, a key and an outstretched arm."""
EVENING_OUT = 0.5
"""From 0, which keeps the peeps in proportion, to 1, which makes every ball the same size."""
SLEEPING_ZOOM = 1.7


def showcase(name: str, costume: Costume) -> Sprite:
    size = FIGURES[name]
    fitting = min(LARGEST_TOP / size.top, LARGEST_HALF_WIDTH / size.half_width)
    zoom = min(SCALE / costume.scale**EVENING_OUT, fitting)
    poses = (Pose(frame / WALK_FRAMES) for frame in range(WALK_FRAMES))
    frames = [
        placed(shadow_of(costume, pose, INK), figure(costume, pose, CONTOUR), scale=zoom)
        for pose in poses
    ]
    return Sprite(f"showcase-{slug(name)}", frames, BOUNDS)


def sleeping_showcase(kind: PeepKind, costume: Costume) -> Sprite:
    """It breathes, but its key is still."""
    breaths = (
        run_down(kind, costume, frame / WALK_FRAMES, CONTOUR) for frame in range(WALK_FRAMES)
    )
    ground = shadow_of(costume, Pose(), INK)
    frames = [placed(ground, breath, scale=SLEEPING_ZOOM) for breath in breaths]
    return Sprite(
        f"showcase-{slug(kind.name)}-asleep", frames, BOUNDS._replace(left=-90, width=180)
    )
