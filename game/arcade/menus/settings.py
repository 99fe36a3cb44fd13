"""Sound, comfort, fullscreen, and saves as files."""

from collections.abc import Sequence

from game.arcade import save_file
from game.arcade.menus import options
from game.arcade.menus.cover import Cover
from game.arcade.menus.items import Slider, Switch
from game.arcade.menus.panel import BUTTONS_Y, PanelScreen
from game.arcade.venue import Venue
from game.engine.geometry import CENTRE_X
from game.engine.input import Button, Nav
from game.engine.scene import Scene
from game.kit.choice import Choice

SLIDERS = ((options.music, (CENTRE_X, 124)), (options.effects, (CENTRE_X, 180)))
SWITCHES = (
    (options.mute, (276, 248)),
    (options.fullscreen, (684, 248)),
    (options.shake, (276, 304)),
    (options.flashes, (684, 304)),
    (options.rumble, (276, 360)),
    (options.circle_confirms, (684, 360)),
)

EXPORT_HINT = "Downloads your progress and settings as a file."
IMPORT_HINT = "Adds a file's progress to yours, and takes its settings."
REPLAYS_HINT = "Watch and save this visit's runs, or open a saved one."


class SettingsScreen(PanelScreen):
    """Every change is saved at once."""

    screen = "settings"
    title = "Settings"

    def __init__(self, venue: Venue, cover: Cover) -> None:
        super().__init__(venue, cover)
        skin, ask_for_file = venue.skin, venue.host.storage.ask_for_file
        self._menu = self._menu_of(
            [
                *(Slider(skin, option(venue), at) for option, at in SLIDERS),
                *(Switch(skin, option(venue), at) for option, at in SWITCHES),
                Choice(skin.button, "Export save", (172, BUTTONS_Y), self._export, EXPORT_HINT),
                Choice(skin.button, "Import save", (377, BUTTONS_Y), ask_for_file, IMPORT_HINT),
                Choice(skin.button, "Replays", (583, BUTTONS_Y), self._replays, REPLAYS_HINT),
                Choice(skin.back_button, "Back", (788, BUTTONS_Y), cover.back),
            ]
        )

    def _prompts(self) -> Sequence[tuple[Button | Nav, str]]:
        if isinstance(self._menu.focused, Slider):
            return [(Nav.LEFT, ""), (Nav.RIGHT, "Set"), (Nav.BACK, "Back")]
        return super()._prompts()

    def _replays(self) -> Scene:
        from game.arcade.replays.listing import ReplaysScreen  # noqa: PLC0415

        return ReplaysScreen(self._venue, self._covered())

    def _export(self) -> None:
        venue = self._venue
        venue.host.storage.give_file(save_file.FILE_NAME, save_file.exported(venue.saves))
