"""Bullets and missiles."""

import math
from functools import partial

from assets.bakery.curves import ORIGIN, toward
from assets.bakery.recipes import Sprite
from assets.bakery.svg import edged, line, placed, shape
from assets.tower_defender import enamel
from assets.tower_defender.fire import arsenal
from assets.tower_defender.fire.motion import aimed, during, dying, faded, played
from assets.tower_defender.fire.strokes import bolt, flame, puff
from assets.tower_defender.fire.tones import FLASH, STEAM
from game.kit.easing import ease_out, mix
from game.tower_defender.content import palette
from game.tower_defender.content.weapons import Category, DamageType

_FLASH = "M0 0 1.5-7 5-3 10-5 9-1.8 16 0 9 1.8 10 5 5 3 1.5 7Z"
_SLUG = "M-7-2H-3.5Q-1-2 0 0Q-1 2-3.5 2H-7Z"
_TRACERS = {
    DamageType.IMPACT: shape("M-6-2.2-21 0-6 2.2Z", palette.WHITE, opacity=0.85)
    + line("M-9-3.4h-4M-11 3.2h-4", palette.WHITE, 0.8, opacity=0.7),
    DamageType.FIRE: placed(flame(16), at=(-4, 0), turn=-90, scale=(0.7, 1)),
    DamageType.ELECTRIC: bolt((-6, 0), (-20, 0), 2, 1.2),
}


def recipes() -> list[Sprite]:
    guns = arsenal.damage_types(arsenal.weapons(Category.EJECT), lambda weapon: not weapon.remote)
    return [
        aimed("muzzle-flash", _muzzle_flash, 19),
        *(aimed(f"bullet-{damage}", partial(_bullet, damage), 24) for damage in guns),
        aimed("missile", _missile, 18),
        played("missile-smoke", _trail, 8, 12),
    ]


def _muzzle_flash(angle: float) -> str:
    core = placed(shape(_FLASH, FLASH.bright), at=(1.2, 0), scale=(0.6, 0.45))
    return placed(edged(_FLASH, FLASH.base, FLASH.deep), core, turn=angle)


def _bullet(damage: DamageType, angle: float) -> str:
    slug = enamel.inked(enamel.barrelled(_SLUG, enamel.BRASS), contour=1.8)
    return _lit_from_above(arsenal.drawing_for("bullet", damage, _TRACERS) + slug, angle)


def _missile(angle: float) -> str:
    exhaust = placed(flame(10, angle / 90), at=(-3.5, 0), turn=-90, scale=(0.85, 1))
    rocket = enamel.inked(
        shape("M0-2-3-5.2H-5.6L-4.2 0-5.6 5.2H-3L0 2Z", palette.COBALT),
        enamel.barrelled("M-4.5-2.2Q0-3.4 5-2.8V2.8Q0 3.4-4.5 2.2Z", enamel.WHITE),
        enamel.barrelled("M4.6-2.8Q8-2.4 10.4 0Q8 2.4 4.6 2.8Z", enamel.CHERRY),
        contour=2.1,
    )
    return _lit_from_above(exhaust + rocket, angle)


def _lit_from_above(drawing: str, angle: float) -> str:
    """Turns it, and mirrors it when its gleam would face away from the light."""
    lit_side = math.copysign(1, toward(ORIGIN, angle + 37, 1)[0])
    return placed(drawing, turn=angle, scale=(1, lit_side))


def _trail(progress: float) -> str:
    smoke = puff(mix(2.6, 7.5, ease_out(progress)), STEAM, progress * 50, during(progress, 0.4, 1))
    return faded(placed(smoke, at=(0, -2 * progress)), 0.92 * dying(progress, 0.25))
