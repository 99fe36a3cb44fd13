"""The buttons and keys that do one thing at once, wherever the cursor or the pointer is."""

from game.engine.input import Button, Input
from game.tower_defender.content.roles import ROLES
from game.tower_defender.rules.commands import CallWave
from game.tower_defender.rules.state import Tower
from game.tower_defender.screens.battle.actions import Actions
from game.tower_defender.screens.battle.steering import Steering
from game.tower_defender.screens.battle.table import Table
from game.tower_defender.view.hud.controls import Plain, Take, Zone
from game.tower_defender.view.hud.tower_cards import next_targeting, parting_with

DRAWER_KEYS = {f"{row}{number + 1}": number for number in range(7) for row in ("Digit", "Numpad")}
PAUSE_KEY, TARGETING_KEY, SELL_KEY, REWIND_KEY = "KeyP", "KeyT", "Delete", "KeyR"


class Shortcuts:
    """A key that the player has bound to one of the game's buttons is no longer a hotkey.

    The digits are the exception: 1 is L2 on every keyboard, and stays the first drawer's.
    """

    def __init__(self, table: Table, actions: Actions, steering: Steering) -> None:
        self._actions = actions
        self._steering = steering
        self._state, self._hand, self._hud = table.state, table.hand, table.view.hud

    def update(self, given: Input) -> None:
        buttons = [button for button in given.players[0].pressed if button in ROLES]
        if Button.L2 in buttons and any(press.control in DRAWER_KEYS for press in given.presses):
            buttons.remove(Button.L2)
        for button in buttons:
            self._press(button)
        if not (buttons or given.nav):
            for press in given.presses:
                self._hotkey(press.control)

    def _press(self, button: Button) -> None:
        actions = self._actions
        match button:
            case Button.TRIANGLE:
                actions.do(CallWave())
            case Button.SELECT:
                actions.do(Plain.STOP_TIME)
            case Button.L2:
                actions.do(Plain.REWIND)
            case Button.L1 | Button.R1:
                focused, by = self._hud.focused, 1 if button is Button.R1 else -1
                is_in_shop = self._hand.pointer is None and focused and focused.zone is Zone.SHOP
                (self._steering.change_drawer if is_in_shop else actions.change_speed)(by)
            case Button.SQUARE if tower := self._tower():
                actions.upgrade(tower)
            case Button.SQUARE:
                self._steering.jump_to_card()

    def _hotkey(self, code: str) -> None:
        actions, tower = self._actions, self._tower()
        if code in DRAWER_KEYS:
            self._take_from(DRAWER_KEYS[code])
        elif code == PAUSE_KEY:
            actions.do(Plain.STOP_TIME)
        elif code == REWIND_KEY:
            actions.do(Plain.REWIND)
        elif code == TARGETING_KEY and tower and tower.weapon.aims:
            actions.do(next_targeting(tower))
        elif code == SELL_KEY and tower and tower is not self._hand.selected:
            actions.select(tower)  # Its card shows the price, and a second press takes it.
        elif code == SELL_KEY and tower:
            actions.do(parting_with(self._state, tower).intent)

    def _tower(self) -> Tower | None:
        """The one whose card is showing."""
        subject = self._hud.subject
        return subject if isinstance(subject, Tower) else None

    def _take_from(self, drawer: int) -> None:
        """Pressed again, it takes the drawer's next."""
        hand, kinds = self._hand, list(self._hud.shop.drawers[drawer].slots)
        if kinds:
            place = kinds.index(hand.held) + 1 if hand.held in kinds else 0
            hand.is_shopping, hand.focus = False, ""
            self._actions.do(Take(kinds[place % len(kinds)]))
