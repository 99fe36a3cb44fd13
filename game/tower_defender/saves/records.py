"""The best results on generated maps."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.fields import Fields
from game.engine.saves import SaveFormat
from game.tower_defender.progress import MOST_STARS

MOST_MAPS = 400
MOST_WAVES = 9999


class Records(NamedTuple):
    """Maps are endless in number, so only the latest are remembered."""

    stars: Mapping[str, int] = {}
    """As in `Progress`, with the latest last."""
    waves: Mapping[str, int] = {}
    """The furthest endless wave at each difficulty."""


def joined(earlier: Records, later: Records) -> Records:
    return Records(_better(earlier.stars, later.stars), _better(earlier.waves, later.waves))


def _better(earlier: Mapping[str, int], later: Mapping[str, int]) -> dict[str, int]:
    names = [*(name for name in earlier if name not in later), *later][-MOST_MAPS:]
    return {name: max(earlier.get(name, 0), later.get(name, 0)) for name in names}


def _read(saved: Fields) -> Records:
    stars, waves = saved.table("stars"), saved.table("waves")
    return Records(
        {name: stars.whole(name, 0, MOST_STARS) for name in stars.data},
        {name: waves.whole(name, 0, MOST_WAVES) for name in waves.data},
    )


RECORDS = SaveFormat(
    name="tower-defender-records",
    title="Tower Defender records",
    version=1,
    blank=Records(),
    read=_read,
    write=Records._asdict,
    merge=joined,
)
