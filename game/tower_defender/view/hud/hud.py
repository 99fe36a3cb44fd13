"""Joins the bar, the shop and the card, and works out what each should be showing."""

import pygame

from game.tower_defender.content.weapons import TowerKind, Weapon
from game.tower_defender.rules import trading
from game.tower_defender.rules.armoury import weapon_of
from game.tower_defender.rules.boosts import Fitted, fitted
from game.tower_defender.rules.events import Event, Leaked, Refused, Traded, WaveBegan
from game.tower_defender.rules.state import Peep, State, Tower
from game.tower_defender.view.field.guides import Prospect
from game.tower_defender.view.hand import ComingWave, Hand, Subject
from game.tower_defender.view.hud import peep_cards, tower_cards
from game.tower_defender.view.hud.card import Card
from game.tower_defender.view.hud.controls import Control, Inspect, Take
from game.tower_defender.view.hud.shop import Shop
from game.tower_defender.view.hud.ticker import Ticker
from game.tower_defender.view.hud.top_bar import TopBar
from game.tower_defender.view.pointer import Tip, draw_words
from game.tower_defender.view.props import Props

RANGE_GLIMPSE_TICKS = 50
"""A tap places a tower with no ghost beforehand, so its range is shown afterwards."""
HOARD_CREDITS = 250


class Hud:
    """`arrange` must follow any change to the battle or the hand."""

    def __init__(self, props: Props, state: State, hand: Hand) -> None:
        self._props = props
        self._state = state
        self._hand = hand
        self._top_bar = TopBar(props, state, hand)
        self.shop = Shop(props, state, hand)
        self.ticker = Ticker(props, state, hand)
        self._traded: Tower | None = None
        self._traded_ticks = 0
        self.arrange()

    def arrange(self) -> None:
        self._top_controls = self._top_bar.controls()
        self.controls = [*self._top_controls, *self.shop.controls]
        self.subject = self._subject()
        self.prospect = self._prospect(self.subject)
        self.card = self._card(self.subject)
        self.controls += self.card.controls if self.card else ()

    @property
    def focused(self) -> Control | None:
        return next((each for each in self.controls if each.label == self._hand.focus), None)

    def answer(self, event: Event) -> None:
        self._top_bar.answer(event)
        if isinstance(event, Traded):
            self._traded = event.tower
            self._traded_ticks = RANGE_GLIMPSE_TICKS if event.credits < 0 else 0
        elif isinstance(event, Refused):
            self.ticker.tell(event.reason, is_bad=True)
        elif isinstance(event, WaveBegan):
            name = self._name_of(event.wave)
            self.ticker.tell(f"{name}   +{event.bonus} for calling early" if event.bonus else name)
        elif isinstance(event, Leaked) and self._state.credits >= HOARD_CREDITS and self._is_quiet:
            self.ticker.tell(f"A peep got through, and {self._state.credits} credits are unspent")

    def update(self) -> None:
        self._top_bar.update()
        self.ticker.update()
        self._traded_ticks = max(0, self._traded_ticks - 1)

    def draw(self, canvas: pygame.Surface, tip: Tip | None = None) -> None:
        if tip and not self.ticker.news:
            draw_words(canvas, self._props, tip)
        else:
            self.ticker.draw(canvas, self.focused)
        self._top_bar.draw(canvas, self._top_controls)
        self.shop.draw(canvas)
        if self.card:
            self.card.draw(canvas, self._hand)

    @property
    def _is_quiet(self) -> bool:
        return not (self.ticker.news or self._hand.is_absent or self._state.level.is_sandbox)

    def _name_of(self, wave: int) -> str:
        waves = self._state.level.waves
        if boss := next((each.kind for each in waves[wave - 1].groups if each.kind.is_boss), None):
            return f"The {boss.name} is coming, and takes {boss.lives} lives!"
        if wave == len(waves):
            return "Last wave!"
        # An open tower's card hides the next wave's, which would have said so.
        newcomer = peep_cards.newcomer_in(self._state, wave + 1, self._hand)
        return f"Wave {wave}. New in the next: {newcomer.name}" if newcomer else f"Wave {wave}"

    def _as_sold(self, kind: TowerKind) -> Weapon:
        return weapon_of(kind, ranks=self._state.level.ranks_of(kind.name))

    def _subject(self) -> Subject | None:
        hand, focused = self._hand, self.focused
        match focused.intent if focused else None:
            case Take(kind):
                return kind
            case Inspect(subject) if not hand.held:
                return subject
        return hand.held or hand.selected or hand.hovered

    def _prospect(self, subject: Subject | None) -> Prospect | None:
        state, hand = self._state, self._hand
        if isinstance(subject, Tower):
            is_offered = hand.focus == "Upgrade" or hand.focus in filter(
                None, trading.choices_for(subject)
            )
            choice = "" if hand.focus == "Upgrade" else hand.focus
            after = (
                tower_cards.upgraded(state, subject, choice).weapon.range_tiles if is_offered else 0
            )
            return Prospect(subject.tile, subject.weapon, next_range_tiles=after)
        is_placing = hand.is_shopping or (hand.held and hand.is_on_board)
        if isinstance(subject, TowerKind) and is_placing:
            weapon = fitted(state, self._as_sold(subject), hand.cursor).weapon
            return Prospect(
                hand.cursor,
                weapon,
                subject,
                trading.why_not_build(state, hand.cursor, subject.name),
            )
        if self._traded and self._traded_ticks:
            return Prospect(self._traded.tile, self._traded.weapon)
        return None

    def _card(self, subject: Subject | None) -> Card | None:
        props, state, hand = self._props, self._state, self._hand
        match subject:
            case TowerKind():
                weapon = self._as_sold(subject)
                as_built = fitted(state, weapon, hand.cursor) if self.prospect else Fitted(weapon)
                return tower_cards.shop_card(props, subject, as_built, hand)
            case Tower():
                return tower_cards.tower_card(props, state, subject, hand)
            case Peep():
                return peep_cards.peep_card(props, state, subject)
            case ComingWave(number):
                return peep_cards.wave_card(props, state, number, hand)
        return peep_cards.idle_card(props, state, hand)
