"""Each game's demo, opened with its sound running."""

from collections.abc import Callable
from typing import NamedTuple

from game.arcade.catalogue import MAN_OVER_BOARD, SMALL_WIENER, TOWER_DEFENDER, Listing
from tests.benchmarks import playing
from tests.benchmarks.bench import require
from tests.benchmarks.probes import require_sound

WARMING_TICKS = 120


class Demo(NamedTuple):
    """What a demo must show for its figures to count."""

    game: Listing
    is_busiest: Callable[[dict], bool]
    summary: Callable[[dict], str]

    @property
    def fragment(self):
        return f"{self.game.address}/demo"

    def open(self, player, url):
        """A press would end it, so the gesture comes before."""
        player.open(f"{url}?seed=7#{self.game.address}")
        playing.start_sound(player)
        playing.wait_for_packs(player, self.game)
        require_sound(player)
        playing.go_to(player, self.fragment)

    def warm_up(self, player):
        return self.checked(player.wait_ticks(WARMING_TICKS))

    def checked(self, state):
        place = (state["game"], state["screen"])
        require(place == (self.game.address, "play"), f"#{self.fragment} showed {place}")
        require(self.is_busiest(state), f"#{self.fragment} had only {self.summary(state)}")
        return state


DEMOS = (
    Demo(
        MAN_OVER_BOARD,
        lambda state: state["stage"] == "storm" and "rival" in state,
        lambda state: f"{state['stage']}, {1 + ('rival' in state)} swimming",
    ),
    Demo(
        SMALL_WIENER,
        lambda state: "duchess" in [enemy["kind"] for enemy in state["enemies"]],
        lambda state: ", ".join([state["room"], *(enemy["kind"] for enemy in state["enemies"])]),
    ),
    Demo(
        TOWER_DEFENDER,
        lambda state: state["peeps"] >= 300 and len(state["towers"]) >= 60 and state["speed"] == 4,
        lambda state: f"{state['peeps']} peeps, {len(state['towers'])} towers, {state['speed']}×",
    ),
)
