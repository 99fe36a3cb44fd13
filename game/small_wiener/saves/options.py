"""How the player likes their buttons, read-outs and assists."""

from typing import NamedTuple

from game.engine.fields import Fields
from game.engine.saves import SaveFormat
from game.small_wiener.saves.assists import Assists


class Options(NamedTuple):
    """All but the last are switches."""

    lock_toggles: bool = False
    circle_parries: bool = False
    shows_hitboxes: bool = False
    shows_inputs: bool = True
    shows_frame_meter: bool = True
    shows_timer: bool = False
    assists: Assists = Assists()


def _read(saved: Fields) -> Options:
    *switches, _ = Options()._asdict().items()
    options = Options(**{name: saved.flag(name, default=usual) for name, usual in switches})  # type: ignore[arg-type]
    return options._replace(assists=Assists.read(saved.table("assists")))


OPTIONS = SaveFormat(
    name="small-wiener-options",
    title="Small Wiener options",
    version=2,
    blank=Options(),
    read=_read,
    write=lambda options: {**options._asdict(), "assists": options.assists.written()},
    merge=lambda _earlier, later: later,
)
