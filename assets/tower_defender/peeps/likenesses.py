"""A peep in the interface: its face on a token, and its portrait."""

from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.shapes import disc
from assets.bakery.svg import circle, clipped, placed
from assets.tower_defender.enamel import BRASS, flat
from assets.tower_defender.peeps.pose import Costume, Pose
from assets.tower_defender.peeps.rig import CONTOUR, figure
from game.tower_defender.content import palette
from game.tower_defender.content.layout import slug

TOKEN_RADIUS, WINDOW_RADIUS, FACE_RADIUS = 15, 12.3, 9.4
PORTRAIT_SIZE = 48
SITTING = Pose()

EXTENTS = {
    "Walker": Bounds(-25, -41, 38, 43),
    "Runner": Bounds(-20, -38, 37, 38),
    "Swarm": Bounds(-15, -22, 24, 24),
    "Brute": Bounds(-31, -55, 60, 58),
    "Armoured": Bounds(-25, -40, 43, 43),
    "Shielded": Bounds(-24, -36, 49, 39),
    "Bearer": Bounds(-24, -50, 39, 52),
    "Medic": Bounds(-25, -38, 41, 40),
    "Splitter": Bounds(-24, -47, 37, 49),
    "Flyer": Bounds(-23, -53, 45, 36),
    "Cloaked": Bounds(-23, -37, 36, 39),
    "Dasher": Bounds(-22, -41, 40, 43),
    "Boss": Bounds(-37, -68, 77, 71),
    "Captain": Bounds(-35, -68, 77, 70),
    "Queen": Bounds(-36, -87, 77, 73),
}
"""What each peep covers in the pose that it sits in."""


def token(name: str, costume: Costume) -> Sprite:
    zoom = min(FACE_RADIUS / costume.radius, 1.2)
    height = costume.gait(SITTING).height * costume.scale * zoom
    face = placed(
        figure(costume, SITTING, CONTOUR * 0.8 / zoom**0.7), at=(-1, height + 3.4), scale=zoom
    )
    drawing = (
        circle((0, 0), TOKEN_RADIUS, palette.INK)
        + flat(disc((0, 0), TOKEN_RADIUS - 0.9), BRASS)
        + circle((0, 0), WINDOW_RADIUS, palette.CREAM)
        + clipped(disc((0, 0), WINDOW_RADIUS), face)
        + circle((0, 0), WINDOW_RADIUS, "none", stroke=palette.OCHRE, stroke_width=0.6)
    )
    return Sprite(f"token-{slug(name)}", [drawing], _square(2 * TOKEN_RADIUS))


def portrait(name: str, costume: Costume) -> Sprite:
    if name not in EXTENTS:
        raise ValueError(f"The peep {name!r} needs an entry in EXTENTS, to frame its portrait.")
    left, top, width, height = EXTENTS[name]
    zoom = (PORTRAIT_SIZE - 1) / max(width, height)
    at = (-(left + width / 2) * zoom, -(top + height / 2) * zoom)
    drawing = placed(figure(costume, SITTING), at=at, scale=zoom)
    return Sprite(f"portrait-{slug(name)}", [drawing], _square(PORTRAIT_SIZE))


def _square(size: int) -> Bounds:
    return Bounds(-size // 2, -size // 2, size, size)
