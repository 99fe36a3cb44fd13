"""The pads that are known without being set up.

Browsers map most pads to one standard layout and leave these raw. Their indexes are those that
SDL_GameControllerDB records.
"""

import re
from typing import NamedTuple

from game.engine.devices.bindings import Bindings, Family
from game.engine.input import DIRECTIONS, Button


class Model(NamedTuple):
    """One kind of pad."""

    name: str
    family: Family
    layout: Bindings
    axes_before_hat: int | None = None
    has_ports: bool = False
    """An adapter shows a pad for each of its ports, even the empty ones."""


def _layout(*d_pads: str, **indexes: int) -> Bindings:
    """Each D-pad is its up, down, left and right."""
    ways = zip(*(d_pad.split() for d_pad in d_pads), strict=True)
    return {
        **dict(zip(DIRECTIONS, ways, strict=True)),
        **{Button(name): (f"b{index}",) for name, index in indexes.items()},
    }


_STICK = "a1- a1+ a0- a0+"
_HAT = "hat-up hat-down hat-left hat-right"
_MIDDLE = {"select": 8, "start": 9}
_RAW_PLAYSTATION = {"triangle": 0, "circle": 1, "cross": 2, "square": 3, "l2": 4, "r2": 5}

LEFT_STICK = _layout(_STICK)

STANDARD = _layout(
    "b12 b13 b14 b15",
    _STICK,
    cross=0,
    circle=1,
    square=2,
    triangle=3,
    l1=4,
    r1=5,
    l2=6,
    r2=7,
    **_MIDDLE,
)

_CLASSIC = Model(
    "PlayStation Classic",
    Family.PLAYSTATION,
    _layout(_STICK, **_RAW_PLAYSTATION, l1=6, r1=7, **_MIDDLE),
)
_PS1_ADAPTER = Model(
    "PlayStation pad",
    Family.PLAYSTATION,
    _layout(_HAT, _STICK, **_RAW_PLAYSTATION, l1=6, r1=7, **_MIDDLE),
    axes_before_hat=4,
    has_ports=True,
)
_SNES = Model(
    "SNES pad",
    Family.NINTENDO,
    _layout(_STICK, triangle=0, circle=1, cross=2, square=3, l1=4, r1=5, **_MIDDLE),
)
_GAMECUBE = Model(
    "GameCube controller",
    Family.GAMECUBE,
    _layout(
        _HAT,
        "b12 b14 b15 b13",
        _STICK,
        circle=0,
        cross=1,
        square=2,
        triangle=3,
        l1=4,
        r1=5,
        select=7,
        start=9,
    ),
    axes_before_hat=6,
    has_ports=True,
)

RAW_MODELS = {
    (0x054C, 0x0CDA): _CLASSIC,
    (0x0810, 0x0001): _PS1_ADAPTER,
    (0x0810, 0x0003): _PS1_ADAPTER,
    (0x081F, 0xE401): _SNES,
    (0x0810, 0xE501): _SNES,
    (0x12BD, 0xD015): _SNES,
    (0x0079, 0x1843): _GAMECUBE,
    (0x0079, 0x1844): _GAMECUBE,
    (0x0079, 0x1846): _GAMECUBE,
}
"""By USB vendor and product."""

_FAMILY_OF_VENDOR = {0x054C: Family.PLAYSTATION, 0x045E: Family.XBOX, 0x057E: Family.NINTENDO}

_CHROME = re.compile(r"Vendor: ([0-9a-f]{4}) Product: ([0-9a-f]{4})", re.IGNORECASE)
_FIREFOX = re.compile(r"^([0-9a-f]{1,4})-([0-9a-f]{1,4})-", re.IGNORECASE)


def model_of(identity: str, *, standard: bool) -> Model:
    """An unknown pad's model has an empty layout."""
    found = _CHROME.search(identity) or _FIREFOX.search(identity)
    vendor, product = (int(found[1], 16), int(found[2], 16)) if found else (0, 0)
    if not standard and (vendor, product) in RAW_MODELS:
        return RAW_MODELS[vendor, product]

    name = " ".join(_FIREFOX.sub("", identity).partition("(")[0].split())
    named_xbox = "xbox" in identity.lower() or "xinput" in identity.lower()
    family = _FAMILY_OF_VENDOR.get(vendor, Family.XBOX if named_xbox else Family.PLAYSTATION)
    return Model(
        name if name and name.isprintable() else "Pad", family, STANDARD if standard else {}
    )
