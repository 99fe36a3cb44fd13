"""One saved adventure, as something to choose."""

import pygame

from game.engine.saves import Save
from game.engine.scene import Scene
from game.engine.wording import clock
from game.kit.menu import Action, Item, Look
from game.kit.text import Align
from game.small_wiener.content.actions import Ability
from game.small_wiener.content.castle import CASTLE, FRONT_GATE
from game.small_wiener.content.palette import AMBER, FLAME, HAZE, INDIGO, MOON, MOONBEAM
from game.small_wiener.content.stats import level_at
from game.small_wiener.rules.adventure.completion import is_finished, percent_complete
from game.small_wiener.saves.journey import Journey
from game.small_wiener.view.plates import draw_plate
from game.small_wiener.view.props import Props

SIZE, INSET = (500, 100), 24
FOCUS_GROWS = (16, 4)
ABILITY_PITCH = 30


class SlotCard(Item):
    """It reads its slot afresh, since an import or another tab can change it."""

    def __init__(
        self, props: Props, label: str, centre: tuple[int, int], slot: Save[Journey], act: Action
    ) -> None:
        super().__init__(label, pygame.Rect((0, 0), SIZE).move_to(center=centre))
        self._props = props
        self._slot = slot
        self._act = act

    @property
    def value(self) -> str:
        return ". ".join(self._lines())

    def choose(self) -> Scene | None:
        self._props.on_choose()
        return self._act()

    def draw(self, canvas: pygame.Surface, look: Look, _lowered_by: float) -> None:
        props, area, is_lit = self._props, self.area, look is not Look.IDLE
        left, right, (place, figures) = area.left + INSET, area.right - INSET, self._lines()
        draw_plate(
            canvas, area.inflate(FOCUS_GROWS) if is_lit else area, AMBER if is_lit else INDIGO
        )
        heading = props.large.sprite(place, FLAME if is_lit else MOONBEAM, Align.LEFT)
        heading.draw(canvas, left, area.top + 46)
        props.small.sprite(self.label, HAZE, Align.RIGHT).draw(canvas, right, area.top + 32)
        props.small.sprite(figures, MOON, Align.LEFT).draw(canvas, left, area.top + 78)
        found = [ability for ability in Ability if ability in self._slot.value.found]
        for n, ability in enumerate(reversed(found)):
            mark = props.pictures.sprite(f"map-{ability}")
            mark.draw(canvas, right - 12 - n * ABILITY_PITCH, area.top + 72)

    def _lines(self) -> tuple[str, str]:
        journey = self._slot.value
        if not journey.visited:
            return "New adventure", "It is one minute to six."
        place = "Fed" if is_finished(journey) else CASTLE.get(journey.hydrant, FRONT_GATE).label
        level, complete = level_at(journey.exp), percent_complete(journey)
        assisted = " · assisted" * journey.was_assisted
        return place, f"Level {level} · {complete}% · {clock(journey.ticks)}{assisted}"
