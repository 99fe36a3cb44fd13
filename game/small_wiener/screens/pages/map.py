"""The journal's page of the map, with what to do next."""

import pygame

from game.engine.geometry import CENTRE_X
from game.kit.menu import Item
from game.kit.text import Align
from game.small_wiener.content.castle import AREAS
from game.small_wiener.content.palette import FLAME, HAZE, MOON
from game.small_wiener.rules.adventure.completion import SECRETS, errand, percent_complete
from game.small_wiener.screens.adventure.outing import Outing
from game.small_wiener.screens.pages.page import FOOT_Y, Page
from game.small_wiener.screens.routes import Routes
from game.small_wiener.view.castle_map import CastleMap, draw_way_on

MAP_CORNER, ERRAND_Y = (72, 100), 438
WANTED_Y, WANTED_LEAD, MARK_ROOM = 406, "Come back with", 40
KEY_AT, KEY_PITCH, KEY_ROWS = (88, 116), (112, 28), 3
WORDS_AHEAD = 18
KEY = {
    "hydrant": "Hydrant",
    "boss": "Boss",
    "prize": "A find",
    "lock": "Gate",
    "": "A way on",
    "art": "Art",
}
"""It lies in the sky over the front gate, where there are no rooms."""
AREA_NAMES_AT = {
    "castle": (216, 224),
    "kitchen": (240, 386),
    "baths": (690, 386),
    "rookery": (806, 224),
}


class MapPage(Page):
    """It has no rows."""

    name = "Map"

    def __init__(self, routes: Routes, outing: Outing) -> None:
        super().__init__(routes)
        self._state = outing.state
        self._journey = outing.quest.journey
        self._map = CastleMap(self._props.pictures, self._journey, MAP_CORNER)

    @property
    def heading(self) -> str:
        return f"Map. {self._state.room.label}. {errand(self._journey)} {self._tally}"

    def rows(self) -> list[Item]:
        return []

    def draw_beside(self, canvas: pygame.Surface, _focused: Item) -> None:
        props, state = self._props, self._state
        self._map.draw(canvas)
        self._map.draw_art(canvas, state.room, *state.art.body.middle)
        self._draw_key(canvas)
        self._draw_abilities_wanted(canvas)
        for name, area in AREAS.items():
            if any(room.name in self._journey.visited for room in area.rooms):
                props.small.sprite(area.label, HAZE).draw(canvas, *AREA_NAMES_AT[name])
        props.medium.sprite(errand(self._journey), MOON).draw(canvas, CENTRE_X, ERRAND_Y)
        props.small.sprite(self._tally, FLAME).draw(canvas, CENTRE_X, FOOT_Y + 6)

    @property
    def _tally(self) -> str:
        secrets = f"{len(self._journey.found & SECRETS)} of {len(SECRETS)} secrets"
        return f"{percent_complete(self._journey)}% complete · {secrets}"

    def _draw_key(self, canvas: pygame.Surface) -> None:
        for n, (mark, words) in enumerate(KEY.items()):
            column, row = divmod(n, KEY_ROWS)
            x, y = KEY_AT[0] + column * KEY_PITCH[0], KEY_AT[1] + row * KEY_PITCH[1]
            self._draw_entry(canvas, mark, words, x, y)

    def _draw_abilities_wanted(self, canvas: pygame.Surface) -> None:
        small = self._props.small
        widths = {each: MARK_ROOM + small.width_of(each.label) for each in self._map.wanted}
        if not widths:
            return
        x = CENTRE_X - (sum(widths.values()) - small.width_of(WANTED_LEAD)) // 2
        small.sprite(WANTED_LEAD, FLAME, Align.RIGHT).draw(canvas, x, WANTED_Y + 6)
        for ability, width in widths.items():
            self._draw_entry(canvas, ability, ability.label, x + MARK_ROOM - WORDS_AHEAD, WANTED_Y)
            x += width

    def _draw_entry(self, canvas: pygame.Surface, mark: str, words: str, x: int, y: int) -> None:
        if mark:
            self._props.pictures.sprite(f"map-{mark}").draw(canvas, x, y)
        else:
            draw_way_on(canvas, x, y)
        self._props.small.sprite(words, HAZE, Align.LEFT).draw(canvas, x + WORDS_AHEAD, y + 6)
