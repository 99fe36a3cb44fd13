"""What the player has bought, and last chose to take into battle."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.fields import Fields
from game.engine.saves import SaveFormat

HIGHEST_RANK = 99


class Kit(NamedTuple):
    """Towers go by their names. One that this version lacks is kept."""

    bought: tuple[str, ...] = ()
    ranks: Mapping[str, Mapping[str, int]] = {}
    """For each tower, its rank on each track."""
    packed: tuple[str, ...] = ()
    difficulty: str = ""
    introduced: tuple[str, ...] = ()
    """The levels whose new toys have been shown."""


def joined(earlier: Kit, later: Kit) -> Kit:
    """Ranks can be handed back, so no progress is lost by taking one side's."""
    return Kit(
        tuple(dict.fromkeys((*earlier.bought, *later.bought))),
        later.ranks or earlier.ranks,
        later.packed or earlier.packed,
        later.difficulty or earlier.difficulty,
        tuple(dict.fromkeys((*earlier.introduced, *later.introduced))),
    )


def _read(saved: Fields) -> Kit:
    return Kit(
        saved.words("bought"),
        read_ranks(saved.table("ranks")),
        saved.words("packed"),
        saved.text("difficulty", longest=20),
        saved.words("introduced"),
    )


def read_ranks(saved: Fields) -> dict[str, dict[str, int]]:
    return {name: _read_tracks(saved.table(name)) for name in saved.data}


def _read_tracks(saved: Fields) -> dict[str, int]:
    return {track: saved.whole(track, 0, HIGHEST_RANK) for track in saved.data}


KIT = SaveFormat(
    name="tower-defender-kit",
    title="Tower Defender towers and ranks",
    version=1,
    blank=Kit(),
    read=_read,
    write=Kit._asdict,
    merge=joined,
)
