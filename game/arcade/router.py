"""Opens the scene at each address, once its pack has come, and keeps the address in step."""

import gc
from collections.abc import Callable

from game.arcade import addresses
from game.arcade.addresses import FRONT_PAGE, Place
from game.arcade.attract import Attract
from game.arcade.cabinets import cabinet_of
from game.arcade.catalogue import DEMO, GAMES, LAUNCHER_PACK, SHARED_PACK, Listing
from game.arcade.late_pack import LatePack
from game.arcade.launcher.screen import Launcher
from game.arcade.loading import Loading
from game.arcade.menus.cover import Cover
from game.arcade.panels import Panels
from game.arcade.services import ArcadeServices
from game.arcade.venue import Venue
from game.engine.fields import quoted
from game.engine.host import Address
from game.engine.input import Input
from game.engine.scene import Scene
from game.kit.pack import Pack

ARCADE_NAME = "Three Credits"


class Router:
    """The launcher is kept, so that coming back finds the same cabinet in focus."""

    def __init__(self, venue: Venue) -> None:
        self._venue = venue
        self._host = venue.host
        self._only_game = venue.host.circumstances.only_game
        self._panels = Panels(venue)
        self._services = ArcadeServices(venue, self._panels, lambda: self.go_to(FRONT_PAGE))
        self._playing: Listing | None = None
        self._launcher: Launcher | None = None
        self._seed_written: str | None = None
        self._entered_by = ""
        self._has_visited = False
        self._late_pack: LatePack | None = None
        self._attract: Attract | None = None

    @property
    def game(self) -> str:
        return self._playing.address if self._playing else "launcher"

    @property
    def _give_up(self) -> Callable[[], Scene] | None:
        """The way back from a slow download, for someone who came from the launcher."""
        return self._services.leave if self._playing and self._launcher else None

    def open(self, address: Address, showing: Scene | None) -> Scene:
        """For when the player has changed the address."""
        if address.seed != self._seed_written:
            self._seed_written = address.seed
            self._services.fixed_seed = addresses.seed_of(address.seed, self._host.notify)
        place = addresses.place_of(address.fragment, self._only_game, self._host.notify)
        before = self._panels.place
        only_the_panel_changes = place.game == before.game and place.panel != before.panel
        only_the_panel_changes &= place.inside in {"", self._entered_by}
        is_arriving = isinstance(showing, Loading) and not before.panel
        if not showing or is_arriving or not only_the_panel_changes:
            return self._scene_at(place)
        cover = self._panels.uncover()
        beneath = cover.back() if cover else showing.update(Input(interrupted=True))
        return self._covered(beneath, place.panel)

    def oversee(self, scene: Scene, given: Input) -> Scene:
        """Does what a visit to a game needs, whichever of its screens is showing."""
        if not (self._late_pack and self._attract):
            return scene
        scene = self._late_pack.oversee(scene)
        return self._attract.oversee(scene, given) if self._late_pack.has_come else scene

    def go_to(self, game: str) -> Scene:
        """For when the player has chosen something on screen."""
        self._host.show_address(game)
        return self._scene_at(Place(game))

    def _scene_at(self, place: Place) -> Scene:
        self._panels.uncover()
        self._panels.place = Place(place.game)
        self._entered_by = place.inside
        left, name = self._playing, place.game or self._only_game
        self._playing = game = next((game for game in GAMES if game.address == name), None)
        self._late_pack = LatePack(self._venue, game, self._give_up) if game else None
        self._attract = Attract(self._venue, game) if game else None
        if left or game:
            self._host.audio.stop_notes()

        def make() -> Scene:
            scene = self._enter(game, place.inside) if game else self._hall(left)
            return self._covered(scene, place.panel)

        pack, title = (game.package, game.name) if game else (LAUNCHER_PACK, ARCADE_NAME)
        return self._once_fetched(pack, title, make)

    def _once_fetched(self, pack: str, title: str, make: Callable[[], Scene]) -> Scene:
        def progress() -> float:
            return min(self._host.fetch_pack(SHARED_PACK), self._host.fetch_pack(pack))

        def arrive() -> Scene:
            self._host.finish_loading()
            return make()

        if progress() >= 1:
            return arrive()
        return Loading(self._venue, title, progress, arrive, self._give_up)

    def _enter(self, game: Listing, inside: str) -> Scene:
        self._free_past_visits()
        door, _, rest = inside.partition("/")
        door = door.lower()
        if rest and door not in game.deep_doors:
            self._host.notify(f"There is nothing at “{door}/{quoted(rest)}”, so here is {door}.")
        if door == DEMO:
            return self._demo(game)
        cabinet = cabinet_of(game)(self._venue.pack(game.package), self._services)
        return cabinet.enter(door, rest) if door else cabinet.title()

    def _free_past_visits(self) -> None:
        """Python collects by the count of objects, so a few cycles keep megabytes of sprites."""
        if self._has_visited:
            gc.collect()
        self._has_visited = True

    def _demo(self, game: Listing) -> Scene:
        from game.arcade.replays import theatre  # noqa: PLC0415

        return theatre.loop_demo(self._venue, game, leave=lambda: self.go_to(game.address))

    def _hall(self, left: Listing | None) -> Launcher:
        if self._launcher is None:
            pack = Pack(LAUNCHER_PACK, self._host.audio)
            self._launcher = Launcher(self._venue, pack, self._services, self.go_to)
        self._launcher.welcome(left)
        return self._launcher

    def _covered(self, scene: Scene, panel: str) -> Scene:
        if not panel:
            return scene
        music = scene.music if isinstance(scene, Launcher) else None
        return self._panels.open_as_addressed(panel, Cover.over(scene, music))
