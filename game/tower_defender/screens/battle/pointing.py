"""Play by mouse or touch.

A tower is placed when the pointer is let go over the board. So a click, however short, and a drag
from the shop are the same thing, and nothing that lies under the pointer can interrupt either.
"""

import math

from game.engine.geometry import Point
from game.engine.input import Input, Stroke
from game.tower_defender.content.layout import in_tiles
from game.tower_defender.rules.commands import Upgrade
from game.tower_defender.rules.finding import peeps_near
from game.tower_defender.rules.state import Peep, Tower
from game.tower_defender.screens.battle.actions import Actions
from game.tower_defender.screens.battle.table import Table
from game.tower_defender.view.hand import NOWHERE, tile_under
from game.tower_defender.view.hud.controls import Control, Take
from game.tower_defender.view.props import Props

SLIP_PIXELS = 14
"""A press that moves less than this is a click, wherever it ends."""
PEEP_PIXELS, PEEP_SEARCH_TILES = 20, 2


class Pointing:
    """Controls act as they are pressed."""

    def __init__(self, props: Props, table: Table, actions: Actions) -> None:
        self._props = props
        self._table = table
        self._actions = actions
        self._hand, self._hud = table.hand, table.view.hud
        self._pressed_at: Point | None = None
        self._pressed_on: Control | None = None
        self._puts_back = False

    def update(self, given: Input) -> None:
        for stroke, at in given.strokes:
            if stroke is Stroke.PRESS:
                self._press(at)
            elif stroke is Stroke.RELEASE:
                self._release(at)
            else:
                self.let_go()
                if stroke is Stroke.RIGHT_CLICK:
                    self._actions.cancel()
        # A lifted finger is reported as leaving the picture, but what it touched keeps the focus.
        has_lifted = self._props.is_by_touch and given.pointed_at == NOWHERE
        if pointer := (None if has_lifted else given.pointed_at) or self._hand.pointer:
            self._point(pointer)

    def let_go(self) -> None:
        """Or the click that closes a menu would end a drag that began before it."""
        self._pressed_at, self._hand.is_pressing = None, False

    def _point(self, at: Point) -> Control | None:
        hand = self._hand
        control = next((each for each in self._hud.controls if each.area.collidepoint(at)), None)
        hand.pointer, hand.focus = at, control.label if control else ""
        hand.is_shopping = False
        hand.cursor = tile_under(at) or hand.cursor
        hand.hovered = None if self._props.is_by_touch else self._thing_at(at)
        return control

    def _press(self, at: Point) -> None:
        hand, was_focused = self._hand, self._hand.focus
        self._pressed_at, self._pressed_on = at, (control := self._point(at))
        hand.is_pressing, self._puts_back = True, False
        if not control:
            self._press_board(at)
        elif hand.held and control.intent == Take(hand.held):
            self._puts_back = True
        elif not (self._needs_a_look_first(control) and was_focused != control.label):
            self._actions.do(control.intent)
        self._actions.tidy()

    def _press_board(self, at: Point) -> None:
        card, drawers = self._hud.card, self._hud.shop.drawers
        if any(each.area.collidepoint(at) and not each.slots for each in drawers):
            self._hud.ticker.tell("No tower from this drawer came to this battle.")
            return
        if self._hand.held or (card and card.area.collidepoint(at)):
            return
        if thing := self._thing_at(at):
            self._actions.select(thing)
        else:
            self._actions.cancel()

    def _release(self, at: Point) -> None:
        hand, pressed_at, self._pressed_at = self._hand, self._pressed_at, None
        hand.is_pressing = False
        if not (hand.held and pressed_at):
            return
        has_moved = math.dist(pressed_at, at) >= SLIP_PIXELS
        control = self._pressed_on
        is_from_the_shop = control and isinstance(control.intent, Take)
        if tile_under(at) and (not control or (is_from_the_shop and has_moved)):
            self._point(at)
            tower = None if control else self._table.state.tower_on(hand.cursor)
            if tower:
                self._actions.select(tower)
            else:
                self._actions.build(hand.held)
        elif self._puts_back and not has_moved:
            self._actions.cancel()

    def _needs_a_look_first(self, control: Control) -> bool:
        """A finger cannot hover, so its first tap on a specialisation only shows what it is."""
        intent = control.intent
        return (
            self._props.is_by_touch and isinstance(intent, Upgrade) and bool(intent.specialisation)
        )

    def _thing_at(self, at: Point) -> Tower | Peep | None:
        state, chest_of = self._table.state, self._table.view.field.crowd.chest_of
        if not (tile := tile_under(at)):
            return None
        if tower := state.tower_on(tile):
            return tower
        gaps = {
            peep: math.dist(chest_of(peep), at)
            for peep in peeps_near(state, tile, PEEP_SEARCH_TILES)
        }
        nearest = min(gaps, key=gaps.__getitem__, default=None)
        if nearest and gaps[nearest] <= PEEP_PIXELS:
            return nearest
        # A tower's head stands up into the tile behind it.
        return state.tower_on((tile[0], tile[1] + 1)) if in_tiles(*at)[1] > tile[1] + 0.1 else None
