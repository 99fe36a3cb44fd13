"""All that a player can mean, whichever device says it."""

from game.tower_defender.content.weapons import TowerKind
from game.tower_defender.rules import trading
from game.tower_defender.rules.commands import (
    Aim,
    Build,
    CallWave,
    Order,
    Sell,
    Send,
    Undo,
    Upgrade,
)
from game.tower_defender.rules.state import Peep, Tower
from game.tower_defender.screens.battle.table import Table
from game.tower_defender.view.hand import SPEEDS, ComingWave, Subject
from game.tower_defender.view.hud.controls import (
    Control,
    Inspect,
    Intent,
    Plain,
    SetSpeed,
    Take,
    Zone,
)
from game.tower_defender.view.props import Props

AIMS = {
    "first": "Aims at the peep nearest the keep",
    "last": "Aims at the peep furthest from the keep",
    "strong": "Aims at the peep with the most health and shield",
    "weak": "Aims at the peep with the least health and shield",
    "near": "Aims at the peep nearest to itself",
}
PONDER_TICKS = 20
"""Some keys give way to others that cannot be undone, which a run of presses must not reach."""
SPEED_SEMITONES = dict(zip(SPEEDS, (-5, 0, 7, 12), strict=True))


class Actions:
    """Each leaves the hand, and so the controls, as the next input should find them."""

    def __init__(self, props: Props, table: Table) -> None:
        self.wants_menu = False
        self.wants_rewind = False
        self.last_built: TowerKind | None = None
        self._pondering_ticks = 0
        self._pondered: Order | None = None
        self._play = props.play
        self._table = table
        self._state, self._hand, self._hud = table.state, table.hand, table.view.hud

    def update(self) -> None:
        self._pondering_ticks = max(0, self._pondering_ticks - 1)

    def do(self, intent: Intent) -> None:
        hand = self._hand
        match intent:
            case Take(kind) if hand.is_shopping:
                self.build(kind)
            case Take(kind):
                self._clear()
                hand.held = kind
                self._play("pick-up")
            case Inspect(subject):
                if subject != hand.selected:
                    self.select(subject)
            case SetSpeed(speed):
                hand.speed, hand.is_time_stopped = speed, False
                self._play("speed", SPEED_SEMITONES[speed])
            case Plain.STOP_TIME:
                hand.is_time_stopped = not hand.is_time_stopped
                self._play("time-stop" if hand.is_time_stopped else "time-go")
            case Plain.OPEN_MENU:
                self.wants_menu = True
            case Plain.REWIND:
                self._rewind()
            case Plain.CANCEL:
                self.cancel()
            case _:
                self._order(intent)
        self.tidy()

    def build(self, kind: TowerKind) -> None:
        """On the cursor's tile. A refusal leaves the tower in hand, to be tried elsewhere."""
        if self._table.advance(Build(self._hand.cursor, kind.name)):
            self._clear()
            self._hand.focus, self.last_built = "", kind
        self.tidy()

    def select(self, subject: Subject) -> None:
        hand = self._hand
        self._clear()
        hand.selected = subject
        self._play("select")
        focused = self._hud.focused
        if hand.pointer is None and not (focused and focused.zone is Zone.CARD):
            hand.focus = ""
            self._hud.arrange()
            card = self._hud.card
            hand.focus = card.controls[0].label if card and card.controls else ""
        self.tidy()

    def cancel(self) -> bool:
        """Whether there was anything to cancel."""
        hand = self._hand
        is_off_the_board = hand.pointer is None and hand.focus
        if not (hand.held or hand.selected or hand.is_shopping or is_off_the_board):
            return False
        self._clear()
        hand.focus = ""
        self._play("put-back")
        self.tidy()
        return True

    def upgrade(self, tower: Tower) -> None:
        """At the top level there is a choice to make, so it opens the card instead."""
        if not any(trading.choices_for(tower)):
            self.do(Upgrade(tower.tile))
        elif self._hand.selected is not tower:
            self.select(tower)

    def change_speed(self, by: int) -> None:
        place = SPEEDS.index(self._hand.speed) + by
        self.do(SetSpeed(SPEEDS[max(0, min(len(SPEEDS) - 1, place))]))

    def tidy(self) -> None:
        """Lets go of whatever has gone, and keeps the focus in place when its label changes."""
        hand, hud = self._hand, self._hud
        if self._has_gone(hand.selected):
            hand.selected = None
        if self._has_gone(hand.hovered):
            hand.hovered = None
        before = hud.focused
        hud.arrange()
        if before and not hud.focused:
            stays = hand.pointer is None and (hand.selected or before.zone is not Zone.CARD)
            hand.focus = _heir_of(before, hud.controls) if stays else ""
            hud.arrange()

    def _order(self, order: Order) -> None:
        if self._is_hasty(order) or not self._table.advance(order):
            return
        match order:
            case Upgrade() | Undo() | Sell():
                self._pondering_ticks, self._pondered = PONDER_TICKS, order
            case Aim(_, targeting):
                self._play("aim")
                self._hud.ticker.tell(AIMS[targeting])
            case CallWave():
                self._hand.is_time_stopped = False
            case Send():
                self._play("select")

    def _rewind(self) -> None:
        self.wants_rewind = bool(self._table.timeline.checkpoints)
        self._play("select" if self.wants_rewind else "refuse")
        if not self.wants_rewind:
            self._hud.ticker.tell("There is no wave to go back to yet", is_bad=True)

    def _is_hasty(self, order: Order) -> bool:
        match self._pondered if self._pondering_ticks else None, order:
            case Upgrade(), Upgrade(_, specialisation):
                return bool(specialisation)
            case (Undo(), Sell()) | (Undo() | Sell(), Send()):
                return True
        return False

    def _clear(self) -> None:
        hand = self._hand
        hand.held, hand.selected, hand.is_shopping = None, None, False

    def _has_gone(self, subject: Subject | None) -> bool:
        match subject:
            case Peep():
                return subject.is_gone
            case Tower():
                return subject not in self._state.towers
            case ComingWave(number):
                return number <= self._state.wave
        return False


def _heir_of(gone: Control, controls: list[Control]) -> str:
    """The focus never falls to Sell or Undo from elsewhere, where one press too many would tell."""
    heirs = [each for each in controls if each.zone is gone.zone]
    if not isinstance(gone.intent, Sell | Undo):
        heirs = [each for each in heirs if not isinstance(each.intent, Sell | Undo)]
    heirs.sort(
        key=lambda each: (each.area != gone.area, type(each.intent) is not type(gone.intent))
    )
    return heirs[0].label if heirs else ""
