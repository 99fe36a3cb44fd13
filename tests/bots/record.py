"""`python -m tests.bots.record` records Small Wiener's trials and move list again."""

from pathlib import Path

from game.small_wiener.content import performances, solutions
from game.small_wiener.content.trials import TRIALS
from tests.bots.performer import ENTRIES, performed
from tests.bots.trials import solved

REPLAYS = Path(__file__).parents[1] / "replays"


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
    for name, replay in replays.items():
        (REPLAYS / f"small-wiener-{name}.replay").write_text(replay.written(), encoding="utf-8")
    rewrite_table(solutions, replays)
    rewrite_table(performances, {label: performed(label).run.replay() for label in ENTRIES})


if __name__ == "__main__":
    record()
