"""What a screen needs of the cabinet, without importing it."""

from typing import Protocol

from game.engine.scene import Scene
from game.kit.jukebox import Jukebox
from game.kit.menu import Action
from game.kit.services import Services
from game.tower_defender.career.deck import Deck
from game.tower_defender.career.ledger import Ledger
from game.tower_defender.career.timeline import Timeline
from game.tower_defender.content.levels.parts import Level
from game.tower_defender.rules.setup import Setup
from game.tower_defender.saves.battles import Battle
from game.tower_defender.view.props import Props


class Routes(Protocol):
    """The things that the screens share, and the ways from one to another."""

    services: Services
    props: Props
    jukebox: Jukebox
    ledger: Ledger
    deck: Deck
    has_seen_rewind: bool
    """On this visit, so that the tutor need not point to it again."""

    def title(self) -> Scene: ...

    def levels(self, at: Level | None = None) -> Scene: ...

    def workshop(self, back: Action, tower: str = "", packed: tuple[str, ...] = ()) -> Scene:
        """It marks `packed`, or else the towers that were last taken into the campaign."""

    def almanac(self, back: Action) -> Scene: ...

    def approach(self, level: Level) -> Scene:
        """Whatever comes before a battle there: its new toys' cards, and then its briefing."""

    def walk_in(self, level: Level) -> Scene:
        """Straight into the battle that was left there, or else into a new one."""

    def battle(self, setup: Setup) -> Scene:
        """A new one with the ranks now owned, in place of any that was left there."""

    def resume(self, battle: Battle) -> Scene | None:
        """None if it cannot be read, and the player has been told why."""

    def take_up(self, timeline: Timeline) -> Scene: ...
