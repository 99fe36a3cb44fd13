"""The stars won. The launcher imports only this of the game."""

from collections.abc import Mapping
from operator import itemgetter
from typing import NamedTuple

from game.engine.fields import Fields
from game.engine.saves import SaveFormat
from game.engine.wording import counted

MOST_STARS = 3


class Progress(NamedTuple):
    """Each result goes by its `star_key`."""

    stars: Mapping[str, int] = {}


def star_key(address: str, difficulty: str) -> str:
    return address if difficulty == "normal" else f"{address}/{difficulty}"


def joined(one: Progress, other: Progress) -> Progress:
    levels = sorted({*one.stars, *other.stars})
    return Progress(
        {name: max(one.stars.get(name, 0), other.stars.get(name, 0)) for name in levels}
    )


def summary(progress: Progress) -> str:
    """A level counts once, at whichever difficulty it has most."""
    fewest_first = sorted(progress.stars.items(), key=itemgetter(1))
    count = sum({key.partition("/")[0]: stars for key, stars in fewest_first}.values())
    return f"{counted(count, 'star')} won" if count else "The keep needs you"


def _read(saved: Fields) -> Progress:
    stars = saved.table("stars")
    return Progress({name: stars.whole(name, 0, MOST_STARS) for name in stars.data})


PROGRESS = SaveFormat(
    name="tower-defender",
    title="Tower Defender stars",
    version=1,
    blank=Progress(),
    read=_read,
    write=lambda progress: {"stars": dict(progress.stars)},
    merge=joined,
)
