"""The games, by their names in the address. The build reads this to know which packs to ship."""

from typing import NamedTuple

DEMO = "demo"
"""The one door that the arcade answers itself."""


class Listing(NamedTuple):
    """A game, named but not imported: the first screen pays for no game that it does not show."""

    address: str
    package: str
    """The folder under `game/`, `assets/` and `game/baked/` alike."""
    name: str
    pitch: str
    doors: tuple[str, ...] = ()
    """`#<address>/<door>` goes to the cabinet's `enter`."""
    deep_doors: tuple[str, ...] = ()
    """Those of its doors that have a use for whatever follows them in the address."""

    @property
    def late_pack(self) -> str:
        """The part of its pack that follows once its title is showing."""
        return f"{self.package}.late"

    @property
    def cabinet_module(self) -> str:
        return f"game.{self.package}.cabinet"

    @property
    def progress_module(self) -> str:
        """With `saves_module`, all that the arcade may import before the game's pack has come."""
        return f"game.{self.package}.progress"

    @property
    def saves_module(self) -> str:
        return f"game.{self.package}.saves"


MAN_OVER_BOARD = Listing(
    "man-over-board",
    "man_over_board",
    "Man Over Board",
    "Type to swim. Stop and sink.",
    doors=("challenge", DEMO),
    deep_doors=("challenge",),
)
SMALL_WIENER = Listing(
    "small-wiener",
    "small_wiener",
    "Small Wiener",
    "A short dog. A long sword.",
    doors=("training", DEMO),
)
TOWER_DEFENDER = Listing(
    "tower-defender",
    "tower_defender",
    "Tower Defender",
    "Tin towers. Wind-up hordes.",
    doors=(
        *(f"level-{number}" for number in range(1, 16)),
        *("levels", "sandbox", DEMO, "map", "daily", "endless"),
    ),
    deep_doors=("map", "endless"),
)

GAMES = (MAN_OVER_BOARD, SMALL_WIENER, TOWER_DEFENDER)
"""As their cabinets stand in the launcher, from the left."""

SHARED_PACK = "arcade"
"""The menus, prompts and on-screen pad that every game uses."""

LAUNCHER_PACK = "launcher"

PACKS = (SHARED_PACK, LAUNCHER_PACK, *(game.package for game in GAMES))
