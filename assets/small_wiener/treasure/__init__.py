"""The prizes, and the marks, emblems and rosettes of the menus. Each is around its origin."""

from assets.bakery.motion import phased
from assets.bakery.recipes import Recipe, Sprite, within
from assets.small_wiener.interface.controls import icon
from assets.small_wiener.treasure.abilities import ABILITIES
from assets.small_wiener.treasure.clock_parts import CLOCK_PARTS
from assets.small_wiener.treasure.display import rays, shown
from assets.small_wiener.treasure.emblems import EMBLEMS
from assets.small_wiener.treasure.keepsakes import KEEPSAKES
from assets.small_wiener.treasure.map_marks import FOLDED_MAP, marks
from assets.small_wiener.treasure.rosettes import rosettes

BOUNDS = within(50)
MAP_SCALE = 0.42


def recipes() -> list[Recipe]:
    prizes = ABILITIES | CLOCK_PARTS | KEEPSAKES
    frames_by_name = {
        **{f"prize-{name}": [shown(prize)] for name, prize in prizes.items()},
        "prize-glow": phased(rays, 4),
        **{f"map-{name}": [mark] for name, mark in marks().items()},
        **{f"map-{name}": [shown(ability, MAP_SCALE)] for name, ability in ABILITIES.items()},
        **{f"stat-{name}": [shown(emblem)] for name, emblem in EMBLEMS.items()},
        "icon-map": icon(FOLDED_MAP),
        "rank": rosettes(),
    }
    return [Sprite(name, frames, BOUNDS) for name, frames in frames_by_name.items()]
