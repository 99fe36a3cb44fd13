"""Shows what a game would see: each player's buttons, lit as they are held."""

import pygame

from game.arcade.content import layout, palette
from game.arcade.menus.cover import Cover
from game.arcade.menus.pad_diagram import draw_pad_diagram
from game.arcade.menus.panel import draw_panel
from game.arcade.venue import Venue
from game.engine.devices.hub import PLAYERS
from game.engine.geometry import CENTRE_X
from game.engine.input import Button, Input
from game.engine.scene import Scene, Widget
from game.kit.choice import Choice
from game.kit.menu import Menu

DIAGRAM_Y = 232
BACK_AT = (CENTRE_X, 424)
ADVICE = "Press a button, and it lights up. Start goes back."


class ButtonTestScreen(Scene):
    """Every other button is being tested, so only Start or a click leaves."""

    screen = "button-test"
    touch_buttons = frozenset(Button)

    def __init__(self, venue: Venue, cover: Cover) -> None:
        self._venue = venue
        self._cover = cover
        self._given = Input()
        back = Choice(venue.skin.back_button, "Back", BACK_AT, cover.back)
        self._menu = Menu([back], venue.skin)

    @property
    def heading(self) -> str:
        held = [button.label for button in Button if button in self._given.players[0].held]
        return ", ".join(held) or "Test buttons. Start goes back"

    def update(self, given: Input) -> Scene:
        self._given = given
        self._cover.play_music()
        if any(player.pressed for player in given.players):
            self._venue.skin.play("menu-tick")
        if given.started:
            return self._menu.focused.choose() or self
        return self._menu.update(given._replace(nav=())) or self

    def draw(self, canvas: pygame.Surface) -> None:
        venue, skin, devices = self._venue, self._venue.skin, self._venue.devices
        canvas.blit(self._cover.still, (0, 0))
        draw_panel(canvas, venue, "panel", "Test buttons", layout.PANEL_TOP)
        two = len(devices.pads.seated) >= PLAYERS and devices.in_use is not devices.touch_pad
        for player, x in enumerate((264, 696) if two else (CENTRE_X,)):
            draw_pad_diagram(canvas, skin.pictures, self._given.players[player].held, x, DIAGRAM_Y)
            skin.medium.sprite(f"Player {player + 1}", palette.LILAC).draw(canvas, x, 336)
        skin.small.sprite(ADVICE, palette.CREAM).draw(canvas, CENTRE_X, 380)
        self._menu.draw(canvas)
        back = self._menu.focused.area
        venue.prompts.draw(canvas, Button.START, back.right - 12, back.bottom)

    def widgets(self) -> list[Widget]:
        return self._menu.widgets()

    def describe(self) -> dict[str, object]:
        return {"buttons_2": self._venue.devices.held(1)}
