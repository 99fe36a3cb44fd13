"""Opens the scene at each place, once its pack has come, and keeps the address in step."""

import importlib
from collections.abc import Callable

from game.arcade import addresses
from game.arcade.catalogue import GAMES, LAUNCHER_PACK, SHARED_PACK, Listing
from game.arcade.launcher.screen import Launcher
from game.arcade.loading import Loading
from game.arcade.services import ArcadeServices
from game.arcade.venue import Venue
from game.engine.host import Address
from game.engine.scene import Scene
from game.kit.pack import Pack

ARCADE_NAME = "Three Credits"


class Router:
    """The launcher is kept, so that coming back finds the same cabinet in focus."""

    def __init__(self, venue: Venue) -> None:
        self._venue = venue
        self._host = venue.host
        self._services = ArcadeServices(venue, leave=lambda: self.go_to(addresses.LAUNCHER))
        self._playing: Listing | None = None
        self._launcher: Launcher | None = None
        self._seed_written: str | None = None

    @property
    def game(self) -> str:
        return self._playing.address if self._playing else "launcher"

    def open(self, address: Address) -> Scene:
        """For when the player has changed the address."""
        host = self._host
        if address.seed != self._seed_written:
            self._seed_written = address.seed
            self._services.fixed_seed = addresses.seed_of(address.seed, host.notify)
        only_game = host.circumstances.only_game
        return self._scene_at(addresses.place_of(address.fragment, only_game, host.notify))

    def go_to(self, place: str) -> Scene:
        """For when the player has chosen something on screen."""
        if only_game := self._host.circumstances.only_game:
            return self._scene_at(only_game)
        self._host.show_address(place)
        return self._scene_at(place)

    def _scene_at(self, place: str) -> Scene:
        left = self._playing
        self._playing = game = next((game for game in GAMES if game.address == place), None)
        if left or game:
            self._host.audio.stop_notes()
        if game:
            return self._once_fetched(game.package, game.name, lambda: self._title_of(game))
        return self._once_fetched(LAUNCHER_PACK, ARCADE_NAME, lambda: self._in_hall(place, left))

    def _once_fetched(self, pack: str, name: str, make: Callable[[], Scene]) -> Scene:
        def progress() -> float:
            return min(self._host.fetch_pack(SHARED_PACK), self._host.fetch_pack(pack))

        def arrive() -> Scene:
            self._host.finish_loading()
            return make()

        if progress() >= 1:
            return arrive()
        give_up = self._services.leave if self._playing and self._launcher else None
        return Loading(self._venue, name, progress, arrive, give_up)

    def _title_of(self, game: Listing) -> Scene:
        cabinet = importlib.import_module(f"game.{game.package}.cabinet")
        title: Scene = cabinet.Cabinet(Pack(game.package, self._host.audio), self._services).title()
        return title

    def _in_hall(self, place: str, left: Listing | None) -> Scene:
        if self._launcher is None:
            pack = Pack(LAUNCHER_PACK, self._host.audio)
            self._launcher = Launcher(self._venue, pack, self.go_to)
        launcher, services = self._launcher, self._services
        launcher.welcome(left)
        if place == addresses.SETTINGS:
            return services.settings(launcher, launcher.music, back=services.leave)
        if place == addresses.CONTROLS:
            return services.controls(launcher, launcher.music, back=services.leave)
        return launcher
