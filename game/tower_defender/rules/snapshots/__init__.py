"""A battle as saved state, which outlives any retuning. docs/formats.md describes it.

What the content says is never saved, only named, and is looked up afresh. While the content is
unchanged, a restored battle goes on exactly as the saved one would have.
"""

import zlib

from game.engine.fields import UnreadableError
from game.engine.packing import packed, unpacked
from game.tower_defender.content.levels.parts import Level
from game.tower_defender.rules.snapshots.reading import read_state
from game.tower_defender.rules.snapshots.records import Record
from game.tower_defender.rules.snapshots.writing import written
from game.tower_defender.rules.state import State
from game.tower_defender.saves.limits import LARGEST_UNPACKED_BYTES, LONGEST_SNAPSHOT

FORMAT = 1


def snapshot_of(state: State) -> str:
    """Take it between steps."""
    return packed({"format": FORMAT, **written(state)}, zlib.Z_BEST_SPEED)


def restored(level: Level, snapshot: str) -> State:
    """Raises `UnreadableError`. The saved map takes the place of the level's, if they differ."""
    saved = Record(unpacked(snapshot, LONGEST_SNAPSHOT, LARGEST_UNPACKED_BYTES).data)
    version = saved.count("format")
    if not version:
        raise UnreadableError("it is not a saved battle")
    if version > FORMAT:
        raise UnreadableError("a newer version of Three Credits made it")
    return read_state(level, saved)
