"""Teaches the first level as it is played. It only ever points: nothing waits on it."""

from collections import Counter
from collections.abc import Callable

from game.engine.geometry import Point
from game.engine.input import Button, Nav
from game.engine.pacer import TICKS_PER_SECOND
from game.tower_defender.content.layout import on_picture
from game.tower_defender.rules import trading, waves
from game.tower_defender.rules.board import Tile
from game.tower_defender.screens.battle.table import Table, promising_site
from game.tower_defender.screens.routes import Routes
from game.tower_defender.view.hud.controls import Zone
from game.tower_defender.view.pointer import Tip

PATIENCE_TICKS = 7 * TICKS_PER_SECOND
"""Once the battle is on, a lesson that is not taken up is dropped after so long."""
TOWERS_TO_OPEN_WITH, TOWERS_BEFORE_UPGRADING = 2, 3
SETTLED_TICKS = 8 * TICKS_PER_SECOND
ABOVE_A_SITE, ABOVE_A_TOWER = 8, 30


class Tutor:
    """Each lesson gives a tip while it is called for. The first that does is shown."""

    def __init__(self, routes: Routes, table: Table) -> None:
        self._routes = routes
        self._state, self._hand, self._hud = table.state, table.hand, table.view.hud
        self._shown_ticks: Counter[Callable[[], Tip | None]] = Counter()
        self._cheapest = min(self._hud.shop.controls, key=lambda control: int(control.value))

    def tip(self) -> Tip | None:
        """Call it once a tick."""
        if not self._state.is_under_way:
            return self._open() or self._start()
        for lesson in (self._rewind, self._spend, self._upgrade, self._hurry, self._call):
            if self._shown_ticks[lesson] < PATIENCE_TICKS and (tip := lesson()):
                self._shown_ticks[lesson] += 1
                return tip
        return None

    @property
    def _can_build(self) -> bool:
        return self._state.credits >= int(self._cheapest.value)

    def _open(self) -> Tip | None:
        state, hand = self._state, self._hand
        if len(state.towers) >= TOWERS_TO_OPEN_WITH or not self._can_build:
            return None
        tile = promising_site(state)
        site = _above(tile, ABOVE_A_SITE)
        if hand.is_shopping:
            return self._at(hand.focus, "Build this one", Nav.CONFIRM)
        if hand.held:
            return Tip("Here it can reach a lot of road", site)
        if hand.pointer is None and (hand.focus or hand.cursor != tile):
            words = f"Move to the glove to build{' another' if state.towers else ''}"
            return Tip(words, site, Nav.BACK if hand.focus else _way(hand.cursor, tile))
        if hand.pointer is None:
            return Tip("Build another here" if state.towers else "Build here", site, Nav.CONFIRM)
        first = f"Take a {self._cheapest.label} tower"
        return self._at(self._cheapest.label, "Take another" if state.towers else first)

    def _start(self) -> Tip | None:
        return self._at("Start", "Let the peeps out", Button.TRIANGLE)

    def _rewind(self) -> Tip | None:
        if not self._state.leaks or self._routes.has_seen_rewind:
            return None
        if self._hand.pointer is None and not self._routes.props.legend(Button.L2):
            return self._at("Rewind", "A peep got through. Rewind is in the menu", Button.START)
        return self._at("Rewind", "A peep got through. You can rewind", Button.L2)

    def _spend(self) -> Tip | None:
        if self._can_build and len(self._state.towers) < TOWERS_BEFORE_UPGRADING:
            is_busy = self._hand.held or self._hand.is_shopping
            return None if is_busy else self._at(self._cheapest.label, "Peeps pay: build more")
        return None

    def _upgrade(self) -> Tip | None:
        state, hand = self._state, self._hand
        ready = [each for each in state.towers if not trading.why_not_upgrade(state, each, "")]
        is_known = any(tower.level > 1 for tower in state.towers)
        if is_known or not ready or hand.held or len(state.towers) < TOWERS_BEFORE_UPGRADING:
            return None
        if hand.selected in ready:
            return self._at("Upgrade", "More damage and range", Button.SQUARE)
        return Tip("Choose a tower to upgrade it", _above(ready[0].tile, ABOVE_A_TOWER))

    def _hurry(self) -> Tip | None:
        hand = self._hand
        is_slow = hand.speed == 1 and not hand.is_time_stopped and self._state.tick > SETTLED_TICKS
        return self._at("2×", "Speed up, or pause to think", Button.R1) if is_slow else None

    def _call(self) -> Tip | None:
        state = self._state
        if state.arrivals or any(state.lanes) or not waves.early_bonus(state):
            return None
        return self._at("Next wave", "Call early for credits", Button.TRIANGLE)

    def _at(self, label: str, words: str, press: Button | Nav | None = None) -> Tip | None:
        if not (control := next((c for c in self._hud.controls if c.label == label), None)):
            return None
        area = control.area
        edges = {Zone.TOP: area.midbottom, Zone.SHOP: area.midtop, Zone.CARD: area.midleft}
        return Tip(words, edges[control.zone], press if self._hand.pointer is None else None)


def _way(start: Tile, end: Tile) -> Nav:
    if start[0] != end[0]:
        return Nav.RIGHT if end[0] > start[0] else Nav.LEFT
    return Nav.DOWN if end[1] > start[1] else Nav.UP


def _above(tile: Point, pixels: int) -> Point:
    x, y = on_picture(*tile)
    return x, y - pixels
