"""The Replays screen: this visit's runs, and the way to open a file."""

from collections.abc import Sequence

import pygame

from game.arcade.cabinets import cabinet_of
from game.arcade.catalogue import GAMES
from game.arcade.content import layout, palette
from game.arcade.menus.cover import Cover
from game.arcade.menus.panel import BUTTONS_Y, PanelScreen
from game.arcade.recent_runs import MOST_RUNS
from game.arcade.replays import theatre
from game.arcade.skin import LABEL_COLOURS, Skin
from game.arcade.venue import Venue
from game.engine.geometry import CENTRE_X
from game.engine.input import Button, Nav
from game.engine.run import AnyRun
from game.engine.scene import Scene
from game.engine.wording import clock
from game.kit.choice import Choice
from game.kit.menu import Action, Item, Look
from game.kit.text import Align

FIRST_ROW_Y, ROW_PITCH = 128, 56
INSET, BASELINE = 20, 7
NAME_FROM_LEFT, NAME_WIDTH, RESULT_FROM_RIGHT = 226, 300, 110
EMPTY_Y, EMPTY_PITCH = 224, 40

EMPTY_ROW_OPACITY = 0.35

EMPTY = ("Nothing has been played on this visit.", "Your runs will be here, to watch and to save.")
ROW_HINT = "Gone when you close the arcade. Watch it to save it as a file."
OPEN_HINT = "Watch a saved replay. You can also drop one on any screen."


class _Row(Item):
    """One run: its game, what was played, how it went and its length."""

    def __init__(self, skin: Skin, run: AnyRun, y: int, act: Action) -> None:
        game = next(game for game in GAMES if game.address == run.rules.game)
        area = pygame.Rect((0, 0), layout.SLIDER_SIZE).move_to(center=(CENTRE_X, y))
        super().__init__(game.name, area, ROW_HINT)
        projector = cabinet_of(game).projector
        self._name = skin.small.fitted(projector.name_of(run.state), NAME_WIDTH)
        self._result, self._length = projector.result_of(run.state), clock(run.ticks)
        self._skin = skin
        self._act = act

    @property
    def value(self) -> str:
        return f"{self._name}. {self._result}. {self._length}"

    def choose(self) -> Scene | None:
        self._skin.play("menu-choose")
        return self._act()

    def draw(self, canvas: pygame.Surface, look: Look, lowered_by: float) -> None:
        skin, area, colour = self._skin, self.area, LABEL_COLOURS[look]
        y = area.centery + lowered_by
        skin.pictures.frames("slider")[look is not Look.IDLE].draw(canvas, area.centerx, y)
        for typeface, words, align, x in (
            (skin.medium, self.label, Align.LEFT, area.left + INSET),
            (skin.small, self._name, Align.LEFT, area.left + NAME_FROM_LEFT),
            (skin.small, self._result, Align.RIGHT, area.right - RESULT_FROM_RIGHT),
            (skin.small, self._length, Align.RIGHT, area.right - INSET),
        ):
            typeface.sprite(words, colour, align).draw(canvas, x, y + BASELINE)


class ReplaysScreen(PanelScreen):
    """The latest run is first."""

    screen = "replays"
    title = "Replays"

    def __init__(self, venue: Venue, cover: Cover) -> None:
        super().__init__(venue, cover)
        skin, ask_for_file = venue.skin, venue.host.storage.ask_for_file
        self._rows = [
            _Row(skin, run, FIRST_ROW_Y + n * ROW_PITCH, self._watching(run))
            for n, run in enumerate(venue.recent_runs.latest_first())
        ]
        self._empty_row = skin.pictures.sprite("slider").faded(EMPTY_ROW_OPACITY)
        opening = Choice(skin.button, "Open a file", (172, BUTTONS_Y), ask_for_file, OPEN_HINT)
        back = Choice(skin.back_button, "Back", (788, BUTTONS_Y), cover.back)
        self._menu = self._menu_of([*self._rows, opening, back])

    def _watching(self, run: AnyRun) -> Action:
        return lambda: theatre.watch(self._venue, run.replay(), self)

    def _draw_menu(self, canvas: pygame.Surface) -> None:
        for n in range(len(self._rows), MOST_RUNS) if self._rows else ():
            self._empty_row.draw(canvas, CENTRE_X, FIRST_ROW_Y + n * ROW_PITCH)
        super()._draw_menu(canvas)
        for n, line in enumerate(() if self._rows else EMPTY):
            words = self._skin.medium.sprite(line, palette.LILAC)
            words.draw(canvas, CENTRE_X, EMPTY_Y + n * EMPTY_PITCH)

    def _prompts(self) -> Sequence[tuple[Button | Nav, str]]:
        is_on_a_run = self._menu.focused in self._rows
        return [(Nav.CONFIRM, "Watch"), (Nav.BACK, "Back")] if is_on_a_run else super()._prompts()
