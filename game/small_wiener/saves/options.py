"""How the player likes their buttons and read-outs. The room itself starts afresh each visit."""

from typing import NamedTuple

from game.engine.fields import Fields
from game.engine.saves import SaveFormat


class Options(NamedTuple):
    """Each is a switch."""

    lock_toggles: bool = False
    circle_parries: bool = False
    shows_hitboxes: bool = False
    shows_inputs: bool = True
    shows_frame_meter: bool = True


def _read(saved: Fields) -> Options:
    return Options(
        *(saved.flag(name, default=usual) for name, usual in Options()._asdict().items())
    )


OPTIONS = SaveFormat(
    name="small-wiener-options",
    title="Small Wiener options",
    version=1,
    blank=Options(),
    read=_read,
    write=Options._asdict,
    merge=lambda _earlier, later: later,
)
