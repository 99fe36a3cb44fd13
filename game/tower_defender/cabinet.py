"""The door into this game, and the ways from each of its screens to the next."""

from datetime import date

from game.engine.fields import UnreadableError
from game.engine.scene import Scene
from game.kit.cabinet import BasicCabinet
from game.kit.jukebox import Jukebox
from game.kit.menu import Action
from game.kit.pack import Pack
from game.kit.services import Services
from game.tower_defender.career import maps, packing
from game.tower_defender.career.campaign import number_of
from game.tower_defender.career.deck import Deck
from game.tower_defender.career.ledger import Ledger
from game.tower_defender.career.resuming import resumed
from game.tower_defender.career.timeline import Timeline
from game.tower_defender.content.levels import LEVELS
from game.tower_defender.content.levels.parts import Level
from game.tower_defender.rules.generation import ENDLESS, MAP
from game.tower_defender.rules.setup import Setup, level_at
from game.tower_defender.saves.battles import Battle
from game.tower_defender.screens.battle.screen import BattleScreen
from game.tower_defender.screens.desk.almanac import AlmanacScreen
from game.tower_defender.screens.desk.arrivals import ArrivalsScreen, news_of
from game.tower_defender.screens.desk.briefing import BriefingScreen
from game.tower_defender.screens.desk.levels import LevelsScreen
from game.tower_defender.screens.desk.workshop import WorkshopScreen
from game.tower_defender.screens.projector import BattleProjector
from game.tower_defender.screens.title import TitleScreen
from game.tower_defender.view.props import Props


class Cabinet(BasicCabinet):
    """Opens the game's screens."""

    projector = BattleProjector

    def __init__(self, pack: Pack, services: Services) -> None:
        self.services = services
        self.props = Props(pack, services.prompts, services.feedback)
        self.jukebox = Jukebox(pack, "title")
        self.ledger = Ledger(services)
        self.deck = Deck(self.ledger, services.next_seed())
        self.has_seen_rewind = False
        self._entered_at = ""

    def enter(self, door: str, rest: str) -> Scene:
        if door in {MAP, ENDLESS}:
            return self._enter_map(self._generated(door, rest))
        if door == maps.DAILY:
            return self._enter_map(level_at(maps.daily_address(date.today())))
        if door in LEVELS:
            return self._enter_level(LEVELS[door])
        return self.levels()

    def title(self) -> Scene:
        return TitleScreen(self)

    def levels(self, at: Level | None = None) -> Scene:
        return LevelsScreen(self, at)

    def workshop(self, back: Action, tower: str = "", packed: tuple[str, ...] = ()) -> Scene:
        return WorkshopScreen(self, back, tower, packed or self.ledger.standing.kit.packed)

    def almanac(self, back: Action) -> Scene:
        return AlmanacScreen(self, back)

    def approach(self, level: Level) -> Scene:
        if level.is_sandbox:
            return self.walk_in(level)
        if toys := news_of(self.ledger.standing, level):
            return ArrivalsScreen(self, level, toys)
        return BriefingScreen(self, level)

    def walk_in(self, level: Level) -> Scene:
        standing, setup = self.ledger.standing, Setup(level.address)
        if not level.is_sandbox:
            setup = packing.setup_for(standing, level, packing.packed_at_first(standing, level))
        return self._left_at(level) or self._claim(Timeline(setup))

    def battle(self, setup: Setup) -> Scene:
        self.ledger.claim(setup.address)
        self.ledger.forget(setup.address)
        ranks = packing.ranks_for(self.ledger.standing, setup.stock)
        return self.take_up(Timeline(setup._replace(ranks=ranks)))

    def resume(self, battle: Battle) -> Scene | None:
        timeline = resumed(battle, self.services.notify)
        return self._claim(timeline) if timeline else None

    def take_up(self, timeline: Timeline) -> Scene:
        if timeline.setup.address != self._entered_at:
            self.services.forget_door()
        return BattleScreen(self, timeline)

    def _claim(self, timeline: Timeline) -> Scene:
        self.ledger.claim(timeline.setup.address)
        return self.take_up(timeline)

    def _left_at(self, level: Level) -> Scene | None:
        battle = self.ledger.battle_at(level.address)
        return self.resume(battle) if battle else None

    def _enter_level(self, level: Level) -> Scene:
        self._entered_at, number = level.address, number_of(level)
        if number <= 1:
            return self.walk_in(level)
        if level not in self.ledger.standing.open_levels:
            self.services.notify(f"Level {number} opens once level {number - 1} is won.")
            return self.levels()
        return self._left_at(level) or self.approach(level)

    def _enter_map(self, level: Level) -> Scene:
        self._entered_at = level.address
        self.deck.put_on_top(level)
        return self._left_at(level) or self.approach(level)

    def _generated(self, mode: str, seed: str) -> Level:
        try:
            return level_at(f"{mode}/{seed}") if seed else self.deck.showing(mode)
        except UnreadableError as error:
            self.services.notify(f"This link cannot be opened: {error}. Here is another map.")
            return self.deck.showing(mode)
