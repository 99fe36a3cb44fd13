"""The page of moves: a group's rows, and the one in focus performed beside them."""

import pygame

from game.engine.geometry import CENTRE_X
from game.kit.menu import Item, Look
from game.kit.text import Align
from game.small_wiener.content.actions import Ability
from game.small_wiener.content.attacks import ATTACKS, Attack
from game.small_wiener.content.move_list import MOVE_LIST, Entry
from game.small_wiener.content.palette import FLAME, HAZE, MOON
from game.small_wiener.screens.pages.page import FOOT_Y, PANE, Page
from game.small_wiener.screens.routes import Routes
from game.small_wiener.view.captions import spoken
from game.small_wiener.view.controls import INSET, LABEL_COLOURS, Option, Row, Setting, Stepper
from game.small_wiener.view.move_preview import MovePreview

WINDOW = PANE.move_to(height=220)
UNITS = "Times are in ticks, 60 to a second"
GROUPS = [Option(group, group, "Left and right turn to the other moves.") for group in MOVE_LIST]


class MoveRow(Row):
    """A move and its buttons."""

    def __init__(self, routes: Routes, entry: Entry) -> None:
        super().__init__(routes.props, entry.label)
        self._captions = routes.captions
        self.entry = entry

    @property
    def value(self) -> str:
        return spoken(f"{self.entry.buttons}. {self.entry.words}")

    def _draw_value(self, canvas: pygame.Surface, look: Look) -> None:
        at = (self.area.right - INSET, self.area.centery)
        self._captions.draw(canvas, self.entry.buttons, at, LABEL_COLOURS[look], Align.RIGHT)


class MovesPage(Page):
    """While no move is in focus, it performs the group's first."""

    name = "Moves"
    needs_late_pack = True

    def __init__(self, routes: Routes, abilities: frozenset[str] = frozenset(Ability)) -> None:
        """It leaves out the moves of any other ability."""
        super().__init__(routes)
        self._known = {None, *abilities}
        self._group = next(iter(MOVE_LIST))
        self._preview: MovePreview | None = None

    def rows(self) -> list[Row]:
        group = Setting("Group", lambda: self._group, self._turn_to)
        entries = (each for each in MOVE_LIST[self._group] if each.stage.ability in self._known)
        moves = (MoveRow(self._routes, entry) for entry in entries)
        return [Stepper(self._props, group, GROUPS), *moves]

    def update(self, focused: Item) -> None:
        entry = self._shown(focused)
        if self._preview and self._preview.entry is entry:
            self._preview.update()
        else:
            self._preview = MovePreview(self._props, self._routes.captions, entry, WINDOW)

    def draw_beside(self, canvas: pygame.Surface, focused: Item) -> None:
        entry = self._shown(focused)
        y = self._routes.captions.draw_wrapped(
            canvas, entry.words, (PANE.left, WINDOW.bottom + 22), PANE.width, MOON
        )
        if entry.attack:
            self._draw_frame_data(canvas, entry.attack, y)
        if self._preview:
            self._preview.draw(canvas)

    def _draw_frame_data(self, canvas: pygame.Surface, attack: Attack, y: int) -> None:
        columns = {
            "Wind-up": attack.timing.startup,
            "Strike": attack.timing.hitbox,
            "Recovery": attack.timing.recovery,
            "Freeze": attack.blow.hit_stop_ticks,
            "Damage": attack.blow.damage,
        }
        for index, (heading, number) in enumerate(columns.items()):
            x = PANE.left + (index + 0.5) * PANE.width / len(columns)
            self._props.small.sprite(heading, HAZE).draw(canvas, x, y + 8)
            self._props.medium.sprite(str(number), FLAME).draw(canvas, x, y + 32)
        self._props.small.sprite(UNITS, HAZE).draw(canvas, CENTRE_X, FOOT_Y + 6)
        gatlings = " · ".join(ATTACKS[name].label for name in attack.gatlings) or "nothing"
        self._routes.captions.draw_wrapped(
            canvas, f"Chains into: {gatlings}", (PANE.left, y + 58), PANE.width
        )

    def _shown(self, focused: Item) -> Entry:
        return focused.entry if isinstance(focused, MoveRow) else MOVE_LIST[self._group][0]

    def _turn_to(self, group: str) -> None:
        self._group = group
        self.has_new_rows = True
