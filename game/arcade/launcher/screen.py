"""The first screen: choose a cabinet."""

from collections.abc import Callable
from functools import partial

import pygame

from game.arcade.catalogue import GAMES, Listing
from game.arcade.launcher.hall import Hall
from game.arcade.launcher.row import Row
from game.arcade.progress import progress_of
from game.arcade.services import ArcadeServices
from game.arcade.venue import Venue
from game.engine.geometry import PICTURE_SIZE
from game.engine.input import Input, Nav
from game.engine.scene import Scene, Widget
from game.kit.choice import Choice
from game.kit.menu import Item, Look, Menu
from game.kit.pack import Pack

COIN_TICKS = 24
PREFETCH_TICK = 75
"""The games are fetched only once the launcher has had the line to itself for over a second."""

PICTURE = pygame.Rect((0, 0), PICTURE_SIZE)
BAR_Y = 514
BAR_RIGHT = 928


class _CabinetItem(Item):
    """The hall draws it."""

    def __init__(
        self, index: int, row: Row, progress: Callable[[Listing], str], act: Callable[[int], None]
    ) -> None:
        super().__init__(GAMES[index].name, row.area_of(index))
        self._index = index
        self._progress = progress
        self._act = act

    @property
    def value(self) -> str:
        game = GAMES[self._index]
        return f"{game.pitch} {self._progress(game)}"

    def choose(self) -> None:
        self._act(self._index)

    def draw(self, canvas: pygame.Surface, look: Look, lowered_by: float) -> None:
        pass


class Launcher(Scene):
    """The music is one tune, which takes on the character of the cabinet in focus."""

    screen = "title"

    def __init__(
        self, venue: Venue, pack: Pack, services: ArcadeServices, go_to: Callable[[str], Scene]
    ) -> None:
        arranged = [game.package for game in GAMES if pack.has_song(game.package)]
        self._songs = [game.package if game.package in arranged else arranged[0] for game in GAMES]
        self.music = pack.music(self._songs[0])
        self._venue = venue
        self._go_to = go_to
        self._hall = Hall(pack, venue.skin.typeface)
        self._ticks = 0
        self._paid_for: Listing | None = None
        self._ticks_since_coin = 0

        button, row = venue.skin.small_button, self._hall.row
        items = [
            *(_CabinetItem(n, row, self._progress, self._insert_coin) for n in range(len(GAMES))),
            Choice(button, "Settings", (104, BAR_Y), partial(services.settings, self, self.music)),
            Choice(button, "Controls", (264, BAR_Y), partial(services.controls, self, self.music)),
            Choice(button, "Replays", (424, BAR_Y), partial(services.replays, self, self.music)),
        ]
        if row.overflows:
            items.append(Choice(button, "More", (584, BAR_Y), row.show_more))
        self._menu = Menu(items, venue.skin)

    @property
    def heading(self) -> str:
        return "Three Credits. Choose a game"

    def welcome(self, back_from: Listing | None) -> None:
        self._paid_for = None
        if back_from:
            self._menu.focus = GAMES.index(back_from)

    def update(self, given: Input) -> Scene:
        self._ticks += 1
        if self._ticks == PREFETCH_TICK:
            for game in GAMES:
                self._venue.host.prefetch_pack(game.package)
                self._venue.host.prefetch_pack(game.late_pack)

        chosen = None if self._paid_for else self._menu.update(given)
        cabinet = self._menu.focus if self._menu.focus < len(GAMES) else None
        self._hall.update(cabinet, flashes=self._venue.feedback.may_flash)
        for index, item in enumerate(self._menu.items[: len(GAMES)]):
            item.area = self._hall.row.area_of(index)
        if cabinet is not None:
            self.music.rearrange(self._songs[cabinet])
        self.music.keep_playing()

        self._ticks_since_coin += 1
        if self._paid_for and self._ticks_since_coin > COIN_TICKS:
            return self._go_to(self._paid_for.address)
        return chosen or self

    def draw(self, canvas: pygame.Surface) -> None:
        self._hall.draw(canvas, [self._progress(game) for game in GAMES])
        self._menu.draw(canvas)
        prompts = self._venue.prompts
        if prompts.is_by_touch:
            prompts.draw_words(canvas, "Tap a cabinet to play", BAR_RIGHT, BAR_Y)
        else:
            verb = "Play" if self._menu.focus < len(GAMES) else "Open"
            row = [(Nav.CONFIRM, verb), (Nav.LEFT, ""), (Nav.RIGHT, "Move")]
            prompts.draw_row(canvas, row, BAR_RIGHT, BAR_Y)

    def widgets(self) -> list[Widget]:
        in_sight = [widget for widget in self._menu.widgets() if PICTURE.contains(widget.area)]
        return [] if self._paid_for else in_sight

    def _progress(self, game: Listing) -> str:
        module = progress_of(game)
        return module.summary(self._venue.saves.open(module.PROGRESS).value)

    def _insert_coin(self, index: int) -> None:
        game = GAMES[index]
        self._paid_for, self._ticks_since_coin = game, 0
        self._venue.host.prefetch_pack(game.package)
        self._hall.insert_coin(index)
        self._venue.skin.play("coin")
