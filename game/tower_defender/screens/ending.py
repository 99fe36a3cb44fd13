"""The end of the campaign."""

import pygame

from game.engine.geometry import CENTRE_X
from game.engine.input import Input
from game.engine.scene import Scene, Widget
from game.kit.menu import Menu
from game.tower_defender.content.difficulties import Difficulty
from game.tower_defender.content.levels import CAMPAIGN
from game.tower_defender.content.roles import ROLES
from game.tower_defender.progress import MOST_STARS
from game.tower_defender.screens.routes import Routes
from game.tower_defender.view.buttons import button
from game.tower_defender.view.ending import HEADING, Ending

WORDS = (
    "The Queen's key has stopped turning, and her whole parade is asleep on the road. "
    "The keep stands, until somebody winds them up again. Thank you for playing."
)
BUTTON_AT, BUTTON_SIZE = (CENTRE_X, 282), (200, 44)


class EndingScreen(Scene):
    """It follows every win on the last level."""

    screen = "ending"
    button_roles = ROLES

    def __init__(self, routes: Routes) -> None:
        standing, props = routes.ledger.standing, routes.props
        on_hard = sum(standing.stars(level, Difficulty.HARD) > 0 for level in CAMPAIGN)
        self._tally = (
            f"{standing.star_count} of {MOST_STARS * len(CAMPAIGN)} stars. "
            f"{on_hard} of {len(CAMPAIGN)} won on Hard."
        )
        self._routes = routes
        self._ending = Ending(props, self._tally, WORDS)
        onward = button(props, "Levels", BUTTON_AT, BUTTON_SIZE, routes.levels)
        self._menu = Menu([onward], props.on_move, back=routes.levels)

    @property
    def heading(self) -> str:
        return f"{HEADING}. {self._tally} {WORDS}"

    def update(self, given: Input) -> Scene:
        self._routes.jukebox.play("ending")
        self._ending.update()
        return self._menu.update(given) or self

    def draw(self, canvas: pygame.Surface) -> None:
        self._ending.draw(canvas)
        self._menu.draw(canvas)

    def widgets(self) -> list[Widget]:
        return self._menu.widgets()
