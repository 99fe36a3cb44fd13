"""Opens Settings, Controls and Replays, each at an address of its own, so that Back closes it.

They are imported when first opened: the first screen does not pay for them.
"""

from collections.abc import Callable

from game.arcade.addresses import CONTROLS, SETTINGS, Place
from game.arcade.menus.cover import Cover
from game.arcade.venue import Venue
from game.engine.scene import Scene


class Panels:
    """At most one is open."""

    def __init__(self, venue: Venue) -> None:
        self.place = Place()
        self._venue = venue
        self._cover: Cover | None = None

    def open(self, panel: str, cover: Cover) -> Scene:
        self._venue.host.show_address(self.place._replace(panel=panel).fragment)
        return self.open_as_addressed(panel, cover)

    def open_as_addressed(self, panel: str, cover: Cover) -> Scene:
        """Leaves the address as the player spelled it, or Back would only lead here again."""

        def close() -> Scene:
            self.uncover()
            self._venue.host.show_address(self.place.fragment)
            return cover.back()

        self._cover, self.place = cover, self.place._replace(panel=panel)
        return _screen_of(panel)(self._venue, cover._replace(back=close))

    def uncover(self) -> Cover | None:
        """Forgets the open panel, and gives what it lay over."""
        cover, self._cover, self.place = self._cover, None, self.place._replace(panel="")
        return cover


def _screen_of(panel: str) -> Callable[[Venue, Cover], Scene]:
    if panel == SETTINGS:
        from game.arcade.menus.settings import SettingsScreen  # noqa: PLC0415

        return SettingsScreen
    if panel == CONTROLS:
        from game.arcade.menus.controls import ControlsScreen  # noqa: PLC0415

        return ControlsScreen
    from game.arcade.replays.listing import ReplaysScreen  # noqa: PLC0415

    return ReplaysScreen
