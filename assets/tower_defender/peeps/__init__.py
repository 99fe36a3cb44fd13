"""The clockwork peeps, and everything that shows on them."""

from assets.bakery.recipes import Recipe
from assets.tower_defender.peeps.badges import badges
from assets.tower_defender.peeps.falls import fall, trappings
from assets.tower_defender.peeps.fields import auras, bubble
from assets.tower_defender.peeps.likenesses import portrait, token
from assets.tower_defender.peeps.pops import pop
from assets.tower_defender.peeps.rig import cycles
from assets.tower_defender.peeps.showcase import showcase, sleeping_showcase
from assets.tower_defender.peeps.wardrobe import costume_of
from assets.tower_defender.peeps.wear import wear
from game.tower_defender.content.peeps import PEEPS, QUEEN


def recipes() -> list[Recipe]:
    listed: list[Recipe] = [bubble(), *auras(), *badges(), *wear(), *trappings()]
    for name, kind in PEEPS.items():
        costume = costume_of(name)
        listed += cycles(name, costume)
        listed += [token(name, costume), portrait(name, costume), pop(name, costume)]
        listed.append(showcase(name, costume))
        listed += fall(kind, costume) if kind.is_boss else ()
    return [*listed, sleeping_showcase(QUEEN, costume_of(QUEEN.name))]
