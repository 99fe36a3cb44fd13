"""Play, held still: the one pause menu of every game."""

import pygame

from game.arcade.addresses import CONTROLS, SETTINGS
from game.arcade.content import layout, palette
from game.arcade.menus.cover import Cover
from game.arcade.menus.panel import draw_panel
from game.arcade.panels import Panels
from game.arcade.venue import Venue
from game.engine.geometry import PICTURE_WIDTH
from game.engine.input import Input, Nav
from game.engine.run import AnyRun
from game.engine.scene import Scene, Widget
from game.kit.choice import Choice
from game.kit.menu import SIDEWAYS, Menu
from game.kit.services import Pausing, Services
from game.kit.stills import dim, still_of
from game.kit.text import Align

BUTTONS_X, BUTTONS_MIDDLE_Y, BUTTON_PITCH = 272, 246, 52
ADVICE_X, ADVICE_Y, ADVICE_PITCH = 448, 186, 52
FOOT_RIGHT, FOOT_Y = 800, 438
EXTRAS_X, EXTRA_PITCH = 224, 156


class PauseScreen(Scene):
    """To `window.arcade` it describes the run that it holds."""

    screen = "paused"

    def __init__(
        self,
        venue: Venue,
        play: Scene,
        pausing: Pausing,
        panels: Panels,
        services: Services,
    ) -> None:
        self._venue = venue
        self._play = play
        self._pausing = pausing
        self._panels = panels
        self._still = still_of(play.draw_paused)
        dim(self._still.subsurface(0, 0, PICTURE_WIDTH, pausing.clear_below_y), palette.INK)
        actions = {
            "Resume": lambda: play,
            pausing.restart_label: self._restart,
            "Controls": self._open_controls,
            "Settings": self._open_settings,
            **({"Title": pausing.title} if pausing.title else {}),
            "Quit": services.leave,
        }
        skin = venue.skin
        first_y = BUTTONS_MIDDLE_Y - (len(actions) - 1) * BUTTON_PITCH // 2
        items = [
            Choice(skin.wide_button, label, (BUTTONS_X, first_y + n * BUTTON_PITCH), act)
            for n, (label, act) in enumerate(actions.items())
        ]
        style = skin.small_button._replace(typeface=skin.small, baselines=(5, 5, 8))
        extras = {**pausing.more, "Watch replay": lambda: services.watch(self)}
        items += (
            Choice(style, label, (EXTRAS_X + n * EXTRA_PITCH, FOOT_Y), act)
            for n, (label, act) in enumerate(extras.items())
        )
        self._foot, self._focus_in_list = range(len(actions), len(items)), 0
        self._menu = Menu(items, skin, back=lambda: play)
        skin.on_back()
        pausing.music.pause()

    @property
    def heading(self) -> str:
        return "Paused"

    @property
    def run(self) -> AnyRun | None:
        return self._play.run

    def update(self, given: Input) -> Scene:
        if given.started:
            self._venue.skin.on_back()
            return self._play
        if self._pausing.is_typing and given.typed.strip():
            return self
        for way in filter(None, map(SIDEWAYS.get, given.nav)):
            self._step_along_the_foot(way)
        others = tuple(nav for nav in given.nav if nav not in SIDEWAYS)
        return self._menu.update(given._replace(nav=others)) or self

    def draw(self, canvas: pygame.Surface) -> None:
        skin = self._venue.skin
        canvas.blit(self._still, (0, 0))
        draw_panel(canvas, self._venue, "pause-panel", "Paused", layout.PAUSE_PANEL_TOP)
        self._menu.draw(canvas)
        skin.medium.sprite("How to play", palette.GOLD, Align.LEFT).draw(canvas, ADVICE_X, 136)
        for line, words in enumerate(self._pausing.advice):
            y = ADVICE_Y + line * ADVICE_PITCH
            skin.pictures.sprite("bullet").draw(canvas, ADVICE_X + 7, y - 6)
            skin.small.sprite(words, palette.CREAM, Align.LEFT).draw(canvas, ADVICE_X + 24, y)
        self._venue.prompts.draw_row(canvas, [(Nav.BACK, "Resume")], FOOT_RIGHT, FOOT_Y)

    def widgets(self) -> list[Widget]:
        return self._menu.widgets()

    def describe(self) -> dict[str, object]:
        return self._play.describe()

    def _step_along_the_foot(self, way: int) -> None:
        """It is one press to the right of every choice in the list, though it lies below them."""
        menu = self._menu
        if menu.focus not in self._foot:
            self._focus_in_list = menu.focus
        row = [self._focus_in_list, *self._foot]
        menu.move_to(row[max(0, min(len(row) - 1, row.index(menu.focus) + way))])

    def _restart(self) -> Scene:
        self._pausing.music.rewind()
        return self._pausing.restart()

    def _open_controls(self) -> Scene:
        return self._panels.open(CONTROLS, Cover.over(self._play, None, lambda: self))

    def _open_settings(self) -> Scene:
        return self._panels.open(SETTINGS, Cover.over(self._play, self._pausing.music, self._hush))

    def _hush(self) -> Scene:
        self._pausing.music.pause()
        return self
