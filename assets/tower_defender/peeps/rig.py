"""Puts a costume into a pose, and makes its walking and sleeping sprites."""

from collections.abc import Iterator

from assets.bakery.curves import Point, toward
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.svg import ellipse, group, placed, radial_paint
from assets.tower_defender.enamel import inked
from assets.tower_defender.peeps.parts import key, sphere
from assets.tower_defender.peeps.pose import BALL_RADIUS, Costume, Pose, Stance
from game.tower_defender.content import palette
from game.tower_defender.content.layout import slug

WALK_FRAMES, SLEEP_FRAMES = 8, 4
WAYS = {"right": 1, "left": -1}
BOUNDS = Bounds(-56, -96, 112, 112)
CONTOUR = 2.9
GHOST_OPACITY = 0.3


def cycles(name: str, costume: Costume) -> Iterator[Sprite]:
    moods = {"": Pose(), "-asleep": Pose(is_asleep=True)}
    if costume.variant:
        moods[f"-{costume.variant}"] = Pose(is_variant=True)
    if costume.has_temper:
        walks = [(mood, pose) for mood, pose in moods.items() if not pose.is_asleep]
        moods |= {f"{mood}-furious": pose._replace(is_furious=True) for mood, pose in walks}
    for mood, pose in moods.items():
        count = SLEEP_FRAMES if pose.is_asleep else WALK_FRAMES
        for side, way in WAYS.items():
            poses = [pose._replace(phase=frame / count, way=way) for frame in range(count)]
            frames = [shadow_of(costume, each) + figure(costume, each) for each in poses]
            yield Sprite(f"peep-{slug(name)}{mood}-{side}", frames, BOUNDS)


def figure(costume: Costume, pose: Pose, contour: float = CONTOUR) -> str:
    stance, outfit = costume.gait(pose), costume.outfit(pose)
    winder = placed(
        key(pose.wound * costume.key_beats),
        at=toward((0, 0), 180 + costume.key_angle, BALL_RADIUS - 1),
        turn=costume.key_angle,
        scale=costume.key_size,
    )
    ball = sphere((0, 0), BALL_RADIUS, costume.paint, pose)
    body = _carried(winder + outfit.behind + ball + outfit.over, stance)
    # A small peep would be all ink with a full contour, and a large one looks flimsy.
    drawing = inked(stance.feet, body, stance.near_foot, contour=contour / costume.scale**0.7)
    if pose.is_variant and costume.ghost:
        drawing = group(drawing, opacity=GHOST_OPACITY) + _carried(costume.ghost(pose), stance)
    if pose.way < 0:
        drawing = _lit_from_the_right(drawing)
    return placed(drawing, scale=(costume.scale * pose.way, costume.scale))


def shadow(centre: Point, radius: float, strength: float = 0.42, tint: str = palette.WALNUT) -> str:
    definition, paint = radial_paint([(0.65, tint, strength), (1, tint, 0)])
    return definition + ellipse(centre, (radius, radius * 0.38), paint)


def shadow_of(costume: Costume, pose: Pose, tint: str = palette.WALNUT) -> str:
    is_ghost = pose.is_variant and costume.ghost
    return shadow((2, 0), costume.radius * costume.footprint + 2, 0.18 if is_ghost else 0.42, tint)


def _carried(drawing: str, stance: Stance) -> str:
    leaning = placed(drawing, turn=stance.lean)
    return placed(leaning, at=(0, -stance.height), scale=(1 + stance.squash, 1 - stance.squash))


def _lit_from_the_right(drawing: str) -> str:
    """Flips each gradient within its shape, so that the mirror image is lit from the left."""
    for tag in ("<linearGradient", "<radialGradient"):
        drawing = drawing.replace(tag, f'{tag} gradientTransform="matrix(-1 0 0 1 1 0)"')
    return drawing
