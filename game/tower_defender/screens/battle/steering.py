"""Play by pad or arrow keys. The tile cursor walks off the board's edges onto the controls."""

import math

from game.engine.input import Nav
from game.kit.focus import neighbour
from game.tower_defender.content.layout import on_picture
from game.tower_defender.content.levels.parts import ROWS
from game.tower_defender.rules import trading
from game.tower_defender.rules.finding import peeps_near, squared_gap
from game.tower_defender.rules.state import Peep, Tower
from game.tower_defender.screens.battle.actions import Actions
from game.tower_defender.screens.battle.table import Table
from game.tower_defender.view.hand import is_open_to_play
from game.tower_defender.view.hud.controls import Control, Take, Zone
from game.tower_defender.view.props import Props

STEPS = {Nav.LEFT: (-1, 0), Nav.RIGHT: (1, 0), Nav.UP: (0, -1), Nav.DOWN: (0, 1)}
WAY_BACK = {Zone.TOP: Nav.DOWN, Zone.SHOP: Nav.UP, Zone.CARD: Nav.LEFT}
PEEP_TILES = 0.7
FIRST_ROW = 1
"""Above it is only scenery, under the prompts."""


class Steering:
    """Either the tile or its tower can be chosen first."""

    def __init__(self, props: Props, table: Table, actions: Actions) -> None:
        self._play = props.play
        self._actions = actions
        self._state, self._hand, self._hud = table.state, table.hand, table.view.hud

    def steer(self, nav: Nav) -> None:
        hand = self._hand
        if hand.pointer is not None:
            has_ghost = hand.held and hand.is_on_board
            hand.pointer, hand.focus = None, ""
            self._actions.tidy()
            if nav is Nav.CONFIRM and not has_ghost:
                return  # It only brings the cursor back, since nobody could see where it was.
        control = self._hud.focused
        if nav is not Nav.CONFIRM:
            self._step_from(control, nav) if control else self._step_on_board(nav)
        elif control:
            self._choose(control)
        else:
            self._choose_tile()
        self.look()
        self._actions.tidy()

    def jump_to_card(self) -> None:
        hand = self._hand
        hand.pointer, hand.hovered = None, None
        self._actions.cancel()
        self._hud.arrange()
        if self._hud.card and self._hud.card.controls:
            hand.focus = self._hud.card.controls[0].label
            self._play("select")

    def change_drawer(self, by: int) -> None:
        drawers = self._hud.shop.drawers
        names = [[kind.name for kind in each.slots] for each in drawers if each.slots]
        here = next(place for place, held in enumerate(names) if self._hand.focus in held)
        self._hand.focus = names[(here + by) % len(names)][0]
        self._play("menu-move")

    def look(self) -> None:
        hand = self._hand
        if hand.pointer is None:
            hand.hovered = None if hand.focus else self._thing_at_cursor()

    def _thing_at_cursor(self) -> Tower | Peep | None:
        tile = self._hand.cursor
        peeps = peeps_near(self._state, tile, PEEP_TILES)
        nearest = min(peeps, key=lambda peep: squared_gap(peep.at, tile), default=None)
        return self._state.tower_on(tile) or nearest

    def _choose(self, control: Control) -> None:
        was_shopping = self._hand.is_shopping
        self._actions.do(control.intent)
        if isinstance(control.intent, Take) and not was_shopping:
            self._hand.focus = ""

    def _choose_tile(self) -> None:
        hand, actions = self._hand, self._actions
        if hand.held:
            actions.build(hand.held)
        elif thing := self._thing_at_cursor():
            actions.select(thing)
        elif objection := trading.why_not_build_on(self._state, hand.cursor):
            self._hud.ticker.tell(objection, is_bad=True)
            self._play("refuse")
        else:
            last = actions.last_built
            hand.selected, hand.is_shopping = None, True
            hand.focus = last.name if last else self._hud.shop.controls[0].label
            self._play("select")

    def _step_on_board(self, nav: Nav) -> None:
        hand = self._hand
        tile = (hand.cursor[0] + STEPS[nav][0], hand.cursor[1] + STEPS[nav][1])
        hand.selected = None
        if is_open_to_play(tile) and tile[1] >= FIRST_ROW:
            hand.cursor = tile
        elif tile[0] >= 0:
            hand.hovered = None
            self._hud.arrange()
            self._enter(
                Zone.TOP if tile[1] < FIRST_ROW else Zone.SHOP if tile[1] == ROWS else Zone.CARD
            )
        self._play("cursor")

    def _enter(self, zone: Zone) -> None:
        at = on_picture(*self._hand.cursor)
        controls = [each for each in self._hud.controls if each.zone is zone]
        if nearest := min(controls, key=lambda each: math.dist(each.area.center, at), default=None):
            self._hand.focus = nearest.label

    def _step_from(self, control: Control, nav: Nav) -> None:
        hand = self._hand
        alike = [each for each in self._hud.controls if each.zone is control.zone]
        is_at_edge = control.zone is not Zone.CARD or control.area.x == alike[0].area.x
        if nav is WAY_BACK[control.zone] and is_at_edge:
            hand.focus, hand.is_shopping, hand.selected = "", False, None
        elif control.zone is Zone.CARD or nav in {Nav.LEFT, Nav.RIGHT}:
            areas = [each.area for each in alike]
            hand.focus = alike[neighbour(areas, alike.index(control), nav)].label
        self._play("menu-move")
