"""Hair, drawn around the centre of the head. It streams along the angles of `Pose.hair`."""

from collections.abc import Sequence
from typing import NamedTuple

from assets.bakery.curves import Point, between, chain, ribbon, toward
from assets.bakery.svg import circle, line, placed, shape
from assets.man_over_board.swimmer.finishes import GLOSSY, RIM_LIT
from assets.man_over_board.swimmer.looks import Looks, Style, Tones


class Lock(NamedTuple):
    """A tuft of hair. `fan` turns it away from its neighbours."""

    root: Point
    link_length: float
    width: float
    fan: float
    shines: bool = False


LOCKS = (
    Lock((-31, -40), 8.5, 15, fan=-18),
    Lock((-16, -53), 9.5, 15, fan=-6),
    Lock((3, -58), 11, 17, fan=6, shines=True),
    Lock((22, -58), 12, 19, fan=18, shines=True),
)
SCALP = (
    "M33-43Q26-49 16-47C6-46-4-50-12-47Q-14-39-21-37Q-25-24-23-8L-30-3L-36 8Q-46 2-47-8"
    "L-54-12L-47-18C-50-46-24-62 6-62C26-62 37-54 33-43Z"
)
CURLS = ((-47, 2), (-50, -17), (-44, -36), (-30, -51), (-11, -60), (9, -61), (27, -55))
CURL_RADIUS = 13
BUN_ROOT = (-24, -56)
BUN_RADIUS = 17
CURL_SHINE = "M-5-2Q0-8 6-2"


def hairdo(flow: Sequence[float], looks: Looks) -> str:
    scalp = shape(SCALP, looks.hair.base)
    if looks.style is Style.TUFTS_AND_TIE:
        return GLOSSY(scalp, *(_lock(lock, flow, looks.hair) for lock in LOCKS))
    return _bun(flow, looks) + _curls(scalp, CURLS, looks.hair) + _hairband(flow, looks.tie)


def _lock(lock: Lock, flow: Sequence[float], hair: Tones) -> str:
    spine = chain(lock.root, [angle + lock.fan for angle in flow], lock.link_length)
    widths = [lock.width * taper for taper in (1, 0.95, 0.6, 0)]
    tuft = shape(ribbon(spine, widths, round_start=True), hair.base)
    if not lock.shines:
        return tuft
    root, lower, upper, tip = spine
    streak = [between(root, lower, 0.2), lower, upper, between(upper, tip, 0.3)]
    return tuft + shape(ribbon(streak, (0.5, 3.4, 2.4, 0)), hair.accent, opacity=0.6)


def _curls(core: str, centres: Sequence[Point], hair: Tones) -> str:
    balls = (circle(centre, CURL_RADIUS, hair.base) for centre in centres)
    shines = (placed(line(CURL_SHINE, hair.accent, 2.6), at=centre) for centre in centres[1::2])
    return RIM_LIT(core, *balls, *shines)


def _bun(flow: Sequence[float], looks: Looks) -> str:
    centre = toward(BUN_ROOT, _bun_heading(flow), 34)
    rim = [toward(centre, angle, BUN_RADIUS * 0.85) for angle in range(0, 360, 60)]
    return _curls(circle(centre, BUN_RADIUS, looks.hair.base), rim, looks.hair)


def _hairband(flow: Sequence[float], silk: Tones) -> str:
    band = line("M9-17Q16 0 9 17", silk.base, 10)
    return GLOSSY(placed(band, at=BUN_ROOT, turn=_bun_heading(flow)))


def _bun_heading(flow: Sequence[float]) -> float:
    """A bun is stiffer than a lock, so it follows only part of the way."""
    return -122 + 0.4 * (flow[1] + 122)
