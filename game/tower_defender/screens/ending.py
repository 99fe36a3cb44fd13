"""The end of the campaign."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.engine.input import Input
from game.engine.scene import Scene, Widget
from game.kit.menu import Action, Menu
from game.tower_defender.career.standing import Standing
from game.tower_defender.content.difficulties import Difficulty
from game.tower_defender.content.levels import CAMPAIGN
from game.tower_defender.content.roles import ROLES
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.progress import MOST_STARS
from game.tower_defender.rules.generation import MAP
from game.tower_defender.rules.state import Tower
from game.tower_defender.screens.routes import Routes
from game.tower_defender.view.buttons import row_of_buttons
from game.tower_defender.view.ending import HEADING, THANKS, Ending, Total

WORDS = "The Queen's key has stopped turning, and the keep stands."
BUTTONS_Y, BUTTON_PITCH, BUTTON_SIZE = 518, 200, (184, 38)


class EndingScreen(Scene):
    """It follows every win on the last level."""

    screen = "ending"
    button_roles = ROLES

    def __init__(self, routes: Routes, towers: Sequence[Tower] = ()) -> None:
        """`towers` are those that won it."""
        props = routes.props
        self._totals = _totals_of(routes.ledger.standing)
        self._routes = routes
        self._ending = Ending(props, CAMPAIGN[-1], towers, WORDS, self._totals)
        actions: dict[str, Action] = {
            "Levels": routes.levels,
            "Free play": partial(routes.levels, routes.deck.showing(MAP)),
        }
        items = row_of_buttons(props, actions, BUTTONS_Y, BUTTON_PITCH, BUTTON_SIZE)
        self._menu = Menu(items, props, back=routes.levels)

    @property
    def heading(self) -> str:
        totals = ", ".join(f"{amount} {of_what}" for _, amount, of_what in self._totals)
        return f"{HEADING}. {WORDS} {totals}. {THANKS}"

    def update(self, given: Input) -> Scene:
        self._routes.jukebox.play("ending")
        self._ending.update()
        return self._menu.update(given) or self

    def draw(self, canvas: pygame.Surface) -> None:
        self._ending.draw(canvas)
        self._menu.draw(canvas)

    def widgets(self) -> list[Widget]:
        return self._menu.widgets()


def _totals_of(standing: Standing) -> list[Total]:
    levels = len(CAMPAIGN)
    won = sum(standing.best_stars(level) > 0 for level in CAMPAIGN)
    on_hard = sum(standing.stars(level, Difficulty.HARD) > 0 for level in CAMPAIGN)
    return [
        Total("heart", won, f"keeps held, {on_hard} on Hard" if on_hard else "keeps held"),
        Total("star-small", standing.star_count, f"of {MOST_STARS * levels} stars"),
        Total("marble", standing.winnings, "marbles won"),
        Total("wind-key", len(standing.owned), f"of {len(TOWERS)} towers"),
    ]
