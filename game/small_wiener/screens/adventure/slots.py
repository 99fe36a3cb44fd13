"""The three saved adventures."""

from functools import partial

import pygame

from game.engine.input import Input
from game.engine.scene import Scene, Widget
from game.kit.menu import Action, Item, Look, Menu
from game.small_wiener.content.castle import CASTLE, FRONT_GATE
from game.small_wiener.content.palette import FLAME, MOON
from game.small_wiener.rules.adventure.completion import is_finished
from game.small_wiener.saves.assists import Assists
from game.small_wiener.saves.journey import Journey
from game.small_wiener.screens.menu import TabbedMenu
from game.small_wiener.screens.pages.options import OptionsPage
from game.small_wiener.screens.routes import Routes, Slot
from game.small_wiener.view.controls import button_row
from game.small_wiener.view.lighting import light_after
from game.small_wiener.view.parapet import draw_parapet
from game.small_wiener.view.slot_card import SlotCard

MIDDLE_X, HEADING_Y = 290, 72
CARDS_Y, CARD_PITCH = 150, 112
BUTTONS_Y = 480
WARNING_Y, NOTE_Y = 400, 449
ASSISTS_ARE_ON = "Assists are on. A slot played with them sets no best time."


class SlotsScreen(Scene):
    """Erasing takes three steps: asking to, picking a slot, and confirming."""

    screen = "slots"

    def __init__(self, routes: Routes) -> None:
        self._routes = routes
        self._props = routes.props
        self._ticks = 0
        self._heading = ""
        self._doomed: SlotCard | None = None
        self._offer_to_play()
        for slot in routes.desk.slots:
            light = light_after(has_dined=is_finished(slot.value))
            self._props.wings.expect_to_wake_in(CASTLE.get(slot.value.hydrant, FRONT_GATE), light)

    @property
    def heading(self) -> str:
        return self._heading

    def update(self, given: Input) -> Scene:
        self._routes.jukebox.play("title")
        self._ticks += 1
        return self._menu.update(given) or self

    def draw(self, canvas: pygame.Surface) -> None:
        props = self._props
        props.wings.carry_on(canvas)
        light = light_after(has_dined=self._routes.desk.progress.has_finished)
        draw_parapet(canvas, props.wings.pictures_in(light), self._ticks)
        props.outlined(props.large, self._heading, FLAME).draw(canvas, MIDDLE_X, HEADING_Y)
        if self._doomed:
            self._doomed.draw(canvas, Look.IDLE, 0)
            warning = props.outlined(props.medium, "It cannot be dug up again.", MOON)
            warning.draw(canvas, MIDDLE_X, WARNING_Y)
        elif self._routes.desk.options.value.assists != Assists():
            props.outlined(props.small, ASSISTS_ARE_ON, FLAME).draw(canvas, MIDDLE_X, NOTE_Y)
        self._menu.draw(canvas)

    def widgets(self) -> list[Widget]:
        return self._menu.widgets()

    def _offer_to_play(self) -> None:
        routes, slots = self._routes, self._routes.desk.slots
        cards = [self._card(slot, partial(routes.adventure, slot)) for slot in slots]
        actions: dict[str, Action] = {
            "Back": routes.title,
            "Assists": lambda: TabbedMenu(routes, self, [OptionsPage(routes)]),
            **({"Erase": self._offer_to_erase} if any(s.value.visited for s in slots) else {}),
        }
        self._show("Choose a slot", cards, actions)

    def _offer_to_erase(self) -> None:
        used = [slot for slot in self._routes.desk.slots if slot.value.visited]
        cards = [self._card(slot, partial(self._ask_again, slot)) for slot in used]
        self._show("Erase which?", cards, {"Back": self._offer_to_play})

    def _ask_again(self, slot: Slot) -> None:
        def erase() -> None:
            slot.change(lambda _: Journey())
            self._offer_to_play()

        doomed = self._card(slot, lambda: None)
        doomed.area.centery = CARDS_Y + CARD_PITCH
        actions: dict[str, Action] = {"Keep it": self._offer_to_play, "Erase it": erase}
        self._show(f"Erase {doomed.label.lower()}?", [], actions)
        self._doomed = doomed

    def _card(self, slot: Slot, act: Action) -> SlotCard:
        index = self._routes.desk.slots.index(slot)
        centre = (MIDDLE_X, CARDS_Y + index * CARD_PITCH)
        return SlotCard(self._props, f"Slot {index + 1}", centre, slot, act)

    def _show(self, heading: str, cards: list[SlotCard], actions: dict[str, Action]) -> None:
        """The first of the actions is the way back."""
        items: list[Item] = [*cards, *button_row(self._props, actions, BUTTONS_Y, MIDDLE_X)]
        self._heading, self._doomed = heading, None
        self._menu = Menu(items, self._props, back=next(iter(actions.values())))
