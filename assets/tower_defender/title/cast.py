"""The game's own toys, drawn larger for the title."""

from collections.abc import Iterable, Iterator

from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.svg import glow, placed
from assets.tower_defender.peeps.rig import cycles
from assets.tower_defender.peeps.wardrobe import costume_of
from assets.tower_defender.tabletops.landmarks import PHASES
from assets.tower_defender.tabletops.meadow import keep
from assets.tower_defender.towers.bases import SHADOW
from assets.tower_defender.towers.showcase import assembled
from game.tower_defender.content.layout import slug
from game.tower_defender.content.palette import INK
from game.tower_defender.view.title_table import PARADE, PEEP_SCALE, TURRETS

KEEP_SCALE = 1.95
SWEEP_FRAMES = 9
STAGING = {"Lazer": (2.7, -5, 40), "Bullet": (3.1, -10, 40), "Missile": (2.8, 195, 150)}
"""Each tower's scale, and the headings that it sweeps between."""
TOWER_BOUNDS = Bounds(-34, -54, 70, 80)


def recipes() -> Iterator[Sprite]:
    shadow = glow((5, 13), (56, 14), INK, 0.85)
    waving = (shadow + keep.keep(phase) for phase in PHASES)
    yield _enlarged("keep", waving, Bounds(-56, -120, 120, 150), KEEP_SCALE)
    yield from (_tower(name) for name, *_ in TURRETS)
    for name in sorted({name for name, *_ in PARADE}):
        walks = {sprite.name: sprite for sprite in cycles(name, costume_of(name))}
        walk = walks[f"peep-{slug(name)}-right"]
        yield _enlarged(name, walk.frames, walk.bounds, PEEP_SCALE)


def _tower(name: str) -> Sprite:
    scale, first, last = STAGING[name]
    step = (last - first) / (SWEEP_FRAMES - 1)
    frames = (SHADOW + assembled(name, first + step * frame) for frame in range(SWEEP_FRAMES))
    return _enlarged(name, frames, TOWER_BOUNDS, scale)


def _enlarged(name: str, frames: Iterable[str], bounds: Bounds, scale: float) -> Sprite:
    return Sprite(
        f"title-{slug(name)}",
        [placed(frame, scale=scale) for frame in frames],
        Bounds(*(round(measure * scale) for measure in bounds)),
    )
