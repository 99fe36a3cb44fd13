"""What a replay says of itself, when these rules would not play it out the same."""

from collections.abc import Sequence

import pygame

from game.arcade.catalogue import Listing
from game.arcade.content import palette
from game.arcade.menus.cover import Cover
from game.arcade.menus.panel import BUTTONS_Y, PanelScreen
from game.arcade.venue import Venue
from game.engine.geometry import CENTRE_X
from game.engine.input import Button, Nav
from game.engine.replay import Replay
from game.engine.scene import Scene
from game.engine.wording import clock
from game.kit.choice import Choice

NAME_Y, RESULT_Y, LENGTH_Y, REASON_Y, REASON_PITCH, REASON_WIDTH = 144, 208, 250, 312, 26, 640


class RecordedScreen(PanelScreen):
    """The recorded result is shown in place of the run."""

    screen = "recorded"
    title = "Replay"

    def __init__(
        self, venue: Venue, over: Scene, game: Listing, replay: Replay, revision: int
    ) -> None:
        super().__init__(venue, Cover.over(over, music=None))
        self.over = over
        self._game = game
        self._replay = replay
        age = "older" if replay.rules_revision < revision else "newer"
        self._reason = (
            f"This replay was made under {age} rules. It would not play out the same in this "
            "version, so here is the result that it recorded."
        )
        back = Choice(venue.skin.back_button, "Back", (CENTRE_X, BUTTONS_Y), lambda: over)
        self._menu = self._menu_of([back])

    @property
    def heading(self) -> str:
        return f"{self._game.name}: {self._replay.outcome}. {self._reason}"

    def describe(self) -> dict[str, object]:
        replay = self._replay
        recorded = {"game": replay.game, "ticks": replay.ticks, "verdict": self._reason}
        return {"replay": {**recorded, "outcome": replay.outcome}}

    def _draw_menu(self, canvas: pygame.Surface) -> None:
        super()._draw_menu(canvas)
        skin, replay = self._skin, self._replay
        skin.medium.sprite(self._game.name, palette.CREAM).draw(canvas, CENTRE_X, NAME_Y)
        result = skin.large.sprite(replay.outcome.capitalize(), palette.GOLD)
        result.draw(canvas, CENTRE_X, RESULT_Y)
        length = skin.medium.sprite(f"after {clock(replay.ticks)}", palette.CREAM)
        length.draw(canvas, CENTRE_X, LENGTH_Y)
        for n, line in enumerate(skin.small.wrapped(self._reason, REASON_WIDTH)):
            y = REASON_Y + n * REASON_PITCH
            skin.small.sprite(line, palette.LILAC).draw(canvas, CENTRE_X, y)

    def _prompts(self) -> Sequence[tuple[Button | Nav, str]]:
        return [(Nav.BACK, "Back")]
