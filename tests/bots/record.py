"""`python -m tests.bots.record` records Small Wiener's replays and move list again."""

from functools import partial
from pathlib import Path

from game.small_wiener.content import performances, solutions
from game.small_wiener.content.bosses import BOSSES
from game.small_wiener.content.castle import ARENAS
from game.small_wiener.content.trials import TRIALS
from game.small_wiener.rules.adventure.rush import RUSHER
from tests.bots import routes
from tests.bots.adventurer import Adventurer
from tests.bots.bouts import at_the_door
from tests.bots.performer import ENTRIES, performed
from tests.bots.trials import solved

REPLAYS = Path(__file__).parents[1] / "replays"


def unhit(boss):
    return at_the_door(boss).win_the_fight()


ADVENTURES = {
    "campaign": lambda: Adventurer().follow(routes.CAMPAIGN),
    "everything": lambda: Adventurer().follow(routes.EVERYTHING),
    "boss-rush": lambda: Adventurer(RUSHER, is_rush=True).follow("X " * len(ARENAS)),
    **{f"unhit-{boss}": partial(unhit, boss) for boss in BOSSES},
}


def file_of(name):
    return REPLAYS / f"small-wiener-{name}.replay"


def written(replay):
    words = [(keys or ".") + (f"*{ticks}" if ticks > 1 else "") for ticks, keys in replay.commands]
    return " ".join(words)


def rewrite_table(module, replays):
    source = Path(module.__file__)
    heading, opening, _ = source.read_text(encoding="utf-8").partition(" = {\n")
    rows = (f'    "{name}": "{written(replay)}",\n' for name, replay in replays.items())
    source.write_text("".join([heading, opening, *rows, "}\n"]), encoding="utf-8")


def record():
    replays = {name: solved(name) for name in TRIALS}
    rewrite_table(solutions, replays)
    rewrite_table(performances, {label: performed(label).run.replay() for label in ENTRIES})
    replays |= {name: play().run.replay() for name, play in ADVENTURES.items()}
    for name, replay in replays.items():
        file_of(name).write_text(replay.written(), encoding="utf-8")


if __name__ == "__main__":
    record()
