"""The tabs and cells of the controls screen."""

from collections.abc import Callable

import pygame

from game.arcade.content import layout, palette
from game.arcade.menus.rebinding import Rebindable
from game.arcade.skin import LABEL_COLOURS, Skin
from game.arcade.venue import Venue
from game.engine.devices.bindings import Legend
from game.engine.devices.pads import Pad
from game.engine.input import Button
from game.kit.choice import Choice
from game.kit.menu import Action, Item, Look
from game.kit.prompts import name_of
from game.kit.text import Align

LEGEND_GAP = 2
ROLE_GAP = 8


class Tab(Choice):
    """The open one points down at its cells."""

    def __init__(
        self, skin: Skin, label: str, centre: tuple[int, int], act: Action, *, is_open: bool
    ) -> None:
        super().__init__(skin.button, label, centre, act, "Shows the buttons of this device.")
        self._marker = skin.pictures.sprite("tab-marker") if is_open else None

    @property
    def value(self) -> str:
        return "Shown" if self._marker else ""

    def draw(self, canvas: pygame.Surface, look: Look, lowered_by: float) -> None:
        super().draw(canvas, look, lowered_by)
        if self._marker:
            self._marker.draw(canvas, self.area.centerx, self.area.bottom + lowered_by)


class BindingCell(Item):
    """A PS1 button, and what holds it."""

    def __init__(
        self,
        venue: Venue,
        device: Rebindable,
        button: Button,
        centre: tuple[int, int],
        act: Callable[[], None],
        awaited: Callable[[], Button | None],
        *,
        role: str,
    ) -> None:
        area = pygame.Rect((0, 0), layout.CELL_SIZE).move_to(center=centre)
        hint = (
            "Pauses."
            if button is Button.START
            else "Games see a PS1 pad. Menus and typing are not affected."
        )
        super().__init__(button.label, area, hint)
        self._venue = venue
        self._device = device
        self._button = button
        self._act = act
        self._awaited = awaited
        self._role = role

    @property
    def value(self) -> str:
        return " or ".join(map(name_of, self._legends())) or "None"

    def choose(self) -> None:
        self._act()

    def draw(self, canvas: pygame.Surface, look: Look, lowered_by: float) -> None:
        skin, area, y = self._venue.skin, self.area, self.area.centery + lowered_by
        listening = self._awaited() is self._button
        plate = skin.pictures.frames("cell")[-1 if listening else look is not Look.IDLE]
        plate.draw(canvas, area.centerx, y)
        colour = LABEL_COLOURS[look]
        label = skin.medium.sprite(self.label, colour, Align.LEFT)
        label.draw(canvas, area.left + 16, y + 8)
        left = area.left + 16 + label.width
        if self._role and not listening:
            shade = palette.LILAC if look is Look.IDLE else colour
            role = skin.small.sprite(self._role, shade, Align.LEFT)
            role.draw(canvas, left + ROLE_GAP, y + 8)
            left += ROLE_GAP + role.width

        right, legends = area.right - 10, self._legends()
        if listening or not legends:
            words, colour = ("Press…", palette.INK) if listening else ("None", colour)
            skin.small.sprite(words, colour, Align.RIGHT).draw(canvas, right - 6, y + 6)
            return
        prompts, room = self._venue.prompts, right - left
        while legends[1:] and sum(prompts.width_of(one) + LEGEND_GAP for one in legends) > room:
            legends.pop()
        for legend in reversed(legends):
            right -= prompts.draw_legend(canvas, legend, right, y, Align.RIGHT) + LEGEND_GAP

    def _legends(self) -> list[Legend]:
        """A pad's further controls are the stick and other systems' D-pads, which would confuse."""
        device = self._device
        shown = 1 if isinstance(device, Pad) else None
        return list(map(device.legend_of, device.bindings.get(self._button, ())[:shown]))
