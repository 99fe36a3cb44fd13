"""The title."""

from functools import partial

import pygame

from game.engine.fields import UnreadableError
from game.engine.geometry import CENTRE_X
from game.engine.input import Input
from game.engine.scene import Scene, Widget
from game.kit.easing import overshoot
from game.kit.menu import Action, Menu
from game.tower_defender.career.ledger import address_of
from game.tower_defender.content.levels import CAMPAIGN
from game.tower_defender.content.levels.sandbox import SANDBOX
from game.tower_defender.content.palette import WHITE
from game.tower_defender.content.roles import ROLES
from game.tower_defender.rules.setup import level_at
from game.tower_defender.saves.battles import Battle
from game.tower_defender.screens.routes import Routes
from game.tower_defender.view.buttons import button
from game.tower_defender.view.title_table import draw_table

LOGO_Y, LOGO_DROP, LOGO_DROP_TICKS = 112, 60, 26
PLAY_AT, PLAY_SIZE = (CENTRE_X, 262), (288, 56)
GRID_TOP, GRID_COLUMNS, GRID_PITCH, GRID_SIZE = 322, 3, (132, 46), (124, 40)
LEFT_AT_Y = 226


class TitleScreen(Scene):
    """It opens once loading has ended, so its buttons work from the first tick."""

    screen = "title"
    button_roles = ROLES

    def __init__(self, routes: Routes) -> None:
        self._routes = routes
        self._ticks = 0
        self._left_at = _whereabouts(routes.ledger.latest_battle())
        self._menu = self._laid_out(focus=0)

    @property
    def heading(self) -> str:
        return "Tower Defender"

    def update(self, given: Input) -> Scene:
        self._routes.jukebox.play("title")
        self._ticks += 1
        # An import or another tab may have left a battle, or ended one.
        if (left_at := _whereabouts(self._routes.ledger.latest_battle())) != self._left_at:
            self._left_at = left_at
            self._menu = self._laid_out(self._menu.focus)
        return self._menu.update(given) or self

    def draw(self, canvas: pygame.Surface) -> None:
        pictures = self._routes.props.pictures
        draw_table(canvas, pictures, self._ticks)
        risen = LOGO_DROP * (1 - overshoot(self._ticks / LOGO_DROP_TICKS))
        pictures.sprite("logo").draw(canvas, CENTRE_X, LOGO_Y - risen)
        self._menu.draw(canvas)
        if self._left_at:
            props = self._routes.props
            props.outlined(props.small, self._left_at, WHITE).draw(canvas, CENTRE_X, LEFT_AT_Y)

    def widgets(self) -> list[Widget]:
        return self._menu.widgets()

    def _laid_out(self, focus: int) -> Menu:
        routes = self._routes
        props, services, jukebox = routes.props, routes.services, routes.jukebox
        leave = services.leave if services.has_launcher else None
        others: dict[str, Action] = {
            "Levels": routes.levels,
            "Workshop": partial(routes.workshop, lambda: self),
            "Almanac": partial(routes.almanac, lambda: self),
            "Sandbox": partial(routes.walk_in, SANDBOX),
            "Controls": lambda: services.controls(self, jukebox.music),
            "Settings": lambda: services.settings(self, jukebox.music),
            **({"Arcade": leave} if leave else {}),
        }
        label = "Continue" if self._left_at else "Play"
        items = [button(props, label, PLAY_AT, PLAY_SIZE, self._play, "teal")]
        for index, (label, act) in enumerate(others.items()):
            row, column = divmod(index, GRID_COLUMNS)
            is_alone = index == len(others) - 1 and not column
            x = CENTRE_X + (0 if is_alone else column - 1) * GRID_PITCH[0]
            items.append(button(props, label, (x, GRID_TOP + row * GRID_PITCH[1]), GRID_SIZE, act))
        return Menu(items, props, leave, focus)

    def _play(self) -> Scene:
        routes = self._routes
        if self._left_at and (battle := routes.ledger.latest_battle()):
            return routes.resume(battle) or routes.levels()
        return routes.levels() if routes.ledger.standing.star_count else routes.walk_in(CAMPAIGN[0])


def _whereabouts(battle: Battle | None) -> str:
    """Empty for a battle on a level that this version lacks."""
    try:
        return f"{level_at(address_of(battle)).name}, {battle.progress}" if battle else ""
    except UnreadableError:
        return ""
