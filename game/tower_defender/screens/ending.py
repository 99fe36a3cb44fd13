"""The end of the campaign."""

from functools import partial

import pygame

from game.engine.input import Input
from game.engine.scene import Scene, Widget
from game.kit.menu import Action, Menu
from game.tower_defender.content.difficulties import Difficulty
from game.tower_defender.content.levels import CAMPAIGN
from game.tower_defender.content.roles import ROLES
from game.tower_defender.progress import MOST_STARS
from game.tower_defender.rules.generation import MAP
from game.tower_defender.screens.routes import Routes
from game.tower_defender.view.buttons import row_of_buttons
from game.tower_defender.view.ending import HEADING, Ending

WORDS = "The Queen's key has stopped turning, and the keep stands."
BUTTONS_Y, BUTTON_PITCH, BUTTON_SIZE = 518, 200, (184, 38)


class EndingScreen(Scene):
    """It follows every win on the last level."""

    screen = "ending"
    button_roles = ROLES

    def __init__(self, routes: Routes) -> None:
        standing, props = routes.ledger.standing, routes.props
        stars, most = standing.star_count, MOST_STARS * len(CAMPAIGN)
        on_hard = sum(standing.stars(level, Difficulty.HARD) > 0 for level in CAMPAIGN)
        hard = f", with {on_hard} of {len(CAMPAIGN)} won on Hard" if on_hard else ""
        self._tally = f"{stars} of {most} stars{hard}. Thank you for playing."
        self._routes = routes
        self._ending = Ending(props, CAMPAIGN[-1], WORDS, self._tally)
        actions: dict[str, Action] = {
            "Levels": routes.levels,
            "Free play": partial(routes.levels, routes.deck.showing(MAP)),
        }
        items = row_of_buttons(props, actions, BUTTONS_Y, BUTTON_PITCH, BUTTON_SIZE)
        self._menu = Menu(items, props, back=routes.levels)

    @property
    def heading(self) -> str:
        return f"{HEADING}. {WORDS} {self._tally}"

    def update(self, given: Input) -> Scene:
        self._routes.jukebox.play("ending")
        self._ending.update()
        return self._menu.update(given) or self

    def draw(self, canvas: pygame.Surface) -> None:
        self._ending.draw(canvas)
        self._menu.draw(canvas)

    def widgets(self) -> list[Widget]:
        return self._menu.widgets()
